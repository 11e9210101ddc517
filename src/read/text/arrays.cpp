#include "read/text/dialects.hpp"

#include <algorithm>

#include "catalogue/text.hpp"
#include "read/sample.hpp"
#include "read/text/surroundings.hpp"

namespace mazelint::detail {
namespace {

struct Token {
  enum Type : std::uint8_t { end, open, close, string, word };
  Type type = end;
  std::string_view kinds{};  ///< Of a string, what is between its quotes.
  std::size_t line = 0;
  std::size_t at = 0;
};

/// What the languages share. Commas, semicolons and comments are passed over.
class Scanner {
 public:
  explicit Scanner(std::span<const TextLine> lines, ArrayStart start = {})
      : lines_(lines), line_(start.line), at_(start.at) {
    advance();
  }

  [[nodiscard]] const Token& token() const { return token_; }
  Token take() {
    const Token taken = token_;
    advance();
    return taken;
  }

 private:
  void advance() {
    for (; line_ < lines_.size(); ++line_, at_ = 0) {
      if (skip_to_token(lines_[line_].kinds)) return cut(lines_[line_].kinds);
    }
    token_ = {Token::end, {}, lines_.size() - 1, lines_.back().kinds.size()};
  }

  bool skip_to_token(std::string_view kinds) {
    for (;; at_ += 2, in_comment_ = !in_comment_) {
      at_ = in_comment_ ? kinds.find("*/", at_) : kinds.find_first_not_of(" \t,;", at_);
      if (at_ == kNowhere) return false;
      const std::string_view rest = kinds.substr(at_);
      if (!in_comment_ && !rest.starts_with("/*")) return rest[0] != '#' && !rest.starts_with("//");
    }
  }

  void cut(std::string_view kinds) {
    const char first = kinds[at_];
    if (first == '"' || first == '\'') {
      std::size_t end = ++at_;
      while (end < kinds.size() && kinds[end] != first) end += kinds[end] == '\\' ? 2U : 1U;
      token_ = {end < kinds.size() ? Token::string : Token::word, kinds.substr(at_, end - at_),
                line_, at_};
      at_ = end + 1;
      return;
    }
    const std::size_t bracket = std::string_view("[{(]})").find(first);
    const Token::Type type = bracket == kNowhere ? Token::word
                             : bracket < 3       ? Token::open
                                                 : Token::close;
    const std::size_t length =
        type == Token::word ? kinds.find_first_of(" \t,;[{(]})\"'", at_) - at_ : 1;
    token_ = {type, kinds.substr(at_, length), line_, at_};
    at_ += token_.kinds.size();
  }

