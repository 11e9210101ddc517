#pragma once

// Reports as JSON, terminal text, annotations and pictures. Nothing here searches or prints.

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazelint/draw.hpp"
#include "mazelint/lint.hpp"

namespace mazelint {

/// A finding or an edit in words.
struct Explanation {
  Message headline{};            ///< "1 cell at [4, 4] has no way back to the goal"
  Message cause{};               ///< "moving down from [4, 3] cannot be undone". It may be empty.
  std::vector<Message> notes{};  ///< The route, what was lost on it, and what is to blame.
};

/// For one of `report.findings()`.
Explanation explain(const Report& report, const Finding& finding);
/// Its headline and cause as one sentence, in far less time.
Message message_of(const Report& report, const Finding& finding);
/// For one of the report's edits. Only the first `FixOptions::max_explained` have notes.
Explanation explain(const Report& report, const Edit& edit);

/// What comes of a choice, and how to take it. Its lines for the config belong under this.
Message how_to_choose(const Report& report, const Choice& choice, const Wording& wording = {});

struct VerdictWords {
  Message word{};      ///< "clean, taking 1 door as open"
  Message sentence{};  ///< "no trap in 12 reachable cells"
  Message note{};      ///< Names the maps that cannot be reached, if there are any.
};

/// How a check or a fix came out. All are empty for an error, and for a solution without doubts.
VerdictWords verdict_of(const Report& report);

struct ReportOptions {
  bool summary = false;  ///< Only verdicts and counts, even if the report has more.
  Wording wording{};
  Language language = Language::english;
  bool color = false;  ///< Text gets a terminal's escapes.
  int columns = 100;   ///< With `rows`, the room for a whole map in text.
  int rows = 100;
  std::vector<View> show{};     ///< Before the rest of the text. The floods need a full result.
  std::optional<Hand> trace{};  ///< Each step of this follower, before the text of a solution.
  /// If not empty, annotations and SARIF give paths from this folder, the top of the repository.
  std::filesystem::path root{};
  Message hint{};  ///< If not empty, a last note under a map's first finding.
};

/// One line, in ASCII. docs/json.md has the fields.
std::string to_json(const Report& report, const ReportOptions& options = {});

/// Lines for a terminal: `diagnostics`, then what `write_result` writes. Names from files cannot
/// steer the terminal.
std::string to_text(const Report& report, const ReportOptions& options = {});

/// The part of the text that belongs on standard error: the error, or the notes, warnings and
/// doubts.
std::string diagnostics(const Report& report, const ReportOptions& options = {});

/// Takes text piece by piece, so that a long one need not be held.
using Print = std::function<void(std::string_view)>;

/// `to_json`, piece by piece.
void write_json(const Report& report, const ReportOptions& options, const Print& print);

/// The rest of the text: findings and the verdict, or the three walks.
void write_result(const Report& report, const ReportOptions& options, const Print& print);

/// GitHub Actions workflow commands, which show findings beside the files of a pull request.
std::string to_annotations(const Report& report, const ReportOptions& options = {});

namespace detail {
/// Something that a CI service shows beside a file.
struct Notice {
  bool is_error = true;
  Place place;  ///< From `ReportOptions::root`, if that is set. Standard input has no file.
  Code code = Code::none;
  std::string text;
  std::string address{};  ///< Of its cell, if it has one.
};
}  // namespace detail

/// A log in SARIF 2.1.0, which holds what annotations do.
class Sarif {
 public:
  Sarif() = default;
  explicit Sarif(const Report& report, const ReportOptions& options = {});

  void add(const Sarif& more);
  /// `version` is that of the program.
  [[nodiscard]] std::string text(std::string_view version) const;

 private:
  std::vector<detail::Notice> notices_;
  bool has_failure_ = false;
};

/// What the code means, with an example and the usual remedy. Its first line is a whole sentence.
std::string_view help_for(Code code, Language language = {});

/// As for a maze, but `DrawOptions::art` can be used. An empty `CheckResult` shows the game alone.
std::string draw(const Game& game, AnyResult result, const DrawOptions& options = {});

/// A map as its editor or its picture shows it.
struct Artwork {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba{};  ///< In rows from the top.
  PixelFrame frame{};                ///< Where the map's own cells lie in it.
};

/// For a game's own tools to draw on. None unless the map has art, and was read with `keep_art`.
/// Large art is scaled down to about 4,000 pixels a side.
std::optional<Artwork> artwork_of(const Game& game, std::size_t map);

/// The picture of the report's result. Empty for a map that failed or was skipped.
std::optional<std::string> draw(const Report& report, const DrawOptions& options = {});

}  // namespace mazelint
