#include "read/porymap/tokens.hpp"

#include <algorithm>
#include <utility>

#include "catalogue/porymap.hpp"
#include "read/editor/document.hpp"

namespace mazelint::detail::porymap {
namespace {

bool is_of_a_word(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '_';
}

/// Of the comment or blank that the text begins with, but for a line's end.
std::size_t length_of_gap(std::string_view text) {
  if (text.starts_with("//") || text[0] == '@') return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  if (text.starts_with("\\\n")) return 2;
  if (text.starts_with("\\\r\n")) return 3;
  return text[0] == ' ' || text[0] == '\t' || text[0] == '\r' ? 1 : 0;
}

std::size_t length_of_token(std::string_view text) {
  std::size_t length = 1;
  if (text[0] == '"') {
    while (length < text.size() && text[length] != '"' && text[length] != '\n')
      length += text[length] == '\\' ? 2U : 1U;
    return std::min(length + (length < text.size() && text[length] == '"' ? 1 : 0), text.size());
  }
  if (is_of_a_word(text[0])) {
    while (length < text.size() && is_of_a_word(text[length])) ++length;
    return length;
  }
  for (const std::string_view pair : {"<<", ">>", "<=", ">=", "==", "!=", "::"}) {
    if (text.starts_with(pair)) return 2;
  }
  return 1;
}

int nesting_of(const Token& token) {
  if (token == "(" || token == "{" || token == "[") return 1;
  return token == ")" || token == "}" || token == "]" ? -1 : 0;
}

/// What stands between the bracket that they begin with and its partner.
Tokens inside(Tokens tokens) {
  std::size_t end = 1;
  for (int depth = 1; end < tokens.size() && (depth += nesting_of(tokens[end])) > 0;) ++end;
  return tokens.subspan(1, end - 1);
}

}  // namespace

bool Token::is_name() const { return is_of_a_word(text[0]) && text[0] > '9'; }

SourceFile::SourceFile(Input input) : name_(input.name()) {
  input.decode_text();
  const std::string_view bytes = input.whole(kMaxDocumentBytes);
  text_.assign(bytes.begin(), bytes.end());
  std::uint32_t line = 1;
  bool begins_line = true;
  for (std::string_view rest(text_.data(), text_.size()); !rest.empty();) {
    if (begins_line && rest.starts_with("<<<<<<< "))
      throw Error(say::unfinished_merge(), {name_, line});
    const std::size_t gap = length_of_gap(rest);
    const std::string_view piece = rest.substr(0, gap > 0 ? gap : length_of_token(rest));
    if (gap == 0 && piece != "\n") tokens_.push_back({piece, line, begins_line});
    if (gap == 0) begins_line = piece == "\n";
    line += static_cast<std::uint32_t>(std::ranges::count(piece, '\n'));
    rest.remove_prefix(piece.size());
  }
}

std::map<std::string_view, Tokens> SourceFile::functions() const {
  std::map<std::string_view, Tokens> bodies;
  for (std::size_t at = 1; at < tokens_.size(); ++at) {
    if (tokens_[at] != "(" || !tokens_[at - 1].is_name()) continue;
    const std::string_view name = tokens_[at - 1].text;
    at += inside(tokens().subspan(at)).size() + 1;
    if (at + 1 >= tokens_.size() || tokens_[at + 1] != "{") continue;
    const Tokens body = inside(tokens().subspan(at + 1));
    bodies.emplace(name, body);
    at += body.size() + 2;
  }
  return bodies;
}

Tokens take_line(Tokens& tokens) {
  std::size_t length = std::min<std::size_t>(1, tokens.size());
  while (length < tokens.size() && !tokens[length].begins_line) ++length;
  return std::exchange(tokens, tokens.subspan(length)).first(length);
}

std::vector<Tokens> arguments_in(Tokens tokens) {
  std::vector<Tokens> arguments;
  std::size_t first = 0;
  std::size_t at = 0;
  for (int depth = 0; at < tokens.size() && (depth += nesting_of(tokens[at])) >= 0; ++at) {
    if (depth > 0 || tokens[at] != ",") continue;
    arguments.push_back(tokens.subspan(first, at - first));
    first = at + 1;
  }
  if (at > first) arguments.push_back(tokens.subspan(first, at - first));
  return arguments;
}

}  // namespace mazelint::detail::porymap