  std::span<const TextLine> lines_;
  std::size_t line_;
  std::size_t at_;
  bool in_comment_ = false;
  Token token_;
};

bool is_cell(const Token& token) {
  return token.type == Token::string || (token.type == Token::word && glyph_of_word(token.kinds));
}

bool is_one_glyph(const Token& token) {
  return token.type == Token::string && token.kinds.size() == 1;
}

/// Whether two rows follow this opening bracket. A call's brackets are not the array's.
bool begins_rows(const Token& bracket, Scanner scanner) {
  if (scanner.token().type == Token::string) {
    scanner.take();
    return scanner.token().type == Token::string;
  }
  const Token inner = scanner.take();
  if (inner.type != Token::open || (bracket.kinds == "(" && inner.kinds != "(") ||
      !is_cell(scanner.token()))
    return false;
  while (scanner.token().type == Token::string || scanner.token().type == Token::word)
    scanner.take();
  return scanner.take().type == Token::close && scanner.token().type == Token::open;
}

void add_cells(const Token& token, PlainRow& row) {
  const auto add = [&](char kind, std::size_t at) {
    row.cells += kind;
    // A row has one line, so what wraps is placed where that line ends.
    row.columns.push_back(token.line == row.line || row.columns.empty() ? at + 1
                                                                        : row.columns.back());
  };
  if (token.type == Token::word || token.kinds.empty())
    return add(glyph_of_word(token.kinds).value_or(' '), token.at);
  for (std::size_t at = 0; at < token.kinds.size(); ++at) {
    if (token.kinds[at] == '\\') ++at;
    add(token.kinds[at], token.at + at);
  }
}

Message fault_at(const Token& token, const Message& expected) {
  if (token.type == Token::end) return say::found_no_more(expected);
  const Message fault = say::found_text(token.kinds, expected);
  return token.kinds == "..." ? say::shortened_by_numpy(fault) : fault;
}

/// A `#` may also be a wall in a string, so only the last is taken to begin a comment.
std::string_view comment_in(const TextLine& line) {
  const std::size_t begin =
      std::min({line.text.find("//"), line.text.find("/*"), line.text.rfind('#')});
  return line.text.substr(std::min(begin, line.text.size()));
}

/// `head` is the array's first token.
void note_skipped_code(Reading& reading, std::span<const TextLine> all, const Token& head,
                       std::size_t last_line) {
  const bool names_ends =
      names_an_end(all[head.line].text.substr(0, head.at)) ||
      std::ranges::any_of(all.first(head.line), names_an_end, &TextLine::text) ||
      std::ranges::any_of(all.subspan(head.line), names_an_end, comment_in) ||
      std::ranges::any_of(all.subspan(last_line + 1), names_an_end, &TextLine::text);
  if (names_ends) reading.sample.skip_ends();
  if (head.line > 1 || names_ends) reading.note(say::skipped_code(all[head.line].number));
}

}  // namespace

std::optional<ArrayStart> find_array(const TextLines& lines, const Alphabet& alphabet) {
  const auto opens = [&](const TextLine& line) {
    return std::ranges::any_of(std::string_view("[{("), [&](char bracket) {
      return !alphabet.knows(bracket) && line.kinds.find(bracket) != kNowhere;
    });
  };
  if (std::ranges::none_of(lines.lines(), opens)) return std::nullopt;
  Scanner scanner(lines.lines());
  if (scanner.token().kinds == "[" && begins_rows(scanner.token(), scanner) &&
      scanner.token().type == Token::open)
    return ArrayStart{.is_bare = true};
  while (scanner.token().type != Token::end) {
    if (const Token token = scanner.take();
        token.type == Token::open && begins_rows(token, scanner))
      return ArrayStart{token.line, token.at + 1};
  }
  return std::nullopt;
}

void read_array(Reading& reading, const TextLines& lines, ArrayStart start, const TakeRow& take) {
  const auto refuse = [&](const Token& token, const Message& expected) {
    reading.fail(fault_at(token, expected), lines.lines()[token.line].number, token.at + 1);
  };
  Scanner scanner(lines.lines(), start);
  const Token head = scanner.token();
  for (const Token::Type last_type = start.is_bare ? Token::end : Token::close;
       scanner.token().type != last_type;) {
    const Token first = scanner.take();
    PlainRow row{first.type == Token::open ? scanner.token().line : first.line};
    if (is_one_glyph(first) && is_one_glyph(scanner.token())) {
      refuse(first, say::expected_rows_in_array());
    } else if (first.type == Token::string) {
      add_cells(first, row);
    } else if (first.type == Token::open) {
      while (is_cell(scanner.token())) add_cells(scanner.take(), row);
      if (const Token last = scanner.take(); last.type != Token::close)
        refuse(last, say::expected_array_cell());
    } else {
      refuse(first, say::expected_array_row());
    }
    take(std::move(row));
  }
  // More may be a second map, or say where the ends are.
  const std::size_t last_line = scanner.take().line;
  for (Token token = scanner.take(); token.type != Token::end; token = scanner.take()) {
    if (token.type == Token::open || (token.type != Token::close && token.line > last_line))
      refuse(token, say::expected_end_after_array());
  }
  note_skipped_code(reading, lines.lines(), head, last_line);
}

}  // namespace mazelint::detail
