#pragma once

#include <string>
#include <string_view>

#include "settings.hpp"

namespace mazelint::cli {

/// The beginning and the end of what a solution has printed.
struct Captured {
  static constexpr std::size_t kMostOutput = std::size_t{1} << 20U;
  static constexpr std::size_t kMostErrors = 1U << 14U;

  explicit Captured(std::size_t most) : limit(most) {}
  virtual ~Captured() = default;
  Captured(const Captured&) = delete;

  /// Adds what is waiting in its pipe. False if nothing was.
  virtual bool take() = 0;
  void add(std::string_view more);
  [[nodiscard]] bool is_full() const { return total >= limit; }

  std::size_t limit;
  std::size_t total = 0;
  std::string text;
};

/// How one run of a solution went.
struct Trial {
  enum class End : std::uint8_t { exited, killed, timed_out, flooded };

  End end = End::exited;
  int code = 0;  ///< The exit status, or the system's number for a crash.
  std::string out{};
  std::string err{};  ///< Its beginning and its end, if it is long.
  double seconds = 0;
  double busy_seconds = 0;  ///< Those on a processor.

  /// Takes what the solution printed, once it has ended.
  void finish(Captured& output, Captured& errors);
  [[nodiscard]] bool said(std::string_view text) const {
    return err.find(text) != std::string::npos;
  }
  /// How it ended, if it did not succeed.
  [[nodiscard]] Message failure(double time_limit) const;
  /// As compilers, Java, Python and the sanitizers say it.
  [[nodiscard]] bool ran_out_of_memory() const;
  [[nodiscard]] bool succeeded() const { return end == End::exited && code == 0; }

 private:
  /// Beside the system's `Runner`.
  [[nodiscard]] Message crash() const;
};

}  // namespace mazelint::cli
