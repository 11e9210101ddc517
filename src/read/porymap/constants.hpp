#pragma once

#include "mazelint/error.hpp"
#include "read/porymap/tokens.hpp"

namespace mazelint::detail::porymap {

/// The whole numbers that headers name, with `#define` or in an enum.
class Constants {
 public:
  struct Constant {
    std::string name;
    std::optional<std::int64_t> value;  ///< Empty if it could not be worked out.
    Place place;
    bool is_disputed = false;  ///< It has two values, as in the branches of an `#if`.
  };

  Constants();
  void read(const SourceFile& header);

  [[nodiscard]] std::optional<std::int64_t> evaluate(Tokens expression) const;
  /// Empty if there is no such name. Throws `Error` unless its value is known, and at most `most`.
  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name, std::uint32_t most) const;
  /// In the order of their definitions.
  [[nodiscard]] const std::vector<Constant>& all() const { return all_; }

 private:
  void define(const Token& name, std::optional<std::int64_t> value, const std::string& file);
  void read_enum(Tokens items, const std::string& file);
  [[nodiscard]] std::optional<std::int64_t> value_of(const Token& token) const;

  std::vector<Constant> all_;
  std::map<std::string, std::size_t, std::less<>> numbers_;
};

}  // namespace mazelint::detail::porymap
