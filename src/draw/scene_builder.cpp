#include "draw/scene_builder.hpp"

#include "catalogue/captions.hpp"
#include "draw/draw.hpp"
#include "draw/scene/scene.hpp"
#include "maze/grid.hpp"

namespace mazelint::detail {
namespace {

constexpr int kLargestWithShapes = 200;

std::int64_t extent_of(const std::vector<Panel>& panels) {
  double cells = 0;
  std::int64_t extent = 0;
  for (const Panel& panel : panels) {
    cells += static_cast<double>(panel.cells.cells());
    extent = std::max<std::int64_t>({extent, panel.cells.width(), panel.cells.height()});
  }
  return std::max(extent,
                  static_cast<std::int64_t>(std::sqrt(cells) * (panels.size() > 1 ? 1.3 : 1)));
}

/// The first of 1, 2, 5, 10, 20 and so on that is at least this.
int round_step(double least) {
  for (int power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * power >= least) return digit * power;
    }
  }
}

}  // namespace

SceneBuilder::SceneBuilder(const Grid& grid, const Arts& arts, const Subjects& subjects,
                           int least_side)
    : grid_(grid),
      arts_(arts),
      backdrop_(!grid.joined && !arts.empty() && arts[0]->is_backdrop ? arts[0].get() : nullptr),
      panels_(arts.empty() || backdrop_ != nullptr || subjects.empty() ? whole_maps(grid)
                                                                       : crops(grid, subjects)),
      extent_(extent_of(panels_)) {
  if (backdrop_ != nullptr) {
    zoom_ = zoom_for(*backdrop_);
    pitch_ = backdrop_->cell_size * zoom_;
    cell_side_ = std::min(pitch_.x, pitch_.y);
    size_ = backdrop_->sprites.front().source.high * zoom_;
    mark_side_ = std::max({0.8 * cell_side_, 14.0, std::max(size_.x, size_.y) / 70});
    panels_.front().corner = backdrop_->corner * zoom_;
    return;
  }
  const std::int64_t side = arts.empty()
                                ? std::clamp<std::int64_t>(880 / extent_ / 2 * 2, 10, 48)
                                : std::clamp<std::int64_t>(1300 / extent_ / 16 * 16, 16, 48);
  cell_side_ = is_overview() ? Overview(grid, extent_).cell_side()
                             : static_cast<double>(std::max<std::int64_t>(side, least_side));
  mark_side_ = std::max(
      {cell_side_, 20.0,
       panels_.size() > 1 ? 0 : std::round(static_cast<double>(extent_) * cell_side_ / 45)});
  pitch_ = {cell_side_, cell_side_};
  size_ = arrange(grid, panels_, cell_side_,
                  std::round(std::max(16.0, 0.6 * mark_side_ - cell_side_ / 2)));
}

bool SceneBuilder::is_overview() const {
  return backdrop_ != nullptr ? cell_side_ < 6 : extent_ > kLargestWithShapes;
}

const Panel* SceneBuilder::panel_of(Cell cell) const {
  for (std::size_t tried = 0; tried < panels_.size();
       ++tried, latest_ = (latest_ + 1) % panels_.size()) {
    if (panels_[latest_].cells.contains(cell)) return &panels_[latest_];
  }
  return nullptr;
}

Point SceneBuilder::centre(const Panel& panel, Cell cell) const {
  const Cell origin = panel.cells.origin();
  return panel.corner + Point{cell.x - origin.x + 0.5, cell.y - origin.y + 0.5} * pitch_;
}

void SceneBuilder::add_symbol(Symbol symbol, Point at, double side, Look look) {
  look.letters = letters_;
  detail::add_symbol(scene_.figures, symbol, at, side, look);
  caption_.add(symbol);
}

void SceneBuilder::add_mark(Symbol symbol, Cell cell, std::optional<Direction> side) {
  const Panel* panel = panel_of(cell);
  if (panel == nullptr) return;
  const Point shift = side ? unit_vector(*side) * (cell_side_ / 2) : Point{};
  add_symbol(symbol, centre(*panel, cell) + shift, mark_side_, {side.value_or(Direction::down)});
}

void SceneBuilder::add_within(Symbol symbol, Cell cell, Direction direction) {
  if (const Panel* panel = panel_of(cell))
    add_symbol(symbol, centre(*panel, cell), cell_side_, {direction});
}

void SceneBuilder::add_label(Cell cell, const std::string& text, Point corner) {
  const Panel* panel = panel_of(cell);
  if (panel == nullptr || text.empty()) return;
  // The middle of a start or a goal is taken.
  if (corner.x == 0 && (grid_.is_start(cell) || grid_.is_goal(cell))) corner = {1, -1};
  const double size = cell_side_ * std::min(0.32, 0.82 / std::max(1.0, text_width(text, 1)));
  const Point at = centre(*panel, cell) + corner * (0.29 * cell_side_);
  const Point reach{std::max(0.1, (text_width(text, size) - size) / 2), 0};
  scene_.figures.emplace_back(Stroke{{at - reach, at + reach}, {kPaper, 1.25 * size}});
  scene_.figures.emplace_back(Label{at, text, kWallColor, size, true});
}

