#include "stress/workplace.hpp"

#include <algorithm>
#include <cstdlib>

#include "files.hpp"
#include "settings.hpp"
#include "support/words.hpp"

namespace mazelint::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLongestScript = 1U << 16U;

}  // namespace

CommandLine with_whole_paths(CommandLine command) {
  for (std::string& word : command) {
    // A bare word may be a subcommand or a class, and the first is looked for on the PATH.
    const char* signs = &word == command.data() ? "/" : "/.";
    std::error_code ignored;
    if (word.find_first_of(signs) != std::string::npos && fs::exists(word, ignored))
      word = fs::absolute(word).string();
  }
  return command;
}

Workplace::Workplace() {
  std::string pattern = (fs::absolute(fs::temp_directory_path()) / "mazelint-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr)
    throw Failure("cannot make a folder for the solution: " +
                  std::generic_category().message(errno));
  top_ = pattern;
  fs::create_directory(for_runs());
}

Workplace::~Workplace() {
  std::error_code ignored;
  fs::remove_all(top_, ignored);
}

void Workplace::copy_files_named_in(std::string text) const {
  constexpr std::string_view kBetweenNames = "\t\r\n\"'`;|&<>()=:,";
  std::ranges::replace_if(
      text, [&](char letter) { return kBetweenNames.find(letter) != std::string_view::npos; }, ' ');
  for (const std::string_view word : detail::split(text, ' ')) {
    const fs::path file = fs::path(word).lexically_normal();
    std::error_code ignored;
    if (file.is_absolute() || !fs::is_regular_file(file, ignored) || *file.begin() == "..")
      continue;
    fs::create_directories((for_runs() / file).parent_path(), ignored);
    fs::copy_file(file, for_runs() / file, ignored);
  }
}

void Workplace::furnish_for(const CommandLine& command) const {
  std::error_code ignored;
  for (const std::string& word : command) {
    copy_files_named_in(word);
    if (fs::file_size(word, ignored) <= kLongestScript) copy_files_named_in(content_of(word));
  }
  for (const std::string& word : command) {
    if (word.find_first_of("/.") == std::string::npos && fs::is_directory(word, ignored))
      fs::copy(word, for_runs() / word,
               fs::copy_options::recursive | fs::copy_options::skip_existing |
                   fs::copy_options::skip_symlinks,
               ignored);
  }
  // Java and Python look for classes and modules in the working folder.
  for (const char* name : {"CLASSPATH", "PYTHONPATH"}) {
    const char* before = std::getenv(name);
    setenv(name,
           ((before != nullptr ? before + std::string(":") : "") + fs::current_path().string())
               .c_str(),
           1);
  }
  setenv("PYTHONDONTWRITEBYTECODE", "1", 1);
}

}  // namespace mazelint::cli
