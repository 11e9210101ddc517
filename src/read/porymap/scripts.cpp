#include "read/porymap/scripts.hpp"

#include <algorithm>

namespace mazelint::detail::porymap {
namespace {

namespace fs = std::filesystem;

/// A pattern may begin or end with `*`. This runs for every line of every script.
bool is_one_of(std::string_view word, std::initializer_list<std::string_view> patterns) {
  return std::ranges::any_of(patterns, [&](std::string_view each) {
    if (!each.starts_with('*'))
      return each.ends_with('*') ? word.starts_with(each.substr(0, each.size() - 1)) : word == each;
    return each.ends_with('*')
               ? word.find(each.substr(1, each.size() - 2)) != std::string_view::npos
               : word.ends_with(each.substr(1));
  });
}

std::vector<fs::path> script_files(const ProjectFolder& folder) {
  std::vector<fs::path> files{folder.path_of("data_event_scripts")};
  for (std::vector work{folder.path_of("data_map_folders"), folder.path_of("data_scripts_folders")};
       !work.empty();) {
    const fs::path current = std::move(work.back());
    work.pop_back();
    if (!folder.has(current)) continue;
    for (const auto& [path, kind, is_link] : folder.files.list(current)) {
      const std::string name = path.filename().string();
      if (kind == FileKind::folder && !is_link) work.push_back(path);
      // A build writes the last three from `map.json`.
      if (is_one_of(name, {"*.inc", "*.pory", "*.s"}) &&
          !is_one_of(name, {".*", "text.*", "events.inc", "header.inc", "connections.inc"}))
        files.push_back(path);
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

/// Reads one file.
class Scripts::Parser {
 public:
  Parser(Scripts& all, const Constants& constants) : all_(all), constants_(constants) {}

  void read(Tokens line) {
    if (line.size() > 3 && line[0] == "#" && line[1] == "define") define(line[2], line.subspan(3));
    // In Poryscript, it also begins a comment.
    line = {line.begin(), std::ranges::find(line, "#", &Token::text)};
    if (line.empty()) return;
    if (line[0] == "raw") label_ = {};
    if (line.size() > 4 && line[0] == "." && (line[1] == "set" || line[1] == "equ"))
      define(line[2], line.subspan(4));
    if (line.size() > 3 && line[0] == "const") define(line[1], line.subspan(3));
    if (line.size() > 1 && line[0].is_name() && (line[1] == ":" || line[1] == "::") &&
        !is_in_block(line)) {
      begin(line[0].text, runs_on_);
      line = line.subspan(2);
    } else if (is_one_of(line[0].text, {"script", "mapscripts", "movement", "text", "mart"}) &&
               line.size() > 1) {
      const std::size_t name = line[1] == "(" && line.size() > 4 ? 4 : 1;
      begin(line[name].text, false);
      line = line.subspan(name + 1);
    }
    depth_ +=
        std::ranges::count(line, "{", &Token::text) - std::ranges::count(line, "}", &Token::text);
    if (label_.empty() || line.empty()) return;
    runs_on_ = line[0].is_name() &&
               !is_one_of(line[0].text, {"end", "return", "goto", "step_end", "release*"});
    if (line[0] == "." && line.back().text.starts_with('"')) return;
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (line[at].is_name()) read_word(line[at].text, line.subspan(at + 1), at > 0);
    }
  }

 private:
  /// Poryscript has colons in its switches and map scripts, and those begin no new script.
  [[nodiscard]] bool is_in_block(Tokens line) const { return depth_ > 0 && line[1] == ":"; }

  /// A name for a sum stays unknown.
  void define(const Token& name, Tokens value) {
    numbers_[name.text] = value.size() == 1 ? value[0].text : name.text;
  }

  void begin(std::string_view label, bool is_continued) {
    if (is_continued && !label_.empty()) {
      script().mentions.emplace_back(label);
      script().only_turns = false;
    }
    label_ = label;
    script_ = nullptr;
    runs_on_ = true;
  }

  Script& script() {
    return script_ != nullptr ? *script_ : *(script_ = &all_.scripts_[std::string(label_)]);
  }

  void read_word(std::string_view word, Tokens rest, bool may_be_label) {
    const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    if (word.starts_with("MAP_") || word.starts_with("VAR_") || word.starts_with("FLAG_")) return;
    const bool is_command = std::ranges::all_of(word, [&](char letter) {
      return is_lower(letter) || letter == '_' || letter == '2';
    });  // As in `jump_2_down`.
    if (may_be_label || !is_command || word.find('_') != std::string_view::npos)
      script().mentions.emplace_back(word);
    if (!is_one_of(word, {"face_*", "delay_*", "emote_*", "*in_place*", "step_end"}))
      script().only_turns = false;
    if (word == "GameClear" || word == "EnterHallOfFame") script().deeds.makes_map_safe = true;
    if (is_command) read_command(word, !rest.empty() && rest[0] == "(" ? rest.subspan(1) : rest);
  }

  void read_command(std::string_view command, Tokens rest) {
    if (command == "special" || command == "callnative") {
      if (!rest.empty() &&
          is_one_of(rest[0].text, {"*Warp*", "*Ferry*", "*Seagallop*", "*CableCar*"}))
        script().deeds.warps = true;
    } else if (command == "setmaplayoutindex") {
      script().deeds.makes_map_safe = true;
    } else if (command == "setmetatile") {
      const std::vector<Token> known = with_numbers(rest);
      const std::vector<Tokens> arguments = arguments_in(known);
      if (const auto at = arguments.size() > 2
                              ? destination_of({}, std::span(arguments).first(2), constants_)
                              : std::nullopt)
        script().deeds.repainted.insert(at->cell);
    } else if ((command.starts_with("warp") || command.ends_with("warp")) &&
               command != "setescapewarp") {
      const std::vector<Token> known = with_numbers(rest);
      read_warp(command, arguments_in(known));
    } else if (!rest.empty() && is_one_of(command, {"applymovement*", "setobjectxy*",
                                                    "removeobject*", "setobjectmovementtype"})) {
      read_movement(command, rest);
    } else if (is_one_of(command, {"walk_*", "jump_*", "slide_*", "*run_*", "ride_*", "acro_*"}) &&
               !is_one_of(command, {"*in_place*"})) {
      script().has_steps = true;
    }
  }

  /// The value that this file has defined for the name, or else the name itself.
  [[nodiscard]] std::string_view value_of(std::string_view name) const {
    const auto value = numbers_.find(name);
    return value == numbers_.end() ? name : value->second;
  }

  [[nodiscard]] std::vector<Token> with_numbers(Tokens tokens) const {
    std::vector<Token> known(tokens.begin(), tokens.end());
    for (Token& token : known) token.text = value_of(token.text);
    return known;
  }

  void read_warp(std::string_view command, const std::vector<Tokens>& arguments) {
    Deeds& deeds = script().deeds;
    deeds.warps = true;
    deeds.sets_dive_warp = deeds.sets_dive_warp || command == "setdivewarp";
    if (arguments.empty() || arguments[0].size() != 1) return;
    const std::string map(arguments[0][0].text);
    if (command.find("hole") != std::string_view::npos) {
      if (command == "warphole") deeds.holes.insert(map);
    } else if (auto place = destination_of(map, std::span(arguments).subspan(1), constants_)) {
      deeds.destinations.insert(std::move(*place));
    } else if (arguments.size() == 2 && arguments[1].size() == 1) {
      deeds.destinations.insert({.map = map, .warp_name = std::string(arguments[1][0].text)});
    }
  }

  void read_movement(std::string_view command, Tokens arguments) {
    const std::string_view object = arguments[0].text;
    const bool is_player = is_one_of(object, {"*_PLAYER", "PLAYER", "255", "0xFF"});
    const std::string name(value_of(object));
    if (name.ends_with("ID_CAMERA")) return;
    if (command.starts_with("apply")) {
      // Poryscript's `moves(...)` has its steps in this script.
      const std::string_view steps = arguments[std::min<std::size_t>(2, arguments.size() - 1)].text;
      script().movements.emplace_back(is_player ? "" : name, steps == "moves" ? label_ : steps);
    } else if (!is_player) {
      script().deeds.moved_objects.insert(name);
    }
  }

  Scripts& all_;
  const Constants& constants_;
  std::map<std::string_view, std::string_view> numbers_;
  std::string_view label_;
  Script* script_ = nullptr;  ///< Texts never get one.
  bool runs_on_ = false;      ///< Into the next label.
  std::ptrdiff_t depth_ = 0;
};

std::optional<Destination> destination_of(std::string_view map, std::span<const Tokens> arguments,
                                          const Constants& constants) {
  std::vector<int> numbers;
  for (Tokens argument : arguments) {
    if (argument.size() > 3 && argument[0] == "." && argument[2] == "=")
      argument = argument.subspan(3);
    const std::optional<std::int64_t> value = constants.evaluate(argument);
    if (!value || *value >= 0x4000) return std::nullopt;  // From there on, a number is a variable.
    numbers.push_back(static_cast<int>(std::max<std::int64_t>(*value, -1)));
  }
  Destination place{std::string(map), numbers.size() % 2 == 1 ? numbers[0] : -1};
  if (numbers.size() > 1) place.cell = {numbers[numbers.size() - 2], numbers.back()};
  return place;
}

void Deeds::add(const Deeds& more) {
  for (bool Deeds::* flag :
       {&Deeds::warps, &Deeds::walks_player, &Deeds::makes_map_safe, &Deeds::sets_dive_warp})
    this->*flag = this->*flag || more.*flag;
  destinations.insert(more.destinations.begin(), more.destinations.end());
  holes.insert(more.holes.begin(), more.holes.end());
  repainted.insert(more.repainted.begin(), more.repainted.end());
  moved_objects.insert(more.moved_objects.begin(), more.moved_objects.end());
}

void Scripts::read(const ProjectFolder& folder) {
  for (const fs::path& path : script_files(folder)) {
    const SourceFile file = folder.source_if_any(path);
    Parser parser(*this, folder.constants);
    for (Tokens rest = file.tokens(); !rest.empty();) parser.read(take_line(rest));
  }
  const auto is_unknown = [&](const std::string& label) { return !scripts_.contains(label); };
  for (auto& [label, script] : scripts_) {
    std::erase_if(script.mentions, is_unknown);
    for (const auto& [object, steps] : script.movements) {
      if (object.empty() && (is_unknown(steps) || scripts_.at(steps).has_steps))
        script.deeds.walks_player = true;
      if (!object.empty() && (is_unknown(steps) || !scripts_.at(steps).only_turns))
        script.deeds.moved_objects.insert(object);
    }
  }
}

Deeds Scripts::deeds_of(const std::string& label) const {
  Deeds all;
  const auto first = scripts_.find(label);
  if (first == scripts_.end()) return all;
  std::set<const Script*> seen{&first->second};
  for (std::vector work{&first->second}; !work.empty();) {
    const Script& script = *work.back();
    work.pop_back();
    all.add(script.deeds);
    for (const std::string& next : script.mentions) {
      if (seen.insert(&scripts_.at(next)).second) work.push_back(&scripts_.at(next));
    }
  }
  return all;
}

}  // namespace mazelint::detail::porymap