void SceneBuilder::add_marks(const std::vector<TileMark>& marks, Point at) {
  for (const TileMark& mark : marks)
    add_symbol(mark.symbol, at + mark.offset * cell_side_, mark.scale * cell_side_, mark.look);
}

const Art* SceneBuilder::art_of(const Panel& panel) const {
  return arts_.empty() ? nullptr : arts_[grid_.layout.map_at(panel.cells.origin())].get();
}

void SceneBuilder::add_walls(const Panel& panel) {
  const Point half{cell_side_ / 2, cell_side_ / 2};
  panel.cells.for_each_cell([&](Cell cell) {
    if (!grid_.tile(cell).wall) return;
    if (cell.x > panel.cells.origin().x && grid_.tile(next_to(cell, Direction::left)).wall) {
      std::get<Box>(scene_.figures.back()).size.x += cell_side_;
    } else {
      scene_.figures.emplace_back(Box{centre(panel, cell) - half, half * 2, kWallColor});
    }
  });
}

void SceneBuilder::add_thin_walls(const Panel& panel) {
  const double thickness = std::max(2.0, 2 * std::round(cell_side_ / 20));
  panel.cells.for_each_cell([&](Cell cell) {
    for (const Direction side : kDirections) {
      const bool drawn_by_neighbour =
          next_to(cell, side) < cell && panel.cells.contains(next_to(cell, side));
      if (drawn_by_neighbour || !grid_.has_thin_wall(cell, side)) continue;
      const Point size = is_vertical(side) ? Point{cell_side_ + thickness, thickness}
                                           : Point{thickness, cell_side_ + thickness};
      scene_.figures.emplace_back(
          Box{centre(panel, cell) + unit_vector(side) * (cell_side_ / 2) - size * 0.5, size,
              kWallColor});
    }
  });
}

/// Walls are shaded, since the art need not show them, and so is each cell that has a symbol.
void SceneBuilder::add_art(const Panel& panel, const Art& art, const Shader& shader) {
  const Cell first = panel.cells.origin();
  const Cell corner = grid_.layout.around(first).origin();
  const auto side = static_cast<int>(cell_side_);
  Image image = paint_art(
      art, {panel.cells.width(), panel.cells.height(), {first.x - corner.x, first.y - corner.y}},
      side);
  auto pixel = image.pixels.begin();
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < panel.cells.width(); ++x) {
      const Cell cell{first.x + x, first.y + y / side};
      const bool is_wall = grid_.tile(cell).wall;
      const Shade shade = shader(cell);
      const bool is_plain_wall = is_wall && !shade.is_urgent;
      const double share = is_plain_wall ? 0.35 : shade.is_urgent ? 0.45 : shade.symbol ? 0.55 : 0;
      for (int left = side; left > 0; --left, ++pixel)
        *pixel = mixed(*pixel, is_plain_wall ? kWallColor : shade.color, share);
    }
  }
  scene_.figures.emplace_back(Inset{panel.corner, std::move(image)});
}

void SceneBuilder::add_shapes(const Panel& panel, const Shader& shader) {
  const Art* art = art_of(panel);
  const Point size = Point{1.0 * panel.cells.width(), 1.0 * panel.cells.height()} * cell_side_;
  scene_.figures.emplace_back(
      Box{panel.corner - Point{1, 1}, size + Point{2, 2}, kOutOfReachColor});
  scene_.figures.emplace_back(Box{panel.corner, size, kFloorColor});
  if (art != nullptr) add_art(panel, *art, shader);
  const Look look{.is_clear = art != nullptr};
  const auto add_cell = [&](Cell cell) {
    const Tile& tile = grid_.tile(cell);
    const Point at = centre(panel, cell);
    const std::optional<Symbol> symbol = shader(cell).symbol;
    if (tile.ice && !tile.wall) add_symbol(Symbol::ice, at, cell_side_, look);
    // A jump can end in a wall, and that may be a trap.
    if (symbol && (!tile.wall || symbol != Symbol::out_of_reach))
      add_symbol(*symbol, at, tile.wall ? 0.7 * cell_side_ : cell_side_, look);
    std::vector<TileMark> marks = movement_marks(tile, grid_.own_tile(cell), art != nullptr);
    // A breach stands in for the trait that it breaks.
    std::erase_if(marks, [&](const TileMark& mark) {
      return (mark.symbol == Symbol::visit && symbol == Symbol::unreachable) ||
             (mark.symbol == Symbol::off_limits && symbol == Symbol::out_of_bounds);
    });
    add_marks(marks, at);
  };
  panel.cells.for_each_cell([&](Cell cell) {
    if (!grid_.tile(cell).wall) add_cell(cell);
  });
  if (art == nullptr) add_walls(panel);
  panel.cells.for_each_cell([&](Cell cell) {
    if (grid_.tile(cell).wall) add_cell(cell);
  });
  add_thin_walls(panel);
}

