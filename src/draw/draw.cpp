#include "draw/draw.hpp"

#include <stdexcept>

#include "catalogue/captions.hpp"
#include "draw/scene_builder.hpp"
#include "maze/grid.hpp"
#include "maze/mechanics.hpp"
#include "maze/move.hpp"

namespace mazelint {
namespace detail {
namespace {

constexpr double kHug = 0.25;

double line_scale(const SceneBuilder& scene) {
  return scene.is_overview() ? scene.mark_side() * 0.7 : scene.cell_side();
}

void add_lines(SceneBuilder& scene, LineKind kind, const std::vector<std::vector<Point>>& lines) {
  const LineStyle style = style_of(kind, line_scale(scene));
  for (const std::vector<Point>& points : lines) {
    // On a grey blur of tiny cells, a line needs a rim to stand out.
    if (scene.is_overview()) scene.add(Stroke{points, {kPaper, style.width * 1.8}});
    scene.add(Stroke{points, style});
  }
}

void add_line_to_legend(SceneBuilder& scene, LineKind kind, Message caption) {
  scene.add_to_legend(style_of(kind, std::max(32.0, line_scale(scene))), std::move(caption));
}

/// Nobody rests on the middle of a slide or on a teleporter, yet they are not out of reach.
bool is_passed_over(const Grid& grid, Cell cell) {
  if (!grid.mechanics) return false;
  const Effect* effect = grid.mechanics->effect_at(grid.layout.spot(cell));
  return carries(grid.tile(cell)) || !grid.tile(cell).jumps.empty() ||
         (effect != nullptr && effect->target != 0);
}

Shade shade_of(const Grid& grid, const CheckResult& result, Cell cell) {
  for (const auto& [kind, cells] : result.breached) {
    if (!cells.contains(cell)) continue;
    if (kind == BreachKind::unreachable) return {Symbol::unreachable, kTeleporterColor, true};
    return {kind == BreachKind::too_early ? Symbol::too_early : Symbol::out_of_bounds, kLeftColor,
            true};
  }
  if (result.allowed.contains(cell)) return {Symbol::allowed, kHintColor};
  if (result.trapped.contains(cell)) return {Symbol::trap, kTrapColor, true};
  if (result.reachable.contains(cell)) return {};
  return {is_passed_over(grid, cell) ? std::nullopt : std::optional(Symbol::out_of_reach),
          kOutOfReachColor};
}

void add_shades(SceneBuilder& scene, const Grid& grid, const CheckResult& result,
                const DrawOptions& options) {
  const bool has_cells = !grid.starts.empty() && result.reachable.contains(grid.first_start);
  scene.add_cells([&](Cell cell) {
    return has_cells ? with_floods(shade_of(grid, result, cell), cell, result, options) : Shade{};
  });
  if (scene.is_overview() && result.trap_cells > 0)
    scene.add_to_legend({kTrapColor}, caption_of(Symbol::trap));
}

void add_points_of_no_return(SceneBuilder& scene, const Grid& grid, const CheckResult& result) {
  for (const Trap& trap : result.traps) {
    if (!trap.entry || trap.allowed || trap.route.empty()) continue;
    require_on_map(grid.layout, trap.entry->from);
    scene.add_mark(Symbol::no_return, trap.entry->from, direction_of(trap.route.back()));
  }
}

Subjects first_findings(const Grid& grid, const CheckResult& result, std::span<const Cell> faults) {
  constexpr std::size_t kMostFindings = 6;
  constexpr int kWidestWhole = 24;
  Subjects subjects;
  const auto add = [&](Cell first, Cell last) {
    require_on_map(grid.layout, first);
    if (grid.layout.map_at(first) == grid.layout.map_at(last)) subjects.emplace_back(first, last);
  };
  for (std::size_t count = 0; const Trap& trap : result.traps) {
    if (trap.allowed || ++count > kMostFindings) continue;
    const Entry entry = trap.entry.value_or(Entry{trap.start, trap.start});
    add(entry.from, entry.from);
    add(entry.to, entry.to);
    if (std::max(trap.bottom_right.x - trap.top_left.x, trap.bottom_right.y - trap.top_left.y) <
        kWidestWhole)
      add(trap.top_left, trap.bottom_right);
  }
  for (const Breach& breach :
       std::span(result.breaches).first(std::min(result.breaches.size(), kMostFindings)))
    add(breach.cell, breach.cell);
  if (result.approach) add(result.approach->cell, result.approach->cell);
  for (const Cell cell : faults.first(std::min(faults.size(), kMostFindings))) add(cell, cell);
  return subjects;
}

Message caption_of(Direction hand, const Walk& walk) {
  if (walk.outcome == Outcome::loops) return say::looping_hand_caption(hand);
  return (walk.outcome == Outcome::stuck ? say::stuck_hand_caption : say::hand_caption)(
      hand, walk.moves.value_or(0));
}

Plane cells_on(const Grid& grid, const Walk& walk) {
  Plane cells(grid.layout.blocks());
  replay(grid, walk.start, walk.route, [&](const Move& made) { put(cells, made.to.spot); });
  return cells;
}

struct Follower {
  Direction hand;
  const char* letter;
  LineKind line;
  double hug;
  Color tint;
  const Walk* walk;
};

std::vector<Follower> followers_of(const SolveResult& result, const Walks& walks) {
  std::vector<Follower> followers;
  if (walks.left)
    followers.push_back({Direction::left, "L", LineKind::left, -kHug,
                         mixed(kPaper, kLeftColor, 0.55), &result.left});
  if (walks.right)
    followers.push_back({Direction::right, "R", LineKind::right, kHug,
                         mixed(kPaper, kRightColor, 0.9), &result.right});
  return followers;
}

/// A follower can cover half of a large maze, so there its cells are tinted instead of lined.
void add_tinted_cells(SceneBuilder& scene, const Grid& grid,
                      const std::vector<Follower>& followers) {
  std::vector<Plane> planes;
  for (const Follower& follower : followers) {
    planes.push_back(cells_on(grid, *follower.walk));
    scene.add_to_legend({follower.tint}, caption_of(follower.hand, *follower.walk));
  }
  scene.add_cells([&](Cell cell) -> Shade {
    for (std::size_t index = 0; index < planes.size(); ++index) {
      if (has(planes[index], grid.layout.spot(cell)))
        return {.color = followers[index].tint, .is_urgent = true};
    }
    return {};
  });
}

void add_runner(SceneBuilder& scene, LineKind kind, const char* letter,
                const std::vector<std::vector<Point>>& lines) {
  Runner runner{{}, style_of(kind, 1).color, letter, std::max(7.0, 0.24 * scene.mark_side())};
  for (const std::vector<Point>& line : lines)
    runner.path.insert(runner.path.end(), line.begin(), line.end());
  scene.add(std::move(runner));
}

SceneBuilder compose(const Arts& arts, const Maze& maze, const CheckResult& result,
                     const DrawOptions& options) {
  constexpr std::size_t kMostRoutes = 100;
  const Grid& grid = grid_of(maze);
  SceneBuilder scene(grid, arts,
                     arts.empty() ? Subjects() : first_findings(grid, result, options.faults),
                     least_cell_side(options));
  add_shades(scene, grid, result, options);

  std::size_t routes = 0;
  for (const Trap& trap : result.traps) {
    if (trap.allowed || trap.route.empty() || ++routes > kMostRoutes) continue;
    add_lines(scene, LineKind::shortest, route_lines(scene, grid, trap.start, trap.route, 0));
  }
  for (const Breach& breach : result.breaches) {
    if (breach.start && ++routes <= kMostRoutes)
      add_lines(scene, LineKind::shortest,
                route_lines(scene, grid, *breach.start, breach.route, 0));
  }
  const auto is_shortest = [](const auto& each) { return each.route_kind == RouteKind::shortest; };
  if (routes > 0)
    add_line_to_legend(scene, LineKind::shortest,
                       say::way_in_caption(std::ranges::all_of(result.traps, is_shortest) &&
                                           std::ranges::all_of(result.breaches, is_shortest)));
  if (const std::optional<Approach>& approach = result.approach) {
    add_lines(scene, LineKind::shortest,
              route_lines(scene, grid, approach->start, approach->route, 0));
  }
  scene.add_keys_and_ends();
  if (result.approach) scene.add_mark(Symbol::nearest, result.approach->cell);
  for (const Breach& breach : result.breaches)
    scene.add_mark(shade_of(grid, result, breach.cell).symbol.value_or(Symbol::fault), breach.cell);
  for (const Cell cell : options.faults) scene.add_mark(Symbol::fault, cell);
  add_points_of_no_return(scene, grid, result);
  add_views(scene, maze, result, options);
  return scene;
}

SceneBuilder compose(const Arts& arts, const Maze& maze, const FixResult& result,
                     const DrawOptions& /*options*/) {
  constexpr std::size_t kMostCrops = 6;
  const Grid& grid = grid_of(maze);
  const std::vector<Edit> edits = result.edits.value_or(std::vector<Edit>());
  Subjects subjects;
  for (const Edit& edit : edits) {
    require_on_map(grid.layout, edit.cell);
    subjects.emplace_back(edit.cell, edit.cell);
  }
  SceneBuilder scene(grid, arts, edits.size() > kMostCrops ? Subjects() : subjects);
  add_shades(scene, grid, result.before, {});
  scene.add_keys_and_ends();
  for (const Edit& edit : edits)
    scene.add_mark(edit.kind == EditKind::open ? Symbol::open : Symbol::close, edit.cell,
                   edit.side);
  return scene;
}

SceneBuilder compose(const Arts& arts, const Maze& maze, const SolveResult& result,
                     const DrawOptions& options) {
  const Grid& grid = grid_of(maze);
  SceneBuilder scene(grid, arts, {}, least_cell_side(options));
  const std::vector<Follower> followers = followers_of(result, options.walks);
  add_tinted_cells(scene, grid, scene.is_overview() ? followers : std::vector<Follower>());
  for (const Follower& follower : followers) {
    const Walk& walk = *follower.walk;
    const auto lines = route_lines(scene, grid, walk.start, walk.route, follower.hug);
    add_runner(scene, follower.line, follower.letter, lines);
    if (scene.is_overview()) continue;
    add_lines(scene, follower.line, lines);
    add_line_to_legend(scene, follower.line, caption_of(follower.hand, walk));
  }
  if (const std::optional<Path>& path = result.shortest; path && options.walks.shortest) {
    const auto lines = route_lines(scene, grid, path->start, path->route, 0);
    add_lines(scene, LineKind::shortest, lines);
    add_runner(scene, LineKind::shortest, "", lines);
    add_line_to_legend(scene, LineKind::shortest, say::shortest_caption(path->moves));
  }
  scene.add_keys_and_ends();
  add_views(scene, maze, result, options);
  return scene;
}

}  // namespace

std::string draw_over(const Arts& arts, const Maze& maze, AnyResult result,
                      const DrawOptions& options) {
  const auto composed = [&](const auto* each) { return compose(arts, maze, *each, options); };
  const Scene scene = std::visit(composed, result.pointer).finish(options);
  if (options.format == PictureFormat::svg) return to_svg(scene);
#ifdef __EMSCRIPTEN__
  throw std::invalid_argument("only the browser has fonts, so it must paint the SVG");
#else
  return to_png(rasterize(scene));
#endif
}

}  // namespace detail

std::string draw(const Maze& maze, AnyResult result, const DrawOptions& options) {
  return detail::draw_over({}, maze, result, options);
}

std::optional<Symbol> symbol_at(const Maze& maze, const CheckResult& result, Cell cell) {
  detail::require_on_map(detail::grid_of(maze).layout, cell);
  return detail::shade_of(detail::grid_of(maze), result, cell).symbol;
}

}  // namespace mazelint
