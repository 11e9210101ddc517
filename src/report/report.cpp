#include "mazelint/report.hpp"

#include "draw/draw.hpp"
#include "game/source.hpp"
#include "report/terminal/sections.hpp"

namespace mazelint {

void write_result(const Report& report, const ReportOptions& options, const Print& print) {
  using namespace detail;
  const Game* game = report.map();
  if (game == nullptr) return;
  Style style(options);
  style.summary = options.summary || report.is_summary();
  if (const SolveResult* result = report.solved()) {
    if (std::ranges::count(style.show, View::distances) > 0)
      print_view(View::distances, report, style, print);
    if (style.trace && !report.is_summary())
      print_trace(*game, *result, *style.trace, style, print);
    print_walks(*game, *result, style, print);
    if (report.doubts().empty()) return;
  }
  if (report.fixed() == nullptr && report.solved() == nullptr) {
    for (const View view : style.show) print_view(view, report, style, print);
  }
  print_faults(report, style, print);
  if (!style.summary && report.fixed() != nullptr) print_edits(report, style, print);
  if (!style.summary && (report.checked() != nullptr || report.fixed() != nullptr))
    print_findings(report, style, print);
  const Conclusion conclusion = report.conclusion();
  const bool is_good = conclusion == Conclusion::clean || conclusion == Conclusion::fixable;
  const VerdictWords verdict = verdict_of(report);
  print(style.line(style.heading(*game),
                   conclusion == Conclusion::skipped || conclusion == Conclusion::unchecked
                       ? Ink::caution
                   : is_good ? Ink::good
                             : Ink::bad,
                   verdict.word, verdict.sentence));
}

std::string to_text(const Report& report, const ReportOptions& options) {
  std::string text = diagnostics(report, options);
  write_result(report, options, [&](std::string_view piece) { text += piece; });
  return text;
}

std::string draw(const Game& game, AnyResult result, const DrawOptions& options) {
  detail::Arts arts;
  for (const GameMap& map : game.maps) arts.push_back(detail::source_of(map).art);
  if (!options.art || std::ranges::count(arts, nullptr) == std::ssize(arts)) arts.clear();
  return detail::draw_over(arts, game.maze, result, options);
}

std::optional<Artwork> artwork_of(const Game& game, std::size_t map) {
  const detail::Art* art = detail::source_of(game.maps.at(map)).art.get();
  if (art == nullptr) return std::nullopt;
  const auto [image, frame] = detail::paint_whole(*art, detail::grid_of(game.own_maze(map)).layout);
  Artwork artwork{image.width, image.height, {}, frame};
  artwork.rgba.reserve(4 * image.pixels.size());
  for (const auto [red, green, blue] : image.pixels)
    artwork.rgba.insert(artwork.rgba.end(), {red, green, blue, 255});
  return artwork;
}

std::optional<std::string> draw(const Report& report, const DrawOptions& options) {
  if (report.fixed() != nullptr) return draw(*report.map(), *report.fixed(), options);
  if (report.checked() != nullptr) {
    DrawOptions marked = options;
    for (const Finding& finding : report.findings()) {
      if (finding.cell && std::holds_alternative<Message>(finding.data))
        marked.faults.push_back(*finding.cell);
    }
    return draw(*report.map(), *report.checked(), marked);
  }
  if (report.solved() != nullptr) return draw(*report.map(), *report.solved(), options);
  return std::nullopt;
}

}  // namespace mazelint
