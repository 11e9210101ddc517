#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "game/editor/interpret.hpp"
#include "game/editor/pixel_grid.hpp"
#include "maze/builder.hpp"
#include "maze/world/seams.hpp"

namespace mazelint::detail {

/// What painting one level must know of the others.
struct PaintOptions {
  const std::set<std::string>& targets;  ///< The names that teleporters lead to.
  bool keeps_all_names = false;          ///< Else objects keep only the names among `targets`.
  std::set<std::string> counted_keys{};

  std::uint64_t max_cells = 0;
  bool has_open_edges = false;
};

/// The cells of a level, with its things painted on from the bottom up.
class PaintedLevel {
 public:
  /// Throws `Error` if the level is too large, or its wall layers disagree about the grid.
  PaintedLevel(const Level& level, const std::vector<Interpretation>& meanings,
               const Config& config, const PaintOptions& options);

  [[nodiscard]] const Layout& layout() const { return pixels_.layout(); }
  /// On no plane, and at its own corner, if the level has no position.
  [[nodiscard]] Placement placement() const;
  [[nodiscard]] std::shared_ptr<const Painting> painting() const { return painting_; }
  [[nodiscard]] PixelFrame frame() const {
    return {pixels_.cell_size().x, pixels_.cell_size().y, pixels_.corner_of({}).x,
            pixels_.corner_of({}).y};
  }
  /// Null if the level has no sprites.
  [[nodiscard]] std::shared_ptr<const Art> art() const {
    if (level_.sprites.empty()) return nullptr;
    return std::make_shared<const Art>(
        Art{level_.sprites, pixels_.corner_of(layout().origin()), pixels_.cell_size()});
  }
  /// The starts, goals, keys, doors and warps that lie off the map.
  [[nodiscard]] const std::vector<Meaning>& strays() const { return strays_; }
  /// By a cell's index: whether a layer has something there.
  [[nodiscard]] Buffer<bool> cells_with_tiles(const Patterns& layers = {"*"});
  /// Calls `visit(thing, cells)` for each piece of the things that pass the test.
  void for_each_piece(const std::function<bool(std::size_t)>& test,
                      const std::function<void(std::size_t, const std::vector<CellRun>&)>& visit);
  /// For an object that lies just beyond the edge, the cells from which a step would reach it.
  std::vector<CellRun> cells_facing(const Object& object);
  /// The open cells of which walls cover more than a third, in reading order.
  [[nodiscard]] std::vector<Cell> partly_covered(const std::vector<Interpretation>& meanings);

  const Tile& tile(Cell cell) { return tile_of(painting_->top(cell)); }

  /// The cells that were painted alike.
  struct Patch {
    const Tile* tile;
    Cell first;
    std::uint64_t cells;
  };
  /// In the order of their first cells.
  std::vector<Patch> patches();

  void paint(const std::vector<CellRun>& cells, Meaning meaning);
  void paint_cell_rules(const std::vector<const CellRule*>& rules);

  /// With each tile after the changes.
  using Change = std::function<void(Tile&)>;
  Builder builder(const std::vector<Change>& changes);

 private:
  const Tile& tile_of(Painting::Top top);
  std::uint32_t number_of(Meaning meaning);
  void paint(const std::vector<CellRun>& cells, std::uint32_t meaning);
  void paint_tiles(const std::vector<Interpretation>& meanings);
  [[nodiscard]] std::vector<CellRun> cells_without_tiles(const Patterns& layers);
  /// Returns one of the cells that it paints.
  std::vector<CellRun> paint_mats(const Object& object, const Meaning& meaning);
  void paint_fence(const Object& object, const Meaning& wall);
  void paint_object(const Object& object, const Interpretation& meaning,
                    const PaintOptions& options);
  [[nodiscard]] std::vector<bool> askew_walls(const std::vector<Interpretation>& meanings) const;
  void paint_thin_walls(const Outline& line, const Message& origin, const Message& what);
  /// If it lies beyond the edge, `own_cell` becomes one of its mats.
  void paint_whole(const Object& object, Meaning whole, bool is_one_cell,
                   std::vector<CellRun>& own_cell, const PaintOptions& options);
  void move_to_rim(const Object& object, Cell& cell);
  bool shrink(const Object& object, Meaning& meaning, const PaintOptions& options);
  void paint_area(const Object& object, Meaning meaning, const PaintOptions& options);

  const Level& level_;
  PixelGrid pixels_;
  std::shared_ptr<Painting> painting_;
  std::map<std::pair<std::string, Traits>, std::uint32_t> shared_meanings_;  ///< By their words.
  std::unordered_map<std::uint64_t, Painting::Top> coats_;  ///< By the coat below and the meaning.
  std::vector<const Tile*> tiles_;                          ///< By coat, as far as asked for.
  Palette palette_;
  std::vector<Meaning> strays_;
};

}  // namespace mazelint::detail
