#include "mazelint/lint.hpp"

#include <algorithm>

#include "lint/whole_world.hpp"
#include "support/in_order.hpp"
#include "support/tasks.hpp"

namespace mazelint {
namespace detail {
namespace {

unsigned& threads_of(LintOptions& options) {
  if (auto* fixing = std::get_if<FixOptions>(&options.analysis)) return fixing->check.threads;
  auto* solving = std::get_if<SolveOptions>(&options.analysis);
  return solving != nullptr ? solving->threads : std::get<CheckOptions>(options.analysis).threads;
}

using Prepare = std::function<Delivery(Report)>;

void deliver(const Delivery& delivery) {
  if (delivery) delivery();
}

Delivery prepared(const Prepare& prepare, Report report) {
  Delivery delivery;
  const Take take = [&](Report each) { delivery = prepare(std::move(each)); };
  attempt(std::string(report.file()), std::optional(report.level()), take,
          [&] { take(std::move(report)); });
  return delivery;
}

TakeMap analyser(const LintOptions& options, const Take& take) {
  return [&](Map map) {
    attempt(std::string(source_of(map).file), std::optional(map.level), take,
            [&] { take(lint_map(std::move(map), options.analysis)); });
  };
}

void lint_apart(Batch& batch, const std::vector<std::string>& paths, const Prepare& prepare) {
  LintOptions& options = batch.options;
  const Inputs inputs(*batch.files, paths, options.read.format);
  const std::vector<std::string>& names = inputs.names;
  const unsigned threads = resolve_threads(threads_of(options));
  const auto workers = static_cast<unsigned>(std::clamp<std::size_t>(names.size(), 1, threads));
  threads_of(options) = threads / workers;

  // The run's last report waits for all others, to carry the warnings about the run as a whole.
  std::optional<Report> last;
  InOrder<std::vector<Delivery>> queue(
      workers, [&](const std::vector<Delivery>& held) { std::ranges::for_each(held, deliver); });
  for (std::size_t index = 0; index < names.size(); ++index) {
    queue.submit([&, index] {
      if (options.progress) options.progress(names[index], index + 1, names.size());
      std::vector<Delivery> held;
      const Take take = [&](Report report) {
        if (inputs.has_folder && index + 1 == names.size()) {
          std::optional<Report> earlier = std::exchange(last, std::move(report));
          if (!earlier) return;
          report = std::move(*earlier);
        }
        Delivery delivery = prepared(prepare, std::move(report));
        // A lone worker is the caller, and nothing is before it.
        workers == 1 ? deliver(delivery) : held.push_back(std::move(delivery));
      };
      batch.read_file(names[index], analyser(options, take), take);
      return held;
    });
  }
  queue.drain();
  if (!last) return;
  if (Analysed* analysed = Analysed::of(*last)) {
    for (const std::vector<Remark>& more : {inputs.warnings, batch.audit_warnings()})
      analysed->map.warnings.insert(analysed->map.warnings.end(), more.begin(), more.end());
  }
  deliver(prepared(prepare, std::move(*last)));
}

std::vector<Report> lint_alone(Batch& batch) {
  std::vector<Report> reports;
  const Take take = [&](Report report) { reports.push_back(std::move(report)); };
  const TakeMap take_map = analyser(batch.options, take);
  batch.options.world ? read_world(batch, {kNoFile}, 1, take_map, take)
                      : batch.read_file(kNoFile, take_map, take);
  return reports;
}

}  // namespace
}  // namespace detail

void lint_each(const std::vector<std::string>& paths, const LintOptions& options,
               const std::function<Delivery(Report)>& prepare) {
  detail::Batch batch(options);
  if (!options.world) return detail::lint_apart(batch, paths, prepare);
  const detail::Take take = [&](Report report) {
    detail::deliver(detail::prepared(prepare, std::move(report)));
  };
  detail::read_world(batch, paths, detail::resolve_threads(detail::threads_of(batch.options)),
                     detail::analyser(batch.options, take), take);
}

std::vector<Report> lint_files(const std::vector<std::string>& paths, const LintOptions& options) {
  std::vector<Report> reports;
  lint_each(paths, options, [&](Report report) -> Delivery {
    return [&, report = std::move(report)]() mutable { reports.push_back(std::move(report)); };
  });
  return reports;
}

std::vector<Report> lint_bytes(std::string_view bytes, const LintOptions& options) {
  detail::Batch batch(options, bytes);
  return detail::lint_alone(batch);
}

Map read_world(const std::vector<std::string>& paths, const LintOptions& options) {
  LintOptions joined = options;
  joined.world = options.world.value_or(WorldOptions{});
  detail::Batch batch(std::move(joined));
  std::optional<Map> world;
  std::vector<Error> faults;
  detail::read_world(
      batch, paths, detail::resolve_threads(detail::threads_of(batch.options)),
      [&](Map map) { world = std::move(map); },
      [&](const Report& failure) { faults.push_back(*failure.error()); });
  if (world) return std::move(*world);
  throw faults.empty() ? Error(Code::no_map, "a world needs a map") : faults.front();
}

std::vector<std::string> find_maps(const std::vector<std::string>& paths,
                                   const ReadOptions& options) {
  return detail::Inputs(*detail::file_system_for(options), paths, options.format).names;
}

}  // namespace mazelint
