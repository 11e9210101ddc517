#include "stress/workplace.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "catalogue/program/stress.hpp"
#include "settings.hpp"
#include "system/system.hpp"

namespace mazelint::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostEntries = 2000;
constexpr std::uintmax_t kMostBytes = 64U << 20U;

/// On Windows, a path may name a root or a drive, and still be relative.
bool lies_outside(const fs::path& path) {
  std::error_code ignored;
  return path.has_root_path() ? fs::exists(path, ignored)
                              : !path.empty() && *path.lexically_normal().begin() == "..";
}

bool is_script(const std::string& file) {
  std::ifstream content(file);
  return content.get() == '#' && content.get() == '!';
}

/// Without the hidden ones, and only until there are `most` paths.
void add_entries(const fs::path& folder, std::size_t most, std::vector<fs::path>& paths) {
  std::error_code ignored;
  for (fs::directory_iterator entry(folder, ignored), end; entry != end && paths.size() < most;
       entry.increment(ignored)) {
    if (!entry->path().filename().string().starts_with('.')) paths.push_back(entry->path());
  }
}

}  // namespace

CommandLine for_the_copy(CommandLine command) {
  for (std::string& word : command) {
    const bool is_program =
        &word == command.data() && fs::path(word).has_parent_path() && !is_script(word);
    if (is_program || lies_outside(word)) word = fs::absolute(word).string();
  }
  return command;
}

Workplace::Workplace()
    : top_(make_private_folder((fs::absolute(fs::temp_directory_path()) / "mazelint-").string())) {
  if (top_.empty()) throw Error(say::no_workplace(detail::reason_for(errno)));
  fs::create_directory(for_runs());
}

Workplace::~Workplace() {
  std::error_code ignored;
  fs::remove_all(top_, ignored);
}

void Workplace::furnish_for(const CommandLine& command) const {
  std::error_code ignored;
  std::vector<fs::path> work;
  for (const fs::path word : for_the_copy(command)) {
    if (word.is_relative() && fs::exists(word, ignored)) work.push_back(word);
  }
  const std::size_t named = work.size();
  work.emplace_back(".");
  std::uintmax_t room = kMostBytes;
  // Breadth first, so that a large folder cannot crowd out the files beside it.
  for (std::size_t done = 0; done < work.size(); ++done) {
    const fs::path path = work[done];
    const fs::path copy = for_runs() / path;
    if (const std::uintmax_t size = fs::file_size(path, ignored);
        !ignored && (size <= room || done < named)) {
      fs::create_directories(copy.parent_path(), ignored);
      if (fs::copy_file(path, copy, ignored) && done >= named) room -= size;
      fs::last_write_time(copy, fs::last_write_time(path, ignored), ignored);
    } else if (fs::is_directory(path, ignored) && !fs::equivalent(path, top_, ignored)) {
      fs::create_directories(copy, ignored);
      add_entries(path, std::max(kMostEntries, done <= named ? work.size() + 10 * kMostEntries : 0),
                  work);
    }
  }
}

}  // namespace mazelint::cli
