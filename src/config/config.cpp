#include "config/config.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "catalogue/doubts.hpp"
#include "catalogue/files.hpp"
#include "catalogue/io.hpp"
#include "catalogue/questions.hpp"
#include "config/toml.hpp"
#include "maze/builder.hpp"
#include "maze/glyphs.hpp"
#include "maze/traits.hpp"
#include "maze/world/addresses.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

constexpr int kMaxDotsInAKey = 16;

/// The last character of the comment or string that begins here, or else this character.
std::size_t end_of_token(std::string_view text, std::size_t at) {
  const char first = text[at];
  if (first == '#') return std::min(text.find('\n', at), text.size()) - 1;
  if (first != '"' && first != '\'') return at;
  const std::string quotes(text.substr(at, 3) == std::string(3, first) ? 3 : 1, first);
  for (at += quotes.size(); at < text.size() && !text.substr(at).starts_with(quotes);)
    at += first == '"' && text[at] == '\\' ? 2U : 1U;
  return std::min(text.find_first_not_of(first, at), text.size()) - 1;
}

/// Pasted at the end of a config, such a key would belong to its last table.
bool goes_first(std::string_view key) {
  return key == "exclude" || key == "edges" || key == "baseline" || key == "format";
}

class ConfigReader {
 public:
  explicit ConfigReader(std::string file) : file_(std::move(file)) {}

  Config read(std::string_view text) {
    const toml::table root = parse(text);
    if (const toml::node* version = root.get("version");
        version != nullptr && as<std::int64_t>(*version, say::expected_integer) != 1)
      refuse(*version, say::later_config());
    allow_only(root, {"version", "conventions", "exclude", "legend", "rule", "allow", "cell",
                      "world", "player", "assume", "edges", "baseline", "format"});
    Config config{file_};
    config.conventions = get<bool>(root, "conventions", say::expected_flag).value_or(true);
    if (const toml::node* edges = root.get("edges")) {
      const auto word = as<std::string>(*edges, say::expected_edges);
      if (word != "open" && word != "closed") refuse(*edges, say::expected_edges());
      config.open_edges = word == "open";
    }
    if (const toml::node* named = root.get("format")) config.format = format(*named);
    if (const auto baseline = get<std::string>(root, "baseline", say::expected_path))
      config.baseline = config.file.parent_path() / *baseline;
    if (const toml::node* legend = root.get("legend")) {
      for (const auto& [glyph, traits] : table(*legend)) {
        config.legend[std::string(glyph.str())] = as<std::string>(traits, say::expected_traits);
        checked(traits, [&, key = std::string(glyph.str())] {
          with_tiles({}, {{key, config.legend[key]}});
        });
      }
    }
    for (const toml::node& each : list(root, "rule")) config.rules.push_back(rule(table(each)));
    for (const toml::node& each : list(root, "allow"))
      config.allowed.push_back(allowed(table(each)));
    for (const toml::node& each : list(root, "cell"))
      config.cells.push_back(cell_rule(table(each)));
    if (const toml::node* world = root.get("world")) {
      allow_only(table(*world), {"start", "goal"});
      config.world_starts = addresses(table(*world), "start");
      config.world_goals = addresses(table(*world), "goal");
    }
    if (const toml::node* exclude = root.get("exclude")) config.exclude = patterns(*exclude);
    if (const toml::node* player = root.get("player")) {
      allow_only(table(*player), {"have"});
      if (const toml::node* have = table(*player).get("have")) config.have = patterns(*have);
    }
    for (const toml::node& each : list(root, "assume")) add_assumed(table(each), config.assume);
    return config;
  }

 private:
  [[nodiscard]] Place place(const toml::source_region& region) const {
    return {file_, region.begin.line, region.begin.column};
  }
  [[noreturn]] void refuse(const toml::node& node, const Message& message) const {
    throw Error(message, place(node.source()));
  }

  [[nodiscard]] toml::table parse(std::string_view text) const {
    // toml++ limits the nesting of values, but recurses once for each dot of a key.
    int dots = 0;
    for (std::size_t at = 0; at < text.size(); at = end_of_token(text, at) + 1) {
      if (text[at] == '\n' || text[at] == '=' || text[at] == ',') dots = 0;
      if (text[at] != '.' || ++dots <= kMaxDotsInAKey) continue;
      const auto above = std::ranges::count(text.substr(0, at), '\n');
      throw Error(say::too_deep_a_key(kMaxDotsInAKey),
                  {file_, static_cast<std::uint64_t>(above) + 1, 1});
    }
    try {
      return toml::parse(text);
    } catch (const toml::parse_error& error) {
      throw Error(say::toml_syntax(error.description()), place(error.source()));
    }
  }

  /// Gives the node's place to a fault in its content.
  template <class Check>
  void checked(const toml::node& node, const Check& check) const {
    try {
      check();
    } catch (const Error& error) {
      throw error.at(place(node.source()));
    }
  }