void SceneBuilder::add_rulers(const Panel& panel) {
  const auto [left, top] = panel.numbered_from;
  const double widest =
      std::max(text_width(std::to_string(left), kRulerSize),
               text_width(std::to_string(left + panel.cells.width()), kRulerSize));
  const int step = round_step((widest + 14) / cell_side_);
  const auto first_from = [&](int number) { return (step - number % step) % step; };
  for (int x = first_from(left); x < panel.cells.width(); x += step) {
    scene_.figures.emplace_back(Label{panel.corner + Point{(x + 0.5) * cell_side_, -9},
                                      std::to_string(left + x), kHintColor, kRulerSize, true,
                                      false});
  }
  for (int y = first_from(top); y < panel.cells.height(); y += step) {
    const std::string number = std::to_string(top + y);
    scene_.figures.emplace_back(
        Label{panel.corner + Point{-5 - text_width(number, kRulerSize), (y + 0.5) * cell_side_},
              number, kHintColor, kRulerSize});
  }
  if (!panel.title.empty())
    scene_.figures.emplace_back(
        Label{panel.corner + Point{0, -24}, panel.title, kWallColor, kTitleSize});
}

/// One line for each way from a map to another, with a dot where it leads.
void SceneBuilder::add_links() {
  std::map<std::pair<const Panel*, const Panel*>, std::vector<const Passage*>> links;
  for (const Passage& passage : grid_.passages()) {
    if (!grid_.is_open(passage)) continue;
    const std::pair ends(panel_of(passage.from), panel_of(passage.to));
    if (ends.first != nullptr && ends.second != nullptr && ends.first != ends.second &&
        !ends.first->is_aside)
      links[ends].push_back(&passage);
  }
  const LineStyle line{kTeleporterColor, std::max(1.2, cell_side_ / 14)};
  for (const auto& [ends, passages] : links) {
    const Passage& passage = *passages[passages.size() / 2];
    const Point to = centre(*ends.second, passage.to);
    add(Stroke{{centre(*ends.first, passage.from), to}, line});
    add(Stroke{{to}, {line.color, 4 * line.width}});
  }
  if (!links.empty()) add_to_legend(line, say::link_caption());
}

void SceneBuilder::add_backdrop(const Shader& shader) {
  Image image = paint_backdrop(*backdrop_, zoom_);
  auto pixel = image.pixels.begin();
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x, ++pixel) {
      const Point at = (Point{x + 0.5, y + 0.5} - panels_.front().corner) / pitch_;
      const Cell cell{static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))};
      if (!grid_.layout.contains(cell) || grid_.tile(cell).wall) continue;
      if (const Shade shade = shader(cell); shade.is_urgent)
        *pixel = mixed(*pixel, shade.color, 0.6);
    }
  }
  scene_.figures.emplace_back(Inset{{}, std::move(image)});
}

void SceneBuilder::add_cells(const Shader& shader) {
  if (backdrop_ != nullptr) return add_backdrop(shader);
  for (const Panel& panel : panels_) {
    if (is_overview()) {
      scene_.figures.emplace_back(
          Inset{panel.corner, Overview(grid_, extent_).paint(panel.cells, shader)});
    } else {
      add_shapes(panel, shader);
    }
    add_rulers(panel);
  }
  add_links();
}

void SceneBuilder::add_keys_and_ends() {
  for (const Panel& panel : panels_) {
    if (is_overview()) break;
    panel.cells.for_each_cell([&](Cell cell) {
      add_marks(key_marks(grid_.tile(cell), caption_, art_of(panel) != nullptr),
                centre(panel, cell));
    });
  }
  constexpr std::size_t kMostInAnOverview = 2000;
  for (const Symbol symbol : {Symbol::goal, Symbol::start}) {
    std::span cells(symbol == Symbol::goal ? grid_.goals : grid_.starts);
    if (is_overview()) cells = cells.first(std::min(cells.size(), kMostInAnOverview));
    for (const Cell cell : cells) add_mark(symbol, cell);
  }
}

Scene SceneBuilder::finish(const DrawOptions& options) && {
  caption_.write(size_, options.language, letters_, scene_);
  scene_.title = options.title;
  return std::move(scene_);
}

}  // namespace mazelint::detail
