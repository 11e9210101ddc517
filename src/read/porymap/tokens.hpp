#pragma once

// As much of C and of the assembler's language as it takes to read what a project says of itself.

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/io/input.hpp"

namespace mazelint::detail::porymap {

struct Token {
  std::string_view text;  ///< A string keeps its quotes.
  std::uint32_t line = 0;
  bool begins_line = false;  ///< Not after a backslash.

  [[nodiscard]] bool is_name() const;
  friend bool operator==(const Token& token, std::string_view word) { return token.text == word; }
};
using Tokens = std::span<const Token>;

/// A file without its comments.
class SourceFile {
 public:
  SourceFile() = default;
  explicit SourceFile(Input input);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Tokens tokens() const { return tokens_; }
  /// The body of each function, by its name.
  [[nodiscard]] std::map<std::string_view, Tokens> functions() const;

 private:
  std::string name_;
  std::vector<char> text_;  ///< Unlike a short string's, its bytes stay put when it is moved.
  std::vector<Token> tokens_;
};

/// Takes the first line off the tokens.
Tokens take_line(Tokens& tokens);

/// The pieces between commas, up to the end or a bracket that closes none of theirs.
std::vector<Tokens> arguments_in(Tokens tokens);

}  // namespace mazelint::detail::porymap
