// The work on one game that may take long: an analysis, or a picture.

#include "keywords.hpp"
#include "watch.hpp"

namespace mazelint::python {
namespace {

Report analyse(const std::string& kind, const Game& game, const nb::dict& given) {
  Keywords keywords(given);
  Analysis analysis = analysis_of(kind, keywords);
  keywords.finish();
  Watch watch;
  if (CheckOptions* checking = checking_in(analysis)) checking->poll = watch.poller();
  return without_gil([&] { return report_on(game, analysis); });
}

DrawOptions drawing_of(const nb::dict& given) {
  Keywords keywords(given);
  DrawOptions options{
      keywords.choice<PictureFormat>("format", {"svg", "png"}).value_or(PictureFormat::svg)};
  options.language = report_options().language;
  keywords.take("title", options.title);
  keywords.take("art", options.art);
  keywords.take("shortest", options.walks.shortest);
  keywords.take("left", options.walks.left);
  keywords.take("right", options.walks.right);
  keywords.finish();
  return options;
}

std::string picture_of(const Game& game, const Report* report, const DrawOptions& options) {
  const std::optional<std::string> picture =
      report != nullptr ? draw(*report, options) : std::nullopt;
  return picture ? *picture : draw(game, CheckResult(), options);
}

}  // namespace

Report report_on(const Game& game, const Analysis& analysis) {
  // `check` says which end it lacks.
  if (!is_from_editor(game.format) && (game.maze.starts().empty() || game.maze.goals().empty()))
    check(game.maze);
  return lint_map(game, analysis);
}

void bind_jobs(nb::module_& module) {
  module.def("analyse", analyse);
  module.def(
      "draw",
      [](const Game& game, const Report* report, const nb::dict& given) {
        const DrawOptions options = drawing_of(given);
        return bytes_of(without_gil([&] { return picture_of(game, report, options); }));
      },
      nb::arg(), nb::arg().none(), nb::arg());
}

}  // namespace mazelint::python