  void allow_only(const toml::table& keys, std::initializer_list<std::string_view> known) const {
    for (const auto& [key, value] : keys) {
      if (std::ranges::find(known, key.str()) != known.end()) continue;
      if (goes_first(key.str())) throw Error(say::key_goes_first(key.str()), place(key.source()));
      Message help = did_you_mean(key.str(), known);
      if (help.empty()) help = say::one_of_keys({known.begin(), known.end()});
      throw Error(say::unknown_config_key(key.str(), help), place(key.source()));
    }
  }

  template <class T>
  [[nodiscard]] T as(const toml::node& node, const Phrase<>& expected) const {
    const std::optional<T> value = node.value_exact<T>();
    if (!value) refuse(node, expected());
    return *value;
  }
  template <class T>
  [[nodiscard]] std::optional<T> get(const toml::table& keys, std::string_view key,
                                     const Phrase<>& expected) const {
    const toml::node* node = keys.get(key);
    return node == nullptr ? std::nullopt : std::optional(as<T>(*node, expected));
  }
  [[nodiscard]] const toml::table& table(const toml::node& node) const {
    if (!node.is_table()) refuse(node, say::expected_table());
    return *node.as_table();
  }
  [[nodiscard]] const toml::array& list(const toml::table& keys, std::string_view key) const {
    const toml::node* node = keys.get(key);
    if (node == nullptr) return no_items_;
    if (!node->is_array()) refuse(*node, say::expected_tables(key));
    return *node->as_array();
  }

  [[nodiscard]] Format format(const toml::node& node) const {
    const std::vector<std::string_view> names = format_names();
    const auto name = std::ranges::find(names, as<std::string>(node, say::expected_text));
    if (name == names.end()) refuse(node, say::expected_format({names.begin(), names.end()}));
    return static_cast<Format>(name - names.begin());
  }

  [[nodiscard]] std::string pattern(const toml::node& node) const {
    if (const auto* number = node.as_integer()) return std::to_string(number->get());
    if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    return as<std::string>(node, say::expected_pattern);
  }
  [[nodiscard]] Patterns patterns(const toml::node& node) const {
    if (!node.is_array()) return {pattern(node)};
    Patterns all;
    for (const toml::node& each : *node.as_array()) all.push_back(pattern(each));
    return all;
  }

  [[nodiscard]] std::map<std::string, Patterns> patterns_by_name(const toml::table& keys,
                                                                 std::string_view key) const {
    std::map<std::string, Patterns> all;
    if (const toml::node* node = keys.get(key)) {
      for (const auto& [name, value] : table(*node)) all[std::string(name.str())] = patterns(value);
    }
    return all;
  }

  [[nodiscard]] std::string traits(const toml::table& keys, std::string_view key) const {
    const toml::node* node = keys.get(key);
    if (node == nullptr) return {};
    auto text = as<std::string>(*node, say::expected_traits);
    checked(*node, [&] {
      for (const std::string& word : trait_words(text)) {
        if (word.find('{') == std::string::npos) parse_traits({word}, false);
      }
    });
    return text;
  }

  void add_assumed(const toml::table& keys, Assumed& assumed) const {
    for (const auto& [key, value] : keys) {
      const std::string topic(key.str());
      if (goes_first(topic)) refuse(value, say::key_goes_first(topic));
      assumed[topic] = as<std::string>(value, say::expected_text);
      checked(value, [&] { require_assumable(topic, assumed[topic]); });
    }
  }

  [[nodiscard]] Rule rule(const toml::table& keys) const {
    allow_only(keys, {"layer", "class", "name", "tileset", "tile", "value", "shape", "visible",
                      "id", "file", "properties", "capture", "set", "add", "turn_with_tile",
                      "fallback", "empty"});
    Rule rule;
    for (const char* key :
         {"layer", "class", "name", "tileset", "tile", "value", "shape", "id", "file"}) {
      if (const toml::node* node = keys.get(key)) rule.conditions[key] = patterns(*node);
    }
    if (const auto visible = get<bool>(keys, "visible", say::expected_flag)) {
      rule.conditions["visible"] = {*visible ? "true" : "false"};
    }
    rule.properties = patterns_by_name(keys, "properties");
    rule.captures = patterns_by_name(keys, "capture");
    rule.traits = trimmed(traits(keys, "set") + " " + traits(keys, "add"));
    rule.clears = keys.contains("set");
    rule.turn_with_tile = get<bool>(keys, "turn_with_tile", say::expected_flag).value_or(false);
    rule.is_fallback = get<bool>(keys, "fallback", say::expected_flag).value_or(false);
    rule.is_for_empty_cells = get<bool>(keys, "empty", say::expected_flag).value_or(false);
    if (rule.is_for_empty_cells &&
        (!keys.contains("layer") ||
         rule.conditions.size() + rule.properties.size() + rule.captures.size() !=
             1 + rule.conditions.count("file")))
      refuse(keys, say::empty_needs_layer());
    rule.place = place(keys.source());
    return rule;
  }

