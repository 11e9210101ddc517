#include "mazelint/lint.hpp"

#include "game/loader.hpp"
#include "support/in_order.hpp"
#include "support/tasks.hpp"

namespace mazelint {
namespace detail {
namespace {

using Prepare = std::function<Delivery(Report)>;

unsigned& threads_of(Analysis& analysis) {
  if (auto* fixing = std::get_if<FixOptions>(&analysis)) return fixing->check.threads;
  auto* solving = std::get_if<SolveOptions>(&analysis);
  return solving != nullptr ? solving->threads : std::get<CheckOptions>(analysis).threads;
}

ReadOptions reading_for(const LintOptions& options) {
  ReadOptions read = options.read;
  if (!std::holds_alternative<SolveOptions>(options.analysis)) read.starts_as_goals = true;
  if (std::holds_alternative<FixOptions>(options.analysis) || options.world) read.keep_tiles = true;
  if (!options.world) return read;
  read.starts_as_goals = false;
  read.starts.clear();
  read.goals.clear();
  return read;
}

Report report_of(const Failure& failure) { return {failure.file, failure.level, failure.error}; }

void deliver(const Delivery& delivery) {
  if (delivery) delivery();
}

class Run {
 public:
  Run(const LintOptions& options, Prepare prepare, std::optional<std::string_view> bytes = {})
      : options_(options), loader_(reading_for(options), bytes), prepare_(std::move(prepare)) {}

  void lint(const std::vector<std::string>& paths) {
    const unsigned threads = resolve_threads(threads_of(options_.analysis));
    if (!options_.world)
      return lint_apart(Inputs(*loader_.files, paths, options_.read.format), threads);
    load_world(loader_, paths, options_, threads,
               [&](Loaded loaded) { deliver(prepared(analysed(std::move(loaded)))); });
  }

 private:
  [[nodiscard]] Report analysed(Loaded loaded) const {
    if (Game* game = std::get_if<Game>(&loaded)) {
      std::optional<Report> report;
      attempt(
          std::string(game->file), std::optional(game->level),
          [&](Failure failure) { loaded = std::move(failure); },
          [&] { report = lint_map(std::move(*game), options_.analysis); });
      if (report) return std::move(*report);
    }
    return report_of(std::get<Failure>(loaded));
  }

  [[nodiscard]] Delivery prepared(Report report) const {
    Delivery delivery;
    attempt(
        std::string(report.file()), std::optional(report.level()),
        [&](const Failure& failure) { delivery = prepare_(report_of(failure)); },
        [&] { delivery = prepare_(std::move(report)); });
    return delivery;
  }

  void lint_apart(const Inputs& inputs, unsigned threads) {
    const std::vector<std::string>& names = inputs.names;
    const auto workers = static_cast<unsigned>(std::clamp<std::size_t>(names.size(), 1, threads));
    threads_of(options_.analysis) = threads / workers;
    // The run's last report waits for all others, to carry the warnings about the run as a whole.
    std::optional<Report> last;
    InOrder<std::vector<Delivery>> queue(
        workers, [&](const std::vector<Delivery>& held) { std::ranges::for_each(held, deliver); });
    for (std::size_t index = 0; index < names.size(); ++index) {
      queue.submit([&, index] {
        if (options_.progress) options_.progress(names[index], index + 1, names.size());
        std::vector<Delivery> held;
        const TakeLoaded take = [&](Loaded loaded) {
          std::optional<Report> report = analysed(std::move(loaded));
          if (inputs.has_folder && index + 1 == names.size()) std::swap(last, report);
          if (!report) return;
          Delivery delivery = prepared(std::move(*report));
          // A lone worker is the caller, and nothing is before it.
          workers == 1 ? deliver(delivery) : held.push_back(std::move(delivery));
        };
        attempt(names[index], {}, take,
                [&] { loader_.load_apart(loader_.open(names[index]), take); });
        return held;
      });
    }
    queue.drain();
    if (!last) return;
    if (Analysed* whole = Analysed::of(*last)) {
      for (const std::vector<Remark>& more : {inputs.warnings, loader_.unused_entries()})
        whole->game.warnings.insert(whole->game.warnings.end(), more.begin(), more.end());
    }
    deliver(prepared(std::move(*last)));
  }

  LintOptions options_;
  Loader loader_;
  Prepare prepare_;
};

std::vector<Report> lint_all(const std::vector<std::string>& paths, const LintOptions& options,
                             std::optional<std::string_view> bytes) {
  std::vector<Report> reports;
  const auto keep = [&](Report report) -> Delivery {
    return [&, report = std::move(report)]() mutable { reports.push_back(std::move(report)); };
  };
  Run(options, keep, bytes).lint(paths);
  return reports;
}

}  // namespace
}  // namespace detail

void lint_each(const std::vector<std::string>& paths, const LintOptions& options,
               const std::function<Delivery(Report)>& prepare) {
  detail::Run(options, prepare).lint(paths);
}

std::vector<Report> lint_files(const std::vector<std::string>& paths, const LintOptions& options) {
  return detail::lint_all(paths, options, std::nullopt);
}

std::vector<Report> lint_bytes(std::string_view bytes, const LintOptions& options) {
  return detail::lint_all({detail::kNoFile}, options, bytes);
}

Game read_world(const std::vector<std::string>& paths, const LintOptions& options) {
  LintOptions joined = options;
  joined.world = options.world.value_or(WorldOptions{});
  detail::Loader loader(detail::reading_for(joined));
  std::vector<detail::Loaded> all;
  detail::load_world(loader, paths, joined, detail::threads_of(joined.analysis),
                     [&](detail::Loaded loaded) { all.push_back(std::move(loaded)); });
  if (all.empty()) throw Error(detail::say::empty_world());
  if (Game* game = std::get_if<Game>(all.data())) return std::move(*game);
  throw Error(std::get<detail::Failure>(all.front()).error);
}

std::vector<std::string> find_maps(const std::vector<std::string>& paths,
                                   const ReadOptions& options) {
  return detail::Inputs(*detail::file_system_for(options), paths, options.format).names;
}

}  // namespace mazelint
