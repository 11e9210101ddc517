#pragma once

// What the command line asks for, once it has been checked.

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "mazelint/report.hpp"
#include "practice/generate.hpp"
#include "practice/judge.hpp"

namespace mazelint::cli {

/// Exit statuses. Over several maps, the highest wins.
enum class Status : std::uint8_t { fine = 0, found = 1, failed = 2 };

/// A job that cannot be done for a reason other than a map: wrong flags, or a failed write.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class ColorChoice : std::uint8_t { automatic, always, never };

struct JudgeSettings {
  std::vector<std::string> files{"-"};
  detail::JudgeOptions judge{};
};

/// `check`, `solve` or `fix`, as `lint.analysis` says.
struct LintSettings {
  LintOptions lint{};
  std::vector<std::string> paths{"-"};
  std::size_t max_key_sets = CheckOptions{}.max_key_sets;
  std::uint64_t max_mebibytes = CheckOptions{}.max_memory >> 20U;
  unsigned threads = 0;
  bool json = false;
  bool summary = false;
  bool fail_on_warning = false;
  bool annotate = false;
  std::string picture{};
  std::string output{};
  Walks walks{};
  std::vector<View> show{};
  std::optional<Hand> trace{};
};

struct GenSettings {
  std::optional<detail::Problem> problem{};  ///< None for `gen maze`.
  std::optional<std::uint64_t> seed{};
  std::optional<detail::Size> size{};
  std::uint64_t cases = 1;
  double loops = 0;
  bool lattice = false;
  std::string suite{};
  bool is_package = false;  ///< The suite is laid out for Kattis and DOMjudge.
  std::optional<Verdict> want{};
  LintSettings drawing{};  ///< Only its picture and walks.
};

struct StressSettings {
  detail::Problem problem = detail::Problem::csp;
  std::string source{};  ///< Either this is given, or a command.
  std::vector<std::string> command{};
  std::optional<std::uint64_t> seed{};
  std::uint64_t runs = 300;
  double time_limit = 2;
  std::string save{};
};

/// `--help` or `--version`.
struct ShowText {
  std::string text;
};

struct Invocation {
  std::variant<ShowText, JudgeSettings, LintSettings, GenSettings, StressSettings> command;
  ColorChoice color = ColorChoice::automatic;
};

/// Throws `Failure` for a command line that makes no sense.
Invocation parse_arguments(std::vector<std::string> arguments);

}  // namespace mazelint::cli
