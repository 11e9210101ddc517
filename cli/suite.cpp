#include "commands.hpp"

#include <fmt/format.h>

#include "files.hpp"
#include "practice/cases.hpp"
#include "signals.hpp"

namespace mazelint::cli {
namespace {

using namespace detail;
namespace fs = std::filesystem;

/// Names with their contents. The input comes first.
using Case = std::vector<std::pair<fs::path, std::string>>;

Case files_of(const TestInput& input, std::size_t number, const Settings& settings) {
  fs::path folder = settings.suite;
  if (settings.is_package) folder /= input.is_sample ? "data/sample" : "data/secret";
  const auto name = [&](const char* ending) {
    return folder / fmt::format("{:02}.{}", number, ending);
  };
  Case files{{name("in"), text_of(input)},
             {name(settings.is_package ? "ans" : "out"), answer_to(input)}};
  if (settings.is_package) files.emplace_back(name("desc"), input.purpose + "\n");
  return files;
}

/// All or none.
void write_case(const Case& files) {
  const DeferredSignals deferred;
  std::error_code ignored;
  std::vector<fs::path> added;
  try {
    for (const auto& [file, text] : files) {
      if (!fs::exists(fs::symlink_status(file, ignored))) added.push_back(file);
      write_file(file, text);
    }
  } catch (const Failure&) {
    for (const fs::path& file : added) fs::remove(file, ignored);
    throw;
  }
}

}  // namespace

void write_suite(const Settings& settings, Random& random, Console& console) {
  std::vector<Case> cases;
  std::string listing;
  for (const TestInput& input : edge_cases(settings.problem, random)) {
    const Case& files = cases.emplace_back(files_of(input, cases.size() + 1, settings));
    listing += fmt::format("{}: {}\n", printable(files.front().first.string()), input.purpose);
    for (const auto& [file, text] : files) {
      std::error_code ignored;
      if (fs::exists(file, ignored) &&
          (fs::file_size(file, ignored) != text.size() || content_of(file) != text))
        throw Failure(
            fmt::format("'{}' exists and would be lost; choose an empty folder", file.string()));
    }
  }
  for (const Case& files : cases) write_case(files);
  console.print(listing);
  console.tell(Ink::route, "note",
               fmt::format("wrote {} tests to {}", cases.size(), settings.suite));
}

}  // namespace mazelint::cli
