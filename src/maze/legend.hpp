#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mazelint/tile.hpp"

namespace mazelint::detail {

/// A tile's number in a legend. In text formats, an ASCII glyph's kind is its code.
using Kind = std::uint32_t;

/// A tile in one byte. Bit d: the player may leave in direction d. Bit 4 + d: a player moving in
/// direction d may enter.
using Openings = std::uint8_t;

/// Up to 16 byte-sized kinds with different low nibbles, which one byte shuffle can look up.
struct LookupPage {
  alignas(16) std::array<std::uint8_t, 16> kinds;
  alignas(16) std::array<Openings, 16> openings;
};

/// What each kind of tile means. Immutable, so that many mazes can share one.
class Legend {
 public:
  struct Item {
    Tile tile;
    std::string glyph{};  ///< How the file writes it. Empty in formats without glyphs.
  };

  explicit Legend(std::vector<std::optional<Item>> items);

  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] bool knows(Kind kind) const { return kind < size() && roles_[kind] != unknown; }
  [[nodiscard]] bool is_end(Kind kind) const { return roles_[kind] == end; }
  [[nodiscard]] const Tile& tile(Kind kind) const { return items_[kind].tile; }
  [[nodiscard]] const std::string& glyph(Kind kind) const { return items_[kind].glyph; }
  [[nodiscard]] Openings openings(Kind kind) const { return openings_[kind]; }
  [[nodiscard]] bool has_mechanics() const { return has_mechanics_; }
  [[nodiscard]] bool has_thin_walls() const { return has_thin_walls_; }
  /// Every byte-sized kind but starts and goals, which are rare and must be seen one by one.
  [[nodiscard]] const std::vector<LookupPage>& pages() const { return pages_; }

 private:
  enum Role : std::uint8_t { unknown, ordinary, end };

  void add_to_pages(std::uint8_t kind);

  std::vector<Item> items_;
  std::vector<Role> roles_;
  std::vector<Openings> openings_;
  std::vector<LookupPage> pages_;
  bool has_mechanics_ = false;
  bool has_thin_walls_ = false;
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

/// The meanings of glyphs, each of which is one UTF-8 character.
using Glyphs = std::map<std::string, Tile>;

Glyphs csp_glyphs();
Glyphs poj_glyphs();
Glyphs text_glyphs();
Glyphs movingai_glyphs();

/// Glyphs outside ASCII get the kinds from 128 up to, but without, this one, which means nothing.
inline constexpr std::uint8_t kForeignKind = 255;

/// Each glyph also becomes its own name. Throws `Error` if too many lie outside ASCII.
SharedLegend legend_of(const Glyphs& glyphs);

}  // namespace mazelint::detail
