#include "commands.hpp"

#include <fmt/format.h>

#include "files.hpp"
#include "practice/cases.hpp"
#include "signals.hpp"

namespace mazelint::cli {
namespace {

using namespace detail;
namespace fs = std::filesystem;

/// The input comes first.
NamedFiles files_of(const TestInput& input, std::size_t number, bool is_package) {
  const fs::path folder = !is_package ? "" : input.is_sample ? "data/sample" : "data/secret";
  const auto name = [&](const char* ending) {
    return folder / fmt::format("{:02}.{}", number, ending);
  };
  NamedFiles files{{name("in"), text_of(input)},
                   {name(is_package ? "ans" : "out"), answer_to(input)}};
  // In English, as the statement is, so that a seed gives the same package in any locale.
  if (is_package) files.emplace_back(name("desc"), input.purpose.text() + "\n");
  return files;
}

/// All or none.
void write_together(const NamedFiles& files) {
  const DeferredSignals deferred;
  std::error_code ignored;
  std::vector<fs::path> added;
  try {
    for (const auto& [file, text] : files) {
      if (!fs::exists(fs::symlink_status(file, ignored))) added.push_back(file);
      write_file(file, text);
    }
  } catch (const Error&) {
    for (const fs::path& file : added) fs::remove(file, ignored);
    throw;
  }
}

void require_room(const fs::path& file, const std::string& text) {
  std::error_code ignored;
  if (fs::exists(file, ignored) &&
      (fs::file_size(file, ignored) != text.size() || content_of(file) != text))
    throw Error(say::suite_would_replace(file.generic_string()));
}

void remark_on_name(const fs::path& package, Console& console) {
  const std::string name = fs::canonical(package).filename().string();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
    console.note(say::package_name(name));
}

}  // namespace

void write_suite(const Settings& settings, Random& random, Console& console) {
  const fs::path top = settings.suite;
  const std::vector<TestInput> inputs = edge_cases(settings.problem, random);
  std::vector<NamedFiles> groups;
  std::string listing;
  for (const TestInput& input : inputs) {
    groups.push_back(files_of(input, groups.size() + 1, settings.is_package));
    listing +=
        fmt::format("{}: {}\n", printable((top / groups.back().front().first).generic_string()),
                    console.words(input.purpose));
  }
  if (settings.is_package) groups.push_back(package_files(settings.problem, random));
  for (NamedFiles& files : groups) {
    for (auto& [file, text] : files) {
      file = top / file;
      require_room(file, text);
    }
  }
  std::ranges::for_each(groups, write_together);
  console.print(listing);
  console.note(say::wrote_suite(inputs.size(), settings.suite));
  if (settings.is_package) remark_on_name(top, console);
}

}  // namespace mazelint::cli
