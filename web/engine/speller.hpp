#pragma once

#include <map>
#include <set>
#include <string>

#include "mazelint/game.hpp"
#include "mazelint/legend.hpp"

namespace mazelint::web {

using Items = std::map<std::size_t, LegendItem>;
using Meanings = std::map<std::string, std::string>;

/// Gives each tile a glyph of a format: the one that its file has, or else a free one.
class Speller {
 public:
  /// `written` has the numbers of the items that stand in the file. Without any, the items' glyphs
  /// count for nothing.
  Speller(const Items& items, Format format, const std::set<std::size_t>& written);

  const std::string& glyph_of(std::size_t number, bool is_start, bool is_goal);
  const std::string& glyph_of(const Tile& tile, bool is_start, bool is_goal);
  /// Glyphs that may be given a meaning.
  [[nodiscard]] std::string spare() const;

  /// The page counts in UTF-16, so here a glyph beyond that has a stand-in.
  Meanings legend;
  Meanings wide;   ///< The glyph for each stand-in.
  Meanings named;  ///< What the format does not know by itself.
  bool has_invented = false;

 private:
  [[nodiscard]] std::string traits_of(Tile tile, const std::string& own) const;
  void adopt(const LegendItem& item, bool is_written, const Glyphs& known);
  void define(const std::string& glyph, const std::string& traits);
  const std::string& glyph_for(const std::string& traits);
  [[nodiscard]] bool is_free(const std::string& glyph) const;

  const Items& items_;
  std::set<std::string> targets_;
  bool has_ledges_ = false;
  std::u32string pool_;
  std::size_t tried_ = 0;
  Meanings adopted_;  ///< By the file's glyph, the one in `legend`.
  Meanings by_traits_;
  std::map<std::size_t, std::string> by_number_;
};

}  // namespace mazelint::web
