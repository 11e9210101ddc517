// `check`, `solve` and `fix`.

#include <algorithm>
#include <cstdlib>

#include "commands.hpp"
#include "pictures.hpp"
#include "records.hpp"
#include "report/terminal/remarks.hpp"
#include "tally.hpp"

namespace mazelint::cli {
namespace {

namespace fs = std::filesystem;
using detail::RemarkDigest;

fs::path repository_root() {
  std::error_code ignored;
  const fs::path here = fs::current_path(ignored);
  for (fs::path folder = here; folder != folder.parent_path(); folder = folder.parent_path()) {
    if (fs::exists(folder / ".git", ignored)) return folder;
  }
  const char* workspace = std::getenv("GITHUB_WORKSPACE");
  return workspace != nullptr ? workspace : here;
}

Status status_of(const Report& report, bool fail_on_warning) {
  switch (report.conclusion()) {
    case Conclusion::failed:
    case Conclusion::skipped:
    case Conclusion::unchecked: return Status::failed;
    case Conclusion::broken:
    case Conclusion::traps:
    case Conclusion::unsolvable:
    case Conclusion::no_fix:
    case Conclusion::no_route: return Status::found;
    default:
      return fail_on_warning && !report.map()->warnings.empty() ? Status::found : Status::fine;
  }
}

bool wants_only_counts(const Settings& settings) {
  return settings.summary && settings.picture.empty() && settings.show.empty() && !settings.trace &&
         settings.sarif.empty();
}

template <class Options>
Options with_limits(Options options, const Settings& settings) {
  options.summary = wants_only_counts(settings);
  options.max_key_sets = settings.max_key_sets;
  options.max_memory = settings.max_mebibytes << 20U;
  options.threads = settings.threads;
  return options;
}

/// Thousands of long routes would take more memory than all else, and nobody reads them.
CheckOptions checking(const Settings& settings, bool prints_every_route) {
  constexpr std::uint64_t kMovesWorthShowing = 1U << 21U;
  CheckOptions options = with_limits(settings.check, settings);
  if (!prints_every_route) options.max_moves = kMovesWorthShowing;
  return options;
}

class LintCommand {
 public:
  LintCommand(const Settings& settings, Console& console, Status& status)
      : settings_(settings),
        console_(console),
        status_(status),
        files_(find_maps(settings.paths, settings.lint.read)),
        outputs_(files_.size() > 1 && !settings.lint.world),
        pictures_(settings, files_, outputs_, console.out_style().language),
        style_(console.out_style()) {
    if (!settings.output.empty() && (files_.size() > 1 || settings.lint.world))
      throw Error(say::output_takes_one_map());
    if (!settings.output.empty() && fs::path(settings.output).lexically_normal() ==
                                        fs::path(settings.picture).lexically_normal())
      throw Error(say::output_is_picture());
    style_.summary = settings.summary;
    style_.hint = say::try_fix();
    style_.show = settings.show;
    style_.trace = settings.trace;
    if (settings.annotate || !settings.sarif.empty()) style_.root = repository_root();
    require_room_for_records(settings);
  }

  void run(Analysis analysis, const Message& activity) {
    try {
      lint_each(settings_.paths, options(std::move(analysis), activity),
                [this](Report report) { return prepare(std::move(report)); });
    } catch (const ClosedPipe&) {
      // The maps that were never checked may have traps.
      if (status_ == Status::fine && has_more_maps_) status_ = Status::failed;
      throw;
    }
    console_.tell(remarks_.text(console_.err_style()));
    const auto fail = [&](const Error& error) {
      console_.tell(error);
      status_ = Status::failed;
    };
    try {
      if (const Message said = record_.write(settings_, outputs_); !said.empty())
        console_.note(said);
    } catch (const Error& error) {
      fail(error);
    }
    std::ranges::for_each(outputs_.finish(), fail);
    if (tally_.total() > 1 && !settings_.json && !settings_.lint.world)
      console_.print_line(tally_.in_words(style_.language), {}, detail::Ink::strong);
  }

