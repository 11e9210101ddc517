#include "support/words.hpp"

#include <algorithm>
#include <numeric>

namespace mazelint::detail {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string lowered(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    pieces.push_back(text.substr(0, end));
  }
  return pieces;
}

std::string joined(std::span<const std::string> words, std::string_view separator) {
  std::string result;
  for (const std::string& word : words) {
    if (&word != words.data()) result += separator;
    result += word;
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  std::size_t length = 60;
  if (text.size() <= length) return "'" + std::string(text) + "'";
  const auto continues_a_character = [](char byte) { return (byte & 0xc0) == 0x80; };
  while (length > 0 && continues_a_character(text[length])) --length;
  return "'" + std::string(text.substr(0, length)) + "...'";
}

std::string_view likely_spelling(std::string_view word, std::span<const std::string_view> choices) {
  std::string_view best;
  std::size_t fewest_edits = word.size() / 4 + 3;
  for (const std::string_view choice : choices) {
    const std::size_t edits = edit_distance(lowered(word), choice);
    if (edits < fewest_edits && edits < choice.size()) {
      fewest_edits = edits;
      best = choice;
    }
  }
  return best;
}

}  // namespace mazelint::detail
