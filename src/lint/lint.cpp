#include "mazelint/lint.hpp"

#include <deque>

#include "catalogue/doubts.hpp"
#include "game/loader.hpp"
#include "lint/known.hpp"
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

ReadOptions reading_for(LintOptions options) {
  ReadOptions read = options.read;
  read.threads = threads_of(options.analysis);
  if (!std::holds_alternative<SolveOptions>(options.analysis)) read.starts_as_goals = true;
  if (std::holds_alternative<FixOptions>(options.analysis) || options.world) read.keep_tiles = true;
  if (!std::holds_alternative<CheckOptions>(options.analysis) || options.record_baseline)
    read.baseline = "";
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
      : options_(options),
        loader_(std::make_shared<Loader>(reading_for(options), bytes)),
        prepare_(std::move(prepare)) {}

  void lint(const std::vector<std::string>& paths) {
    const unsigned threads = resolve_threads(threads_of(options_.analysis));
    if (!options_.world) return lint_apart(paths, threads);
    load_world(*loader_, paths, options_, threads,
               [&](Loaded loaded) { deliver(prepared(analysed(std::move(loaded)))); });
  }

 private:
  [[nodiscard]] Report analysed(Loaded loaded) const {
    if (Game* game = std::get_if<Game>(&loaded)) {
      std::optional<Report> report;
      attempt(
          std::string(game->file), std::optional(game->level),
          [&](Failure failure) { loaded = std::move(failure); },
          [&] {
            const auto* checking = std::get_if<CheckOptions>(&options_.analysis);
            if (options_.record_baseline && checking != nullptr)
              game->known = all_that_is_found(*game, *checking);
            report = lint_map(std::move(*game), options_.analysis);
          });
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

  void lint_apart(const std::vector<std::string>& paths, unsigned threads) {
    const Inputs inputs = loader_->inputs_of(paths);
    const std::vector<std::string>& names = inputs.names;
    const auto workers = static_cast<unsigned>(std::clamp<std::size_t>(names.size(), 1, threads));
    threads_of(options_.analysis) = threads / workers;
    using Held = std::vector<std::variant<Delivery, Report>>;
    InOrder<Held> queue(workers, [&](Held held) {
      for (auto& each : held) pass_on(std::move(each));
    });
    for (std::size_t index = 0; index < names.size(); ++index) {
      queue.submit([&, index] {
        if (options_.progress) options_.progress(names[index], index + 1, names.size());
        Held held;
        const TakeLoaded take = [&](Loaded loaded) {
          Report report = analysed(std::move(loaded));
          const bool may_wait =
              (index + 1 == names.size() && (inputs.has_folder || !report.has_siblings())) ||
              loader_->audit.has_idle_rules();
          may_wait ? void(held.emplace_back(std::move(report)))
                   : void(held.emplace_back(prepared(std::move(report))));
          // A lone worker is the caller, and nothing is before it.
          if (workers == 1) pass_on(std::move(std::exchange(held, {}).front()));
        };
        attempt(names[index], {}, take, [&] {
          loader_->is_project(names[index])
              ? take(load_project(*loader_, names[index], {}, threads_of(options_.analysis)))
              : loader_->load_apart(loader_->open(names[index]), take);
        });
        return held;
      });
    }
    queue.drain();
    if (!has_reports_ && !paths.empty())
      return deliver(prepared({paths.front(), {}, Error(say::all_excluded())}));
    add_unused(loader_->audit.unused(inputs.has_folder));
    while (!waiting_.empty()) deliver_first();
  }

  /// The latest report always waits, since it may be the last.
  void pass_on(std::variant<Delivery, Report> next) {
    has_reports_ = true;
    waiting_.push_back(std::move(next));
    while (!waiting_.empty()) {
      const Report* first = std::get_if<Report>(&waiting_.front());
      if (first != nullptr && (waiting_.size() == 1 || loader_->audit.has_idle_rules())) return;
      deliver_first();
    }
  }

  void deliver_first() {
    std::variant<Delivery, Report> first = std::move(waiting_.front());
    waiting_.pop_front();
    Report* report = std::get_if<Report>(&first);
    deliver(report != nullptr ? prepared(std::move(*report)) : std::get<Delivery>(first));
  }

  void add_unused(const Audit::Unused& unused) {
    Analysed* last = nullptr;
    std::set<Place> told;
    for (auto& each : waiting_) {
      Report* report = std::get_if<Report>(&each);
      if (report == nullptr || report->map() == nullptr) continue;
      last = Analysed::of(*report);
      const Conclusion verdict = report->verdict();
      if (report->solved() != nullptr ||
          (verdict != Conclusion::clean && verdict != Conclusion::unchecked))
        continue;
      for (const Doubt& doubt : unused.rules) {
        if (doubt.remark.place.file == last->game.config)
          told.insert(last->doubts.emplace_back(doubt).remark.place);
      }
    }
    if (last == nullptr) return;
    for (const Doubt& doubt : unused.rules) {
      if (!told.contains(doubt.remark.place)) last->game.warnings.push_back(doubt.remark);
    }
    last->game.warnings.insert(last->game.warnings.end(), unused.allowances.begin(),
                               unused.allowances.end());
  }

  LintOptions options_;
  std::shared_ptr<Loader> loader_;
  Prepare prepare_;
  bool has_reports_ = false;
  /// What waits, in order, until it is known whether every rule has a use.
  std::deque<std::variant<Delivery, Report>> waiting_;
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
  const auto loader = std::make_shared<detail::Loader>(detail::reading_for(joined));
  std::vector<detail::Loaded> all;
  detail::load_world(*loader, paths, joined, detail::threads_of(joined.analysis),
                     [&](detail::Loaded loaded) { all.push_back(std::move(loaded)); });
  if (all.empty()) throw Error(detail::say::empty_world());
  if (Game* game = std::get_if<Game>(all.data())) return std::move(*game);
  throw Error(std::get<detail::Failure>(all.front()).error);
}

std::vector<std::string> find_maps(const std::vector<std::string>& paths,
                                   const ReadOptions& options) {
  return detail::Loader(options).inputs_of(paths).names;
}

}  // namespace mazelint