  [[nodiscard]] std::vector<std::string> addresses(const toml::table& keys,
                                                   std::string_view key) const {
    const toml::node* node = keys.get(key);
    if (node == nullptr) return {};

    if (!node->is_array()) return {as<std::string>(*node, say::expected_address)};
    std::vector<std::string> all;
    for (const toml::node& each : *node->as_array())
      all.push_back(as<std::string>(each, say::expected_address));
    return all;
  }

  [[nodiscard]] CellRule cell_rule(const toml::table& keys) const {
    allow_only(keys, {"at", "set", "add"});
    const WrittenAddress at(get<std::string>(keys, "at", say::expected_address).value_or(""));
    if (!at.cell) refuse(keys, say::expected_at());
    CellRule rule{at.map, *at.cell, {}, place(keys.source())};
    const std::string text = traits(keys, "set") + " " + traits(keys, "add");
    checked(keys, [&] { rule.traits = parse_traits(trait_words(text)); });
    rule.traits.clears = rule.traits.clears || keys.contains("set");
    return rule;
  }

  [[nodiscard]] Cell cell(const toml::table& entry, std::string_view key) const {
    const toml::array* pair = entry.get_as<toml::array>(key);
    if (pair == nullptr || pair->size() != 2) refuse(entry, say::expected_entry(key));
    const auto coordinate = [&](const toml::node& node) {
      const auto value = as<std::int64_t>(node, say::expected_integer);
      if (value < -kMaxSide || value > kMaxSide) refuse(node, say::too_far_out());
      return static_cast<int>(value);
    };
    return {coordinate(pair->front()), coordinate(pair->back())};
  }

  [[nodiscard]] AllowedTrap allowed(const toml::table& keys) const {
    allow_only(keys, {"file", "level", "entries", "findings", "reason"});
    AllowedTrap trap;
    trap.place = place(keys.source());
    trap.file = get<std::string>(keys, "file", say::expected_path);
    if (const toml::node* level = keys.get("level")) trap.level = pattern(*level);
    trap.allowance.reason = get<std::string>(keys, "reason", say::expected_text).value_or("");
    for (const toml::node& each : list(keys, "entries")) {
      allow_only(table(each), {"from", "to"});
      const auto from = table(each)["from"].value_exact<std::string>();
      const auto to = table(each)["to"].value_exact<std::string>();
      if (from && to) {
        trap.world_entries.emplace_back(*from, *to);
      } else {
        trap.allowance.entries.push_back({cell(table(each), "from"), cell(table(each), "to")});
      }
    }
    for (const toml::node& each : list(keys, "findings")) add_finding(table(each), trap);
    return trap;
  }

  void add_finding(const toml::table& keys, AllowedTrap& trap) const {
    allow_only(keys, {"code", "at"});
    const std::optional<Code> code =
        code_named(get<std::string>(keys, "code", say::expected_finding).value_or(""));
    if (!code) refuse(keys, say::expected_finding());
    if (const auto address = keys["at"].value_exact<std::string>()) {
      trap.world_findings.emplace_back(*code, *address);
    } else {
      trap.allowance.findings.push_back(
          {*code, keys.contains("at") ? std::optional(cell(keys, "at")) : std::nullopt});
    }
  }

  std::string file_;
  toml::array no_items_;
};

}  // namespace

Config parse_config(std::string_view text, const std::filesystem::path& file) {
  return ConfigReader(file.generic_string()).read(text);
}

void Config::index_allowed() {
  for (std::size_t number = 0; number < allowed.size(); ++number) {
    const AllowedTrap& trap = allowed[number];
    if (trap.file || trap.level || !trap.allowance.entries.empty() ||
        !trap.allowance.findings.empty())
      allowed_by_map.emplace(std::pair(trap.file, trap.level), number);
  }
}

std::vector<const AllowedTrap*> Config::allowed_in(const std::filesystem::path& map_file,
                                                   const std::optional<std::string>& level) const {
  std::set<const AllowedTrap*> traps;
  for (const auto& key : std::initializer_list<decltype(allowed_by_map)::key_type>{
           {}, {map_file, {}}, {{}, level}, {map_file, level}}) {
    for (auto [each, end] = allowed_by_map.equal_range(key); each != end; ++each)
      traps.insert(&allowed[each->second]);
  }
  return {traps.begin(), traps.end()};
}

std::string toml_string(std::string_view text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value(utf8::replace_invalid(text)),
                              toml::format_flags::allow_unicode_strings);
  return out.str();
}

std::string toml_key(const std::string& key) {
  const bool is_bare =
      key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
  return is_bare && !key.empty() ? key : toml_string(key);
}

std::string toml_list(const std::vector<std::string>& texts) {
  std::vector<std::string> quoted(texts.size());
  std::ranges::transform(texts, quoted.begin(), toml_string);
  return "[" + joined(quoted, ", ") + "]";
}

}  // namespace mazelint::detail
