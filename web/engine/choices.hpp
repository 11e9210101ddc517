#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "json.hpp"
#include "mazelint/report.hpp"

namespace mazelint::web {

/// How the page wants its files read, as the library's options and within the page's limits.
class Choices {
 public:
  Choices(const Json& reading, std::shared_ptr<const MemoryFiles> files);

  /// Those that the program would take from a folder; if there are none, all but configs and notes.
  [[nodiscard]] std::vector<std::string> map_files() const;
  /// What the program would be given for the chosen map: its file, or all that make the world.
  [[nodiscard]] std::vector<std::string> paths() const;
  /// The ends that were clicked hold for the chosen map or the world, and for no other map.
  [[nodiscard]] bool has_clicked_ends() const {
    return !options.read.starts.empty() || !options.read.goals.empty();
  }
  [[nodiscard]] Choices for_other_maps() const;
  /// With the limit that suits these files.
  [[nodiscard]] ReadOptions reading_for(const std::vector<std::string>& files) const;
  /// A report for each map of these files, or else one for the world. Bad options give an error
  /// too.
  void lint(const std::vector<std::string>& files, const std::function<void(Report)>& take) const;

  LintOptions options;
  std::string top;        ///< The folder that holds all files.
  std::string file;       ///< The chosen one.
  std::size_t level = 0;  ///< Which of its maps, from 0.
  std::vector<Edit> edits;

 private:
  Format if_ambiguous_ = Format::automatic;
};

}  // namespace mazelint::web