 private:
  LintOptions options(Analysis analysis, const Message& activity) {
    LintOptions options = settings_.lint;
    options.analysis = std::move(analysis);
    options.read.keep_tiles =
        !wants_only_counts(settings_) &&
        (!settings_.json || !settings_.picture.empty() || !settings_.sarif.empty());
    options.record_baseline = !settings_.new_baseline.empty();
    options.read.keep_text = !settings_.output.empty();
    if (!(settings_.output + settings_.picture + settings_.sarif + settings_.new_baseline)
             .empty()) {
      for (const std::string& file : files_) outputs_.protect(file);
      options.read.on_use = [this](const fs::path& file) { outputs_.protect(file); };
    }
    options.progress = [this, activity](const std::string& file, std::size_t number,
                                        std::size_t count) {
      console_.begin_reading(
          file, count > 1 ? say::at_work_on_one_of(activity, number, count) : activity);
    };
    return options;
  }

  void write_output(const Report& report, const Print& print) const {
    if (settings_.json) return write_json(report, style_, print);
    write_result(report, style_, print);
    if (report.conclusion() == Conclusion::no_route && !settings_.summary)
      print("  " + console_.words(say::try_check()) + "\n");
    if (settings_.annotate) print(to_annotations(report, style_));
  }

  /// Returns why it could not be done, if so. The edits are worth showing all the same.
  [[nodiscard]] std::string write_fixed(const Report& report) {
    const FixResult* fixed = report.fixed();
    if (fixed == nullptr || !fixed->edits || settings_.output.empty()) return {};
    try {
      outputs_.write(settings_.output, rewritten(*report.map(), *fixed->edits), report.file());
      return {};
    } catch (const Error& error) {
      return diagnostics({report.file(), report.level(), error}, console_.err_style());
    }
  }

  /// Runs on any thread. A lone file's output is written as it is made, since it may be huge; that
  /// of several is made here, so that the threads share the work and the maze can go.
  Delivery prepare(Report report) {
    pictures_.write(report);
    const std::string unwritten = write_fixed(report);
    const bool is_alone = files_.size() == 1 || settings_.lint.world;
    const bool tells_all = report.error() != nullptr || (is_alone && !report.has_siblings());
    Delivery account =
        [this,
         status = unwritten.empty() ? status_of(report, settings_.fail_on_warning) : Status::failed,
         conclusion = report.conclusion(), record = Record(report, settings_, style_),
         has_more = !is_alone || report.has_siblings(),
         told = tells_all ? diagnostics(report, console_.err_style()) + unwritten : "",
         digest = tells_all ? RemarkDigest() : RemarkDigest(report, console_.err_style())] {
          status_ = std::max(status_, status);
          has_more_maps_ = has_more;
          tally_.add(conclusion);
          record_.add(record);
          remarks_.add(digest);
          console_.tell(told);
        };
    if (is_alone) {
      return [this, account = std::move(account), report = std::move(report)] {
        account();
        write_output(report, console_.printer());
      };
    }
    std::string output;
    write_output(report, [&](std::string_view piece) { output += piece; });
    return [this, account = std::move(account), output = std::move(output)] {
      account();
      console_.print(output);
    };
  }

  const Settings& settings_;
  Console& console_;
  Status& status_;
  std::vector<std::string> files_;
  Outputs outputs_;
  Pictures pictures_;
  ReportOptions style_;
  bool has_more_maps_ = true;
  Tally tally_;
  Record record_;
  RemarkDigest remarks_;
};

}  // namespace

void run_check(const Settings& settings, Console& console, Status& status) {
  LintCommand(settings, console, status)
      .run(checking(settings, settings.json || settings.check.max_traps != 0), say::checking());
}

void run_solve(const Settings& settings, Console& console, Status& status) {
  LintCommand(settings, console, status).run(with_limits(settings.solve, settings), say::solving());
}

void run_fix(const Settings& settings, Console& console, Status& status) {
  FixOptions fix = settings.fix;
  fix.check = checking(settings, false);
  if (settings.summary || settings.json) fix.max_explained = 0;
  LintCommand(settings, console, status).run(fix, say::fixing());
}

}  // namespace mazelint::cli
