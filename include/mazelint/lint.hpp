#pragma once

// The front door: files or bytes in, a report for each map out. report.hpp words the reports.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <span>
#include "mazelint/finding.hpp"
#include "mazelint/fix.hpp"
#include "mazelint/read.hpp"
#include "mazelint/solve.hpp"

namespace mazelint {

class Report;

namespace detail {

struct Skipped {
  bool was_to_be_fixed = false;
};

struct Analysed {
  /// Null for a report with an error.
  static Analysed* of(Report& report);
  static const Analysed* of(const Report& report);

  Game game;
  std::variant<Skipped, CheckResult, SolveResult, FixResult> result;
  bool is_summary = false;
  std::vector<Remark> faults{};      ///< Those that count.
  std::vector<Doubt> doubts{};       ///< Those that the answer depends on.
  std::size_t allowed_findings = 0;  ///< Besides traps.
  bool is_unsolvable_allowed = false;
};

}  // namespace detail

/// One map with its result, warnings and notes, or else the error that stopped it.
class Report {
 public:
  explicit Report(detail::Analysed analysed) : content_(std::move(analysed)) {}
  /// An error without a file gets this one.
  Report(std::string file, std::optional<std::string> level, const Error& error);

  /// As it was given; `-` for bytes and standard input. For a world, its first path.
  [[nodiscard]] const std::string& file() const;
  [[nodiscard]] const std::optional<std::string>& level() const;
  [[nodiscard]] Conclusion conclusion() const;
  /// The same, but for a fix it is the verdict on the map as it came.
  [[nodiscard]] Conclusion verdict() const;
  /// Whether its result has only counts.
  [[nodiscard]] bool is_summary() const;
  /// Whether other maps come from the same file.
  [[nodiscard]] bool has_siblings() const;

  // Each is null where the report has none. There is either an error or a map.
  [[nodiscard]] const Error* error() const;
  [[nodiscard]] const Game* map() const;  ///< With all its warnings and notes.
  [[nodiscard]] const CheckResult* checked() const;
  [[nodiscard]] const SolveResult* solved() const;
  [[nodiscard]] const FixResult* fixed() const;
  /// That of a check or, for a fix, of the map as it came.
  [[nodiscard]] const CheckResult* check_result() const;

  /// Why a check fails, in the order of the text; empty if it is clean, skipped or unchecked.
  /// A summary has one finding that stands for all traps, and one for each kind of breach.
  /// A world has them as `findings_by_cause` does, with its faults and then the largest first.
  [[nodiscard]] std::vector<Finding> findings(bool as_summary = false) const;
  /// The same, but those with one cause are one, such as the traps along a ledge. It needs tiles.
  [[nodiscard]] std::vector<Finding> findings_by_cause(bool as_summary = false) const;
  /// What the answer depends on; empty unless it is unchecked. The results are then those of the
  /// likelier readings.
  [[nodiscard]] std::span<const Doubt> doubts() const;

 private:
  friend detail::Analysed;
  struct Failed {
    std::string file;
    std::optional<std::string> level;
    Error error;
  };
  template <class Wanted>
  [[nodiscard]] const Wanted* result() const;

  std::variant<detail::Analysed, Failed> content_;
};

using Analysis = std::variant<CheckOptions, SolveOptions, FixOptions>;

/// Hears of each file as work on it begins, on any thread. `number` counts from 1.
using Progress =
    std::function<void(const std::string& file, std::size_t number, std::size_t count)>;

struct LintOptions {
  /// What to do with each map. Its `threads` are shared among the files, and the config's
  /// deliberate traps are added to its `allow`.
  Analysis analysis{};
  /// For a check or a fix, `starts_as_goals` is always on.
  ReadOptions read{};
  Progress progress{};
  /// Takes all maps as one, under the config nearest to the first path, and gives one report; or
  /// else one for each map that cannot be read. Its addresses replace `read.starts` and
  /// `read.goals`, and `read.max_cells` is its limit. A path may also be a Tiled `.world` file.
  std::optional<WorldOptions> world{};
  /// A check takes all that it finds as known, in place of any baseline. See `baseline_lines`.
  bool record_baseline = false;
};

/// A report for each map of these files and folders, in order. `-` is standard input. A bad file or
/// level becomes a report with an error, and the others are still read.
/// A rule that no map uses is a doubt of each clean level, or else a warning of the last report.
/// Throws `Error` only for what `validate` refuses. All reports are held at once.
std::vector<Report> lint_files(const std::vector<std::string>& paths,
                               const LintOptions& options = {});

/// The same for a file's content, as if it lay in the working folder.
std::vector<Report> lint_bytes(std::string_view bytes, const LintOptions& options = {});

/// The same for a game that has been read, or made by hand. Throws `Error` as its analysis does.
Report lint_map(Game game, const Analysis& analysis = {});

/// What `lint_files` would analyse as a world. Throws `Error` for the first fault.
Game read_world(const std::vector<std::string>& paths, const LintOptions& options = {});

/// What is left to do with a report once those before it are done, such as printing it.
using Delivery = std::function<void()>;

/// `lint_files` for long runs, holding only a few files at a time. `prepare` gets each report on
/// the thread that made it, for slow work such as drawing; if it throws `Error`, it gets that as a
/// report instead. What it returns is called on the caller's thread, in input order.
/// Any other exception ends the run, and is thrown on.
void lint_each(const std::vector<std::string>& paths, const LintOptions& options,
               const std::function<Delivery(Report)>& prepare);

/// The files that linting these paths will open: a folder stands for the maps under it, sorted by
/// their bytes. One that has none, or cannot be listed, stays in the list and gets an error later.
/// What is excluded is left out. Throws `Error` as `validate` does.
std::vector<std::string> find_maps(const std::vector<std::string>& paths,
                                   const ReadOptions& options = {});

/// What is known of the game, as entries for a baseline that is to lie there.
std::vector<std::string> baseline_lines(const Game& game, const std::filesystem::path& baseline);
/// The whole file, from the entries of all games in any order.
std::string baseline_text(std::vector<std::string> lines);
/// Whether a text that begins so is one.
bool is_baseline(std::string_view head);

}  // namespace mazelint
