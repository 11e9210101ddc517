#include "batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "analysis/tasks.hpp"
#include "configs.hpp"
#include "files.hpp"
#include "in_order.hpp"
#include "maze/words.hpp"
#include "read/folder.hpp"
#include "read/reading.hpp"
#include "report/json.hpp"
#include "report/remarks.hpp"

namespace mazelint::cli {
namespace {

using namespace detail;
namespace fs = std::filesystem;

constexpr std::string_view kFailed = "failed";

/// What came of one file. Its output is held back if other files come before it.
struct FileReport {
  struct Piece {
    bool is_error = false;
    std::string text;
  };
  std::vector<Piece> held;
  Status status = Status::fine;
  Tally tally;
  RemarkDigest remarks;
};

fs::path repository_root() {
  std::error_code ignored;
  const fs::path here = fs::current_path(ignored);
  for (fs::path folder = here; folder != folder.parent_path(); folder = folder.parent_path()) {
    if (fs::exists(folder / ".git", ignored)) return folder;
  }
  const char* workspace = std::getenv("GITHUB_WORKSPACE");
  return workspace != nullptr ? workspace : here;
}

/// A folder without maps stays in the list, so that it is reported in its turn.
std::vector<std::string> list_files(const MapSettings& settings) {
  if (settings.files.empty()) return {"-"};
  if (std::ranges::count(settings.files, "-") > 1)
    throw Failure("standard input, '-', can be read only once");
  std::vector<std::string> files;
  for (const std::string& name : settings.files) {
    std::error_code ignored;
    std::vector<fs::path> maps;
    if (name != "-" && fs::is_directory(name, ignored))
      maps = find_maps(name, settings.read.format);
    if (maps.empty()) files.push_back(name);
    files.insert(files.end(), maps.begin(), maps.end());
  }
  return files;
}

void refuse_folder(const std::string& name) {
  std::error_code error;
  if (name == "-" || !fs::is_directory(name, error)) return;
  const fs::directory_iterator listing(name, error);
  if (error) throw Error("cannot-read", "cannot list the folder: " + error.message());
  throw Error("no-map",
              "found no map in this folder; only .tmx .tmj .ldtk .json .maz .num .map and .maze "
              "files are taken without --format");
}

class Batch {
 public:
  Batch(const MapSettings& settings, const MapCommand& command, Console& console, Status& status)
      : settings_(settings),
        command_(command),
        console_(console),
        status_(status),
        files_(list_files(settings)),
        threads_(resolve_threads(settings.threads)),
        workers_(static_cast<unsigned>(std::min<std::size_t>(threads_, files_.size()))),
        configs_(settings),
        pictures_(settings.picture, files_) {
    if (settings.annotate) annotator_.emplace(repository_root());
  }

  Tally run() && {
    InOrder<FileReport> queue(workers_, [&](const FileReport& report) { deliver(report); });
    for (std::size_t index = 0; index < files_.size(); ++index) {
      queue.submit([this, index] { return process(index); });
    }
    queue.drain();
    console_.tell(remarks_.text(console_.err_style()));
    print_summary();
    return std::move(tally_);
  }

 private:
  void emit(FileReport& report, bool is_error, std::string_view text) {
    if (workers_ > 1) {
      if (report.held.empty() || report.held.back().is_error != is_error)
        report.held.push_back({is_error, {}});
      report.held.back().text += text;
      return;
    }
    status_ = std::max(status_, report.status);
    is_error ? console_.tell(text) : console_.print(text);
  }

  void deliver(const FileReport& report) {
    status_ = std::max(status_, report.status);
    for (const auto& [is_error, text] : report.held)
      is_error ? console_.tell(text) : console_.print(text);
    for (const auto& [word, count] : report.tally) tally_[word] += count;
    remarks_.add(report.remarks);
  }

  void fail(FileReport& report, const std::string& file, const std::optional<std::string>& level,
            const Error& fault) {
    Place place = fault.place();
    if (place.file.empty()) place.file = file;
    const Error error(fault.code(), fault.what(), place);
    report.status = Status::failed;
    ++report.tally[kFailed];
    emit(report, true,
         diagnostic(console_.err_style(), heading(place, level), Ink::bad, "error", error.what()));
    if (settings_.json) emit(report, false, error_json(file, level, error));
    if (annotator_) emit(report, false, annotator_->error(level, error));
  }

  /// A fault of one map or file does not stop the others.
  template <class Step>
  void attempt(FileReport& report, const std::string& file, const std::optional<std::string>& level,
               Step step) {
    try {
      step();
    } catch (const Error& error) {
      fail(report, file, level, error);
    } catch (const std::bad_alloc&) {
      fail(report, file, level, Error("out-of-memory", "out of memory"));
    }
  }

  void process_map(FileReport& report, Map& map, const MapContext& context) {
    const MapOutcome outcome = command_.analyse(map, context);
    if (outcome.draw) pictures_.write(map, outcome.draw);
    const bool warned = settings_.fail_on_warning && !map.warnings.empty();
    report.status =
        std::max({report.status, outcome.status, warned ? Status::found : Status::fine});
    ++report.tally[outcome.tally];
    if (files_.size() == 1 && !map.source->has_siblings) {
      emit(report, true, remark_lines(map, console_.err_style()));
    } else {
      report.remarks.add(map);
    }
    outcome.report([&](std::string_view text) { emit(report, false, text); });
    if (annotator_) emit(report, false, annotator_->warnings(map));
  }

  FileReport process(std::size_t index) {
    FileReport report;
    const std::string& file = files_[index];
    attempt(report, file, {}, [&] {
      refuse_folder(file);
      const std::string count =
          files_.size() > 1 ? fmt::format(" {} of {},", index + 1, files_.size()) : "";
      Input input = open_input(file, console_, std::string(command_.activity) + count);
      const Configs::Found& found = configs_.for_folder(input.folder());
      const MapContext context{threads_ / workers_, console_.out_style(), found.file, annotator_};
      read_maps(input, {settings_.read, found.config, command_.counts_only},
                {[&](Map map) {
                   attempt(report, file, map.level, [&] { process_map(report, map, context); });
                 },
                 [&](const std::optional<std::string>& level, const Error& error) {
                   fail(report, file, level, error);
                 }});
    });
    return report;
  }

  void print_summary() {
    std::uint64_t maps = 0;
    std::vector<std::string> parts;
    for (const auto& [word, count] : tally_) {
      maps += count;
      parts.push_back(fmt::format("{} {}", count, word));
    }
    if (maps < 2 || settings_.json) return;
    console_.print(console_.out_style().paint(
                       Ink::strong, fmt::format("{} maps: {}", maps, joined(parts, ", "))) +
                   "\n");
  }

  const MapSettings& settings_;
  const MapCommand& command_;
  Console& console_;
  Status& status_;
  std::vector<std::string> files_;
  unsigned threads_;
  unsigned workers_;
  Configs configs_;
  Pictures pictures_;
  std::optional<Annotator> annotator_;
  Tally tally_;
  RemarkDigest remarks_;
};

}  // namespace

Tally run_batch(const MapSettings& settings, const MapCommand& command, Console& console,
                Status& status) {
  return Batch(settings, command, console, status).run();
}

}  // namespace mazelint::cli
