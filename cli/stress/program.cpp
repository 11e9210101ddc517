#include "stress/program.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <sstream>

#include "catalogue/program/stress.hpp"
#include "catalogue/program/windows.hpp"
#include "files.hpp"
#include "practice/diagnose.hpp"
#include "shell.hpp"
#include "support/words.hpp"
#include "system/system.hpp"

namespace mazelint::cli {
namespace {

namespace fs = std::filesystem;
using namespace detail;

constexpr double kSecondsToCompile = 120;

CommandLine operator+(CommandLine first, const CommandLine& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// A name that no program takes for a flag.
std::string as_argument(const std::string& file) {
  return file.starts_with('-') ? "./" + file : file;
}

/// javac wants a file to be named after its public class, which judges do not ask.
std::string public_class_in(std::string_view text) {
  for (const std::string_view line : split(text, '\n')) {
    std::istringstream words{std::string(line)};
    std::string word;
    if (!(words >> word) || word != "public") continue;
    while (words >> word && word == "final") continue;
    if (word == "class" && words >> word) return word.substr(0, word.find_first_of("{</"));
  }
  return "Main";
}

std::string main_class_under(const fs::path& folder) {
  std::string found;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const fs::path& file = entry.path();
    if (file.extension() != ".class" || (!found.empty() && file.stem() != "Main")) continue;
    // The two constants of `main(String[])`.
    const std::string bytes = content_of(file);
    if (bytes.find("\4main") != std::string::npos &&
        bytes.find("([Ljava/lang/String;)V") != std::string::npos)
      found = file.lexically_relative(folder).replace_extension().generic_string();
  }
  if (found.empty()) throw Error(say::no_main_method());
  std::ranges::replace(found, '/', '.');
  return found;
}

CommandLine compiler_for(bool is_cpp) {
  const char* chosen = std::getenv(is_cpp ? "CXX" : "CC");
  const char* usual = kOnWindows ? (is_cpp ? "g++" : "gcc") : (is_cpp ? "c++" : "cc");
  std::istringstream words(chosen != nullptr && *chosen != 0 ? chosen : usual);
  return {std::istream_iterator<std::string>(words), std::istream_iterator<std::string>()};
}

}  // namespace

bool is_source_file(const std::string& name) {
  constexpr std::array kEndings{".c", ".cpp", ".cc", ".cxx", ".java", ".py"};
  return std::ranges::count(kEndings, lowered(fs::path(name).extension().string())) > 0;
}

Program::Program(const Settings& settings, const Workplace& workplace, Runner& runner,
                 Console& console)
    : command(settings.solution),
      command_to_replay(command),
      source_(settings.source),
      runner_(runner),
      console_(console),
      folder_(workplace.for_builds()) {
  if (source_.empty()) return;
  if (std::error_code error; !fs::is_regular_file(source_, error) || !std::ifstream(source_))
    throw Error(
        say::cannot_read_source(source_, error ? reason_for(error) : say::no_readable_file()));

  console.set_activity(say::building(source_));
  const std::string ending = fs::path(source_).extension().string();
  if (lowered(ending) == ".java") {
    build_java();
  } else if (lowered(ending) == ".py") {
    check_python();
  } else {
    build_native(ending != ".c");  // As for compilers, a capital `.C` is C++.
  }
}

Trial Program::compile(const CommandLine& compiler, std::string_view input,
                       const fs::path& folder) {
  try {
    return runner_.run(compiler, input, kSecondsToCompile, folder);
  } catch (const CannotStart& failure) {
    throw Error(say::needed_for(failure.message(), source_));
  }
}

void Program::require(const Trial& compiled, const std::string& compiled_name) const {
  constexpr std::size_t kMostLines = 40;
  if (compiled.succeeded()) return;
  const std::string said = compiled.out + compiled.err;
  const std::vector<std::string_view> lines = judged_lines(trimmed(said));
  for (const std::string_view line : std::span(lines).first(std::min(lines.size(), kMostLines))) {
    const bool is_named = line.starts_with(compiled_name);
    console_.tell(printable_with_tabs(is_named
                                          ? source_ + std::string(line.substr(compiled_name.size()))
                                          : std::string(line)) +
                  "\n");
  }
  // A compiler quotes the lines that it refuses, and they may have any words.
  const bool blames_source = said.find(compiled_name + ":") != std::string::npos;
  if (!blames_source && compiled.ran_out_of_memory())
    throw Error(say::compiler_lacks_memory(source_));
  if (compiled.end != Trial::End::exited && compiled.end != Trial::End::flooded)
    throw Error(say::compiler_stopped(source_, compiled.failure(kSecondsToCompile)));
  throw Error(say::does_not_compile(source_));
}

void Program::build_native(bool is_cpp) {
  // Judges define this, and solutions use it to leave out their `freopen`.
  CommandLine compiler = compiler_for(is_cpp) + CommandLine{"-O1", "-g", "-DONLINE_JUDGE"};
  const std::string built = (folder_ / (kOnWindows ? "solution.exe" : "solution")).string();
  const std::string probe = (folder_ / (is_cpp ? "probe.cpp" : "probe.c")).string();
  const CommandLine sanitizers{"-fsanitize=address,undefined", "-fno-sanitize-recover=all"};
  // A leak is no fault on a judge. On Windows, none is looked for.
  const CommandLine launcher =
      kOnWindows ? CommandLine() : CommandLine{"env", "ASAN_OPTIONS=detect_leaks=0"};
  write_file(probe, "int main(void) { return 0; }\n");
  has_sanitizers = compile(compiler + sanitizers + CommandLine{probe, "-o", built}).succeeded() &&
                   compile(launcher + CommandLine{built}).succeeded();
  if (has_sanitizers) {
    compiler = compiler + sanitizers;
  } else {
    console_.note(say::no_sanitizers());
  }

  const std::string name = as_argument(source_);
  // MinGW cannot open a name that the system's code page lacks, so it gets the text instead.
  const bool is_piped =
      kOnWindows && std::ranges::any_of(name, [](char byte) { return (byte & 0x80) != 0; });
  const auto build = [&](const CommandLine& standard) {
    const CommandLine libraries = is_cpp ? CommandLine() : CommandLine{"-lm"};
    builds_to_replay = {compiler + standard + CommandLine{name} + libraries};
    const CommandLine output{"-w", "-o", built};
    if (!is_piped) return compile(builds_to_replay.front() + output);
    return compile(
        compiler + standard + CommandLine{"-x", is_cpp ? "c++" : "c", "-"} + libraries + output,
        content_of(source_), fs::absolute(source_).parent_path());
  };
  // The judges' compilers are old: they have `gets`, and leave `size` and `move` free as names.
  const Trial compiled = build({});
  const char* old = is_cpp ? "-std=gnu++98" : "-std=gnu89";
  if (!compiled.succeeded() && build({old}).succeeded()) {
    console_.note(say::compiles_only_with(old));
  } else {
    require(compiled, is_piped ? "<stdin>" : source_);
  }
  command = (has_sanitizers ? launcher : CommandLine()) + CommandLine{built};
  command_to_replay = command;
  command_to_replay.back() = kOnWindows ? "./a.exe" : "./a.out";
}

void Program::build_java() {
  std::string text = content_of(source_);
  if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
  const std::string copy = (folder_ / (public_class_in(text) + ".java")).string();
  write_file(copy, text);
  // Comments in another encoding then do no harm.
  const char* encoding = is_utf8(text) ? "UTF-8" : "ISO-8859-1";
  require(compile({"javac", "-nowarn", "-encoding", encoding, "-d", folder_.string(), copy}), copy);
  command = {"java", "-cp", folder_.string(), main_class_under(folder_)};
  const std::string kept = "java-build/" + fs::path(copy).filename().string();
  builds_to_replay = {{"install", "-D", "--", source_, kept}};
  if (shell_is_powershell())
    builds_to_replay = {{"mkdir", "-Force", "java-build"},
                        {"Copy-Item", "-LiteralPath", source_, kept}};
  builds_to_replay.push_back({"javac", "-encoding", encoding, "-d", "java-build", kept});
  command_to_replay = {"java", "-cp", "java-build", command.back()};
}

/// On Windows, Python's installer puts only `py` on the path, and `python` may be a stand-in that
/// opens Microsoft's shop.
CommandLine Program::find_python() {
  if (!kOnWindows) return {"python3"};
  for (const CommandLine& python : {CommandLine{"py", "-3"}, CommandLine{"python"}}) {
    try {
      if (runner_.run(python + CommandLine{"-c", "pass"}, "", kSecondsToCompile).succeeded())
        return python;
    } catch (const CannotStart&) {
      continue;
    }
  }
  throw Error(say::needed_for(say::cannot_start("python", say::not_on_path()), source_));
}

void Program::check_python() {
  const CommandLine python = find_python();
  command_to_replay = python + CommandLine{as_argument(source_)};
  // -B keeps it from leaving compiled modules beside the source.
  command = python + CommandLine{"-B", fs::absolute(source_).string()};
  const char* script =
      "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], "
      "'exec')";
  require(compile(python + CommandLine{"-c", script, command_to_replay.back()}), source_);
}

}  // namespace mazelint::cli
