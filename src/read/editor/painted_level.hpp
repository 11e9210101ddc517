#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "maze/builder.hpp"
#include "read/editor/interpret.hpp"
#include "read/editor/pixel_grid.hpp"

namespace mazelint::detail {

/// The cells of a level, with its things painted on from the bottom up.
class PaintedLevel {
 public:
  /// `targets` are the names that teleporters lead to; other names of objects are not kept.
  /// Throws `Error` if the level is too large, or its wall layers disagree about the grid.
  PaintedLevel(const Level& level, const std::vector<Interpretation>& meanings,
               const std::set<std::string>& targets, bool conventions, std::uint64_t max_cells);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const PixelGrid& pixels() const { return pixels_; }
  [[nodiscard]] Point cell_size() const { return cell_size_; }
  [[nodiscard]] const Tile& tile(Cell cell) const {
    return palette_.tile(kinds_[layout_.index(cell)]);
  }
  /// Each different tile on the painted, with the first cell that has it.
  [[nodiscard]] std::vector<std::pair<Tile, Cell>> tiles() const;
  [[nodiscard]] std::vector<Meaning>& meanings() { return meanings_; }

  /// The starts, goals and keys that lie off the map.
  [[nodiscard]] const std::vector<std::string>& strays() const { return strays_; }

  /// Lays traits over cells, and records why.
  void paint(const std::vector<CellRun>& cells, const Traits& traits, const std::string& origin,
             const std::string& things);

  /// Replaces every tile `t` by `change(t)`.
  template <class Change>
  void transform(Change change) {
    std::unordered_map<Kind, Kind> changed;
    for (std::size_t index = 0; index < kinds_.size(); ++index) {
      const auto [entry, is_new] = changed.try_emplace(kinds_[index]);
      if (is_new) entry->second = palette_.kind_of(change(palette_.tile(kinds_[index])));
      kinds_[index] = entry->second;
    }
  }

  [[nodiscard]] Builder builder() const {
    return builder_of(layout_, palette_.legend(), kinds_.data());
  }

 private:
  void paint_tiles(const Level& level, const std::vector<Interpretation>& meanings);
  void wall_up_cells_without_tiles(const Level& level);
  void paint_object(const Object& object, const Thing& thing, const Interpretation& meaning,
                    const std::set<std::string>& targets);

  Point cell_size_;
  Layout layout_;
  PixelGrid pixels_;
  Palette palette_;
  Buffer<Kind> kinds_;
  std::vector<Meaning> meanings_;
  std::vector<std::string> strays_;
  std::map<std::tuple<std::string, std::string, Traits>, std::size_t> meaning_numbers_;
};

}  // namespace mazelint::detail
