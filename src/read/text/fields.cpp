#include "read/text/dialects.hpp"

#include <algorithm>

#include "catalogue/text.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// Views into a line's kinds.
using Fields = std::vector<std::string_view>;

/// The separator that stands in the rows and is no glyph, or a space. A tab must be between glyphs.
char find_separator(const TextLines& lines, const Alphabet& alphabet) {
  for (const char separator : kSeparators) {
    const auto count = std::ranges::count_if(lines.filled(), [&](const TextLine& row) {
      return row.kinds.find(separator, row.begin()) < row.end();
    });
    // A stray comma in one row is an unknown glyph, not a change of layout.
    if (!alphabet.knows(separator) && static_cast<std::size_t>(count) * 2 > lines.count_filled())
      return separator;
  }
  return ' ';
}

Fields fields_of(const TextLine& line, char separator) {
  if (line.is_blank() && line.kinds.find(separator) == kNowhere) return {};
  Fields fields = split(line.kinds, separator);
  for (std::string_view& field : fields) {
    std::string_view glyph = trimmed(field);
    if (glyph.size() >= 2 && glyph.front() == '"' && glyph.back() == '"')
      glyph = glyph.substr(1, glyph.size() - 2);
    field = glyph.empty() ? field.substr(0, 0) : glyph;
  }
  if (separator == ' ') std::erase(fields, "");
  return fields;
}

/// As a spreadsheet names its columns, from 0: A to Z, then AA.
std::string letters_of(std::size_t number) {
  std::string letters;
  for (++number; number > 0; number = (number - 1) / 26)
    letters.insert(letters.begin(), static_cast<char>('A' + (number - 1) % 26));
  return letters;
}

/// Whether they count up from 0, 1 or A, and are not all glyphs of the map.
bool are_labels(std::span<const std::string_view> fields, const Alphabet& alphabet) {
  if (fields.size() < 3) return false;
  for (std::size_t at = 0; at < fields.size(); ++at) {
    if (fields[at] !=
        (fields[0] == "A" ? letters_of(at) : std::to_string(at + (fields[0] == "1" ? 1 : 0))))
      return false;
  }
  return std::ranges::any_of(fields, [&](std::string_view field) {
    return field.size() > 1 || !alphabet.knows(field[0]);
  });
}

struct Labels {
  bool has_header = false;
  bool has_index = false;
};

Labels find_labels(const TextLines& lines, const Alphabet& alphabet, char separator) {
  Fields firsts;
  for (const TextLine& line : lines.filled()) {
    const std::string_view rest = line.kinds.substr(separator == ' ' ? line.begin() : 0);
    const Fields first = fields_of({0, {}, rest.substr(0, rest.find(separator))}, separator);
    firsts.push_back(first.empty() ? "" : first.front());
  }
  Fields top = fields_of(lines.lines().front(), separator);
  // A spreadsheet may add empty rows and columns.
  for (Fields* fields : {&top, &firsts}) {
    while (fields->size() > 1 && fields->back().empty()) fields->pop_back();
  }
  const bool has_plain_header = are_labels(top, alphabet);
  if (!top.empty() && are_labels(std::span(firsts).subspan(1), alphabet) &&
      (has_plain_header || are_labels(std::span(top).subspan(1), alphabet))) {
    return {true, true};
  }
  return {has_plain_header, !has_plain_header && are_labels(firsts, alphabet)};
}

bool has_equally_many_words(const TextLines& lines, std::size_t skipped) {
  std::size_t count = 0;
  return std::ranges::all_of(lines.filled() | std::views::drop(skipped), [&](const TextLine& line) {
    const std::size_t before = std::exchange(count, fields_of(line, ' ').size());
    return count > 1 && (before == 0 || before == count);
  });
}

}  // namespace

std::optional<char> glyph_of_word(std::string_view word) {
  if (word.size() == 1) return word.front();
  if (word == "True" || word == "true") return '1';
  if (word == "False" || word == "false") return '0';
  // "10" and "01" are two glyphs.
  if (word.size() < 2 || word[0] < '0' || word[0] > '9') return std::nullopt;
  const std::size_t end = word[1] == '.' ? word.find_first_not_of('0', 2) : 1;
  const std::string_view rest = word.substr(std::min(end, word.size()));
  const bool is_whole = rest.empty() || (rest.size() > 2 && (rest[1] == '+' || rest[1] == '-') &&
                                         (rest[0] == 'e' || rest[0] == 'E') &&
                                         rest.find_first_not_of('0', 2) == kNowhere);
  return is_whole ? std::optional(word.front()) : std::nullopt;
}

bool has_decimal_words(const TextLines& lines) {
  const auto is_decimal = [](std::string_view word) {
    return word.size() > 1 && glyph_of_word(word);
  };
  std::size_t rows = 0;
  for (const TextLine& line : lines.first_filled(3)) {
    std::string words(line.kinds);
    std::ranges::replace_if(
        words, [](char kind) { return kSeparators.find(kind) != kNowhere; }, ' ');
    const Fields fields = fields_of({0, {}, words}, ' ');
    rows +=
        fields.size() > 1 && std::all_of(fields.begin() + 1, fields.end(), is_decimal) ? 1U : 0U;
  }
  return rows >= std::min<std::size_t>(2, lines.count_filled());
}

bool read_table(Reading& reading, const TextLines& lines, const Alphabet& alphabet,
                const TakeRow& take) {
  const char separator = find_separator(lines, alphabet);
  const auto [has_header, has_index] = find_labels(lines, alphabet, separator);
  if (separator == ' ' && has_header && !has_equally_many_words(lines, 1))
    reading.fail(say::uneven_table(), lines.lines().front().number, 1);
  if (separator == ' ' && !((has_header || has_index || has_decimal_words(lines)) &&
                            has_equally_many_words(lines, has_header ? 1 : 0))) {
    return false;
  }
  if (has_header) reading.note(say::skipped_header_row());
  if (has_index) reading.note(say::skipped_index_column());
  for (std::size_t index = has_header ? 1 : 0; index < lines.lines().size(); ++index) {
    const TextLine& line = lines.lines()[index];
    const Fields fields = fields_of(line, separator);
    PlainRow row{index};
    for (const std::string_view field : fields | std::views::drop(has_index ? 1 : 0)) {
      row.columns.push_back(static_cast<std::uint64_t>(field.data() - line.kinds.data()) + 1);
      const std::optional<char> glyph = field.empty() ? ' ' : glyph_of_word(field);
      if (!glyph) reading.fail(say::long_field(field.size()), line.number, row.columns.back());
      row.cells += *glyph;
    }
    take(std::move(row));
  }
  return true;
}

}  // namespace mazelint::detail
