#include <nanobind/stl/filesystem.h>

#include "keywords.hpp"
#include "watch.hpp"

namespace mazelint::python {
namespace {

struct SharedSnapshot {
  std::shared_ptr<Snapshot> held = std::make_shared<Snapshot>();
};

void bind_snapshots(nb::module_& module) {
  nb::class_<SharedSnapshot>(module, "Snapshot")
      .def(nb::init<>())
      .def("__getstate__",
           [](const SharedSnapshot& snapshot) {
             const std::scoped_lock lock(snapshot.held->mutex);
             nb::dict answers;
             for (const auto& [question, answer] : snapshot.held->answers)
               answers[bytes_of(question)] = bytes_of(answer);
             return nb::make_tuple(answers);
           })
      .def("__setstate__", [](SharedSnapshot& snapshot, const std::tuple<nb::dict>& state) {
        new (&snapshot) SharedSnapshot();
        for (const auto [question, answer] : std::get<0>(state))
          snapshot.held->answers.emplace(view_of(nb::cast<nb::bytes>(question)),
                                         view_of(nb::cast<nb::bytes>(answer)));
      });
}

/// In a world, the ends are addresses.
LintOptions reading_options(Keywords& keywords, bool is_world) {
  LintOptions options;
  ReadOptions& read = options.read;
  if (is_world) {
    keywords.take("starts", options.world.emplace().starts);
    keywords.take("goals", options.world->goals);
  } else {
    keywords.take("starts", read.starts);
    keywords.take("goals", read.goals);
    keywords.take("starts_as_goals", read.starts_as_goals);
  }
  read.format = keywords.choice<Format>("format", format_names()).value_or(Format::automatic);
  keywords.take("legend", read.tiles);
  keywords.take("have", read.have);
  keywords.take("assume", read.assume);
  keywords.take("exclude", read.exclude);
  keywords.take("level", read.level);
  keywords.take("encoding", read.encoding);
  keywords.take("max_cells", read.max_cells);
  keywords.take("cell_size", read.cell_size);
  const bool is_a_side = read.cell_size >= 1 && read.cell_size <= 1e6;  // NaN is none.
  if (read.cell_size != 0 && !is_a_side) throw Error(python_message("bad_cell_size"));
  keywords.take("invert", read.invert);
  keywords.take("allow_missing_ends", read.allow_missing_ends);
  keywords.take("keep_art", read.keep_art);
  keywords.take("config", read.config);
  keywords.take("config_text", read.config_text);
  keywords.take("find_config", read.find_config);
  std::optional<SharedSnapshot> snapshot;
  keywords.take("snapshot", snapshot);
  if (snapshot) read.snapshot = snapshot->held;
  std::optional<std::map<std::string, nb::bytes>> given;
  keywords.take("files", given);
  if (given) {
    auto files = std::make_shared<MemoryFiles>();
    for (const auto& [name, content] : *given) files->emplace(name, view_of(content));
    read.files = std::move(files);
  }
  validate(read);
  return options;
}

LintOptions options_of(const nb::dict& given, bool is_world = false) {
  Keywords keywords(given);
  LintOptions options = reading_options(keywords, is_world);
  if (!is_world) keywords.take("keep_text", options.read.keep_text);
  keywords.finish();
  return options;
}

/// Content that is no file has no config near it.
ReadOptions without_a_folder(const nb::dict& given) {
  ReadOptions options = options_of(given).read;
  options.find_config = false;
  return options;
}

/// `-` is a file like any other here, and not standard input.
std::vector<std::string> names_of(const nb::list& paths) {
  std::vector<std::string> names;
  names.reserve(paths.size());
  for (const nb::handle given : paths) {
    const auto path = argument<std::filesystem::path>("path", given);
    names.push_back(path == "-" ? "./-" : path.string());
  }
  return names;
}

std::vector<Game> read_path(const nb::list& paths, const nb::dict& given) {
  const ReadOptions read = options_of(given).read;
  return without_gil([&, name = names_of(paths).at(0)] { return read_file(name, read); });
}

nb::list lint(const nb::list& paths, const nb::dict& given) {
  Keywords keywords(given);
  LintOptions options = reading_options(keywords, false);
  options.analysis = analysis_of("check", keywords);
  keywords.finish();
  std::vector<Report> reports;
  Watch watch;
  std::get<CheckOptions>(options.analysis).poll = watch.poller();
  watch.run(true, [&, names = names_of(paths)] {
    lint_each(names, options, [&](Report report) -> Delivery {
      return [&, report = std::move(report)]() mutable {
        watch.poll();
        reports.push_back(std::move(report));
      };
    });
  });
  nb::list results;
  for (Report& report : reports)
    results.append(report.error() != nullptr ? exception_of(*report.error(), report.level())
                                             : nb::cast(std::move(report)));
  return results;
}

}  // namespace

void bind_reading(nb::module_& module) {
  bind_snapshots(module);
  module.def("read_file", read_path);
  module.def("read_bytes", [](const nb::bytes& bytes, const nb::dict& given) {
    const ReadOptions options = without_a_folder(given);
    return without_gil([&, view = view_of(bytes)] { return read_bytes(view, options); });
  });
  module.def("read_pixels", [](std::size_t width, std::size_t height, const nb::bytes& rgba,
                               const nb::dict& given) {
    const Pixels pixels{
        width, height, {static_cast<const std::uint8_t*>(rgba.data()), rgba.size()}};
    const ReadOptions options = without_a_folder(given);
    return without_gil([&] { return read_pixels(pixels, options); });
  });
  module.def("read_world", [](const nb::list& paths, const nb::dict& given) {
    const LintOptions options = options_of(given, true);
    return without_gil([&, names = names_of(paths)] { return read_world(names, options); });
  });
  module.def("lint", lint);
}

}  // namespace mazelint::python
