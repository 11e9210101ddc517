#pragma once

// What the command line asks for, once it has been checked.

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "catalogue/program/commands.hpp"
#include "mazelint/report.hpp"
#include "practice/generate.hpp"

namespace mazelint::cli {

/// Exit statuses. Over several maps, the highest wins.
enum class Status : std::uint8_t { fine = 0, found = 1, failed = 2 };

namespace say = detail::say;

/// Ends the whole run, where an `Error` would be taken for a fault of the map in hand.
class Failure : public std::exception {
 public:
  explicit Failure(Message message, std::vector<Advice> advice = {})
      : message_(std::move(message)), advice_(std::move(advice)) {}
  [[nodiscard]] Error error() const { return Error(message_, {}, advice_); }

 private:
  Message message_;
  std::vector<Advice> advice_;
};

/// A command line that makes no sense.
class UsageError : public Failure {
 public:
  using Failure::Failure;
};

enum class ColorChoice : std::uint8_t { automatic, always, never };

/// parse/flags.cpp says which flag sets each member, and for which commands.
struct Settings {
  ColorChoice color = ColorChoice::automatic;
  std::vector<std::string> paths{};
  unsigned threads = 0;
  std::string picture{};
  Walks walks{};

  // check, solve and fix
  LintOptions lint{};  ///< Without its analysis, which is one of the next three.
  CheckOptions check{};
  SolveOptions solve{};
  FixOptions fix{};
  std::size_t max_key_sets = check.max_key_sets;
  std::uint64_t max_mebibytes = check.max_memory >> 20U;
  bool json = false;
  bool summary = false;
  bool fail_on_warning = false;
  bool annotate = false;
  std::string sarif{};
  std::string new_baseline{};
  std::string output{};
  std::vector<View> show{};
  std::optional<Hand> trace{};

  // init and explain
  std::string folder = ".";
  std::string code{};

  // judge, gen and stress
  detail::Problem problem = detail::Problem::csp;
  std::optional<std::uint64_t> seed{};
  bool mark = false;
  bool strict = false;

  // gen
  bool is_bare_maze = false;  ///< As for POJ, but without the lines of numbers.
  std::optional<detail::Size> size{};
  std::uint64_t cases = 1;
  double loops = 0;
  bool is_lattice = false;
  std::optional<Verdict> want{};
  std::string suite{};
  bool is_package = false;  ///< The suite is laid out for Kattis and DOMjudge.

  // stress
  std::string source{};  ///< Either this is given, or the words that run the solution.
  std::vector<std::string> solution{};
  std::uint64_t runs = 300;
  double time_limit = 2;
  std::string save{};
};

}  // namespace mazelint::cli
