#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bits/simd.hpp"
#include "mazelint/tile.hpp"

namespace mazelint::detail {

/// A tile's number in a legend. In text formats, an ASCII glyph's kind is its code.
using Kind = std::uint32_t;

/// The steps that the tile would let out and in, if it had these thin walls.
PassMask pass_mask_of(const Tile& tile, Directions thin_walls);

/// What each kind of tile means. Immutable, so that many mazes can share one.
class Legend {
 public:
  struct Item {
    Tile tile;
    std::string glyph{};  ///< How the file writes it. Empty in formats without glyphs.
  };

  enum Role : std::uint8_t { unknown, ordinary, end };

  explicit Legend(std::vector<std::optional<Item>> items);

  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] bool knows(Kind kind) const { return kind < size() && roles_[kind] != unknown; }
  /// By kind, for a loop that writes bytes, and so would read any member anew at each turn.
  [[nodiscard]] std::span<const Role> roles() const { return roles_; }
  [[nodiscard]] std::span<const PassMask> all_masks() const { return masks_; }
  [[nodiscard]] const Tile& tile(Kind kind) const { return items_[kind].tile; }
  [[nodiscard]] const std::string& glyph(Kind kind) const { return items_[kind].glyph; }
  [[nodiscard]] PassMask masks(Kind kind) const { return masks_[kind]; }
  template <class Test>
  [[nodiscard]] bool has_any(Test test) const {
    for (Kind kind = 0; kind < size(); ++kind) {
      if (knows(kind) && test(tile(kind))) return true;
    }
    return false;
  }
  [[nodiscard]] bool has_mechanics() const { return has_mechanics_; }
  [[nodiscard]] bool asks_questions() const { return asks_questions_; }
  /// No tile has a warp, and no wall another use.
  [[nodiscard]] bool is_ordinary() const { return is_ordinary_; }
  [[nodiscard]] bool has_thin_walls() const { return has_thin_walls_; }
  /// Every byte-sized kind but starts and goals, which are rare and must be seen one by one.
  [[nodiscard]] const std::vector<ShuffleTable>& tables() const { return tables_; }

 private:
  void add_to_tables(std::uint8_t kind);

  std::vector<Item> items_;
  std::vector<Role> roles_;
  std::vector<PassMask> masks_;
  std::vector<ShuffleTable> tables_;
  bool has_mechanics_ = false;
  bool asks_questions_ = false;
  bool has_thin_walls_ = false;
  bool is_ordinary_ = true;
};

using SharedLegend = std::shared_ptr<const Legend>;

/// Numbers the different tiles of a map as they come.
class Palette {
 public:
  Kind kind_of(const Tile& tile);
  [[nodiscard]] const Tile& tile(Kind kind) const { return *tiles_[kind]; }
  [[nodiscard]] SharedLegend legend() const;

 private:
  std::map<Tile, Kind> kinds_;
  std::vector<const Tile*> tiles_;
};

}  // namespace mazelint::detail
