#include "parse/values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/words.hpp"
#include "system/system.hpp"

namespace mazelint::cli {
namespace {

template <class Number>
std::optional<Number> number_in(std::string_view text, Number least, Number most) {
  const std::optional<Number> value = detail::parse_number<Number>(text);
  return value >= least && value <= most ? value : std::nullopt;
}

[[noreturn]] void refuse(std::string_view text, const Message& expected) {
  throw Error(say::bad_flag_value(text, expected));
}

std::pair<int, int> parse_pair(std::string_view text, char separator, int least,
                               const Message& expected) {
  const std::vector<std::string_view> parts = detail::split(text, separator);
  const auto first = number_in<int>(parts.front(), least, INT32_MAX);
  const auto second = number_in<int>(parts.back(), least, INT32_MAX);
  if (parts.size() != 2 || !first || !second) refuse(text, expected);
  return {*first, *second};
}

}  // namespace

std::size_t parse_choice(std::string_view text, const Names& choices) {
  const auto found = std::ranges::find(choices, detail::lowered(text), detail::lowered);
  if (found == choices.end())
    refuse(text, say::one_of_choices({choices.begin(), choices.end()},
                                     detail::did_you_mean(text, choices)));
  return static_cast<std::size_t>(found - choices.begin());
}

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const auto value = number_in(text, least, most);
  if (!value) refuse(text, say::number_between(true, least, most));
  return *value;
}

Cell parse_cell(std::string_view text) {
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  const auto [x, y] =
      parse_pair(text, ',', -INT32_MAX,
                 text.find(':') == std::string_view::npos ? say::form_as_in("X,Y", "4,0")
                                                          : say::cell_without_map());
  return {x, y};
}

detail::Size parse_size(const std::string& text) {
  const auto [width, height] =
      parse_pair(detail::lowered(text), 'x', 1, say::form_as_in("WIDTHxHEIGHT", "30x20"));
  return {width, height};
}

void add_tile(ReadOptions& read, std::string_view text) {
  const std::size_t equals = text.find('=', 1);
  if (equals == std::string_view::npos) refuse(text, say::form_as_in("GLYPH=TRAITS", "'~=ice'"));
  const std::pair<std::string, std::string> tile(text.substr(0, equals), text.substr(equals + 1));
  validate(ReadOptions{.tiles = {tile}});
  read.tiles[tile.first] = tile.second;
}

void add_keys(ReadOptions& read, std::string_view text) {
  std::vector<std::string>& have = read.have ? *read.have : read.have.emplace();
  for (const std::string_view name : detail::split(text, ',')) {
    if (!detail::trimmed(name).empty()) have.emplace_back(detail::trimmed(name));
  }
}

void add_assumed(ReadOptions& read, std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos)
    refuse(text, say::form_as_in("DOUBT=READING", "partly-covered=wall"));
  read.assume[std::string(text.substr(0, equals))] = text.substr(equals + 1);
  validate(ReadOptions{.assume = read.assume});
}

std::string parse_encoding(const std::string& text) {
  validate(ReadOptions{.encoding = text});
  return text;
}

std::string parse_picture(const std::string& text) {
  const std::string name = detail::lowered(text);
  if (!name.ends_with(".svg") && !name.ends_with(".png")) throw Error(say::picture_ending(text));
  return text;
}

std::string parse_name(const std::string& text) {
  if (text.empty()) throw Error(say::name_is_empty());
  return text;
}

std::string parse_output(const std::string& text) {
  // These are links to whatever file the output is going to, which would be replaced.
  if (text.empty() || text == "-" || text.starts_with("/dev/std") || text.starts_with("/dev/fd/") ||
      text.starts_with("/proc/"))
    throw Error(say::output_is_stream());
  return text;
}

Argument switch_for(bool& target) {
  return {"", [&target](const std::string&) { target = true; }};
}

Argument file_names(std::vector<std::string>& target) {
  return {"FILE",
          [&target](const std::string& text) {
            std::ranges::move(files_named(text), std::back_inserter(target));
          },
          {},
          true};
}

Argument real_number(const char* shown, double& target, double least, double most) {
  return parsed(shown, target, [=](std::string_view text) {
    const auto value = number_in(text, least, most);
    if (!value) refuse(text, say::number_between(false, least, most));
    return *value;
  });
}

Argument walks_for(Walks& target) {
  const auto take = [&target](const std::string& text) {
    std::array<bool, 3> wanted{};
    for (const std::string_view name : text == "none" ? Names() : detail::split(text, ','))
      wanted[parse_choice(detail::trimmed(name), {"shortest", "left", "right"})] = true;
    target = {wanted[0], wanted[1], wanted[2]};
  };
  return {"LIST", take, {"shortest", "left", "right", "none"}};
}

Argument choice(const Names& choices, const std::function<void(std::size_t)>& take,
                const char* shown) {
  return {shown != nullptr ? shown : fmt::to_string(fmt::join(choices, "|")),
          [=](const std::string& text) { take(parse_choice(text, choices)); }, choices};
}

}  // namespace mazelint::cli
