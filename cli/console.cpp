#include "console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>

#include "catalogue/terminal.hpp"
#include "parse/table.hpp"
#include "shell.hpp"
#include "support/words.hpp"
#include "system/system.hpp"

namespace mazelint::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kFlushAt = std::size_t{1} << 16U;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(int descriptor) {
  return terminal_at(descriptor) && environment("TERM") != "dumb";
}

/// The flag that sets an option, with its values or a hint at their form: `--start X,Y`.
std::string flag_for(const Advice& advice) {
  const Flag* flag =
      find_flag([&](const Flag& each) { return each.rules.option == advice.option; });
  if (flag == nullptr) throw std::logic_error("advice names an option that has no flag");
  const std::string name(flag->name);
  if (advice.values.empty())
    return flag->rules.advice_shows_value ? name + " " + flag->value.shown : name;
  std::vector<std::string> uses;
  uses.reserve(advice.values.size());
  for (const std::string& value : advice.values)
    uses.push_back(name + " " + shell_word(value, "=,:"));
  return detail::joined(uses, " ");
}

ReportOptions style_of(int descriptor, Language language) {
  ReportOptions style{.wording = flag_for, .language = language};
  style.color = is_terminal(descriptor) && environment("NO_COLOR").empty();
  if (const auto size = terminal_at(descriptor); size && size->columns > 0) {
    style.columns = size->columns;
    style.rows = std::max(size->rows, 50);  // A little scrolling does no harm; wrapping does.
  }
  return style;
}

}  // namespace

Console::Console(Language language)
    : out_style_(style_of(STDOUT_FILENO, language)),
      err_style_(style_of(STDERR_FILENO, language)),
      out_is_terminal_(is_terminal(STDOUT_FILENO)),
      err_is_terminal_(is_terminal(STDERR_FILENO)) {
  if (err_is_terminal_)
    ticker_ = std::jthread([this](const std::stop_token& stop) { show_progress(stop); });
}

Console::~Console() {
  ticker_ = {};
  write_pending();
  erase_progress();
}

void Console::choose_color(ColorChoice choice) {
  if (choice != ColorChoice::automatic)
    out_style_.color = err_style_.color = choice == ColorChoice::always;
}

void Console::write_pending() {
  if (pending_.empty()) return;
  erase_progress();
  if (write_error_ == 0) write_error_ = write_all(STDOUT_FILENO, pending_);
  pending_.clear();
}

void Console::print(std::string_view text) {
  for (; !text.empty(); flush()) {
    const std::scoped_lock lock(mutex_);
    const std::string_view piece = out_is_terminal_ ? text : text.substr(0, 4 * kFlushAt);
    pending_ += piece;
    text.remove_prefix(piece.size());
    if (pending_.size() < kFlushAt && !out_is_terminal_) return;
  }
}

void Console::print_line(const Message& message, std::string_view indent, detail::Ink ink) {
  print(std::string(indent) + paint(ink, detail::printable(words(message))) + "\n");
}

void Console::flush() {
  const std::scoped_lock lock(mutex_);
  write_pending();
  if (write_error_ == EPIPE) throw ClosedPipe();
  if (write_error_ != 0) throw Failure(say::cannot_print(detail::reason_for(write_error_)));
}

void Console::tell(std::string_view text) {
  if (text.empty()) return;
  const std::scoped_lock lock(mutex_);
  write_pending();
  erase_progress();
  write_all(STDERR_FILENO, text);
}

void Console::note(const Message& message) {
  tell(detail::diagnostic({err_style_.color}, "mazelint", detail::Ink::route, words(say::note()),
                          words(message)));
}

void Console::tell(const Error& error) {
  tell(diagnostics({"mazelint", std::nullopt, error}, err_style_));
}

void Console::set_activity(const Message& activity) {
  if (!err_is_terminal_) return;
  const std::scoped_lock lock(mutex_);
  activity_ = detail::printable(words(activity));
}

void Console::begin_reading(const std::string& file, const Message& activity) {
  if (file == "-" && terminal_at(STDIN_FILENO)) {
    note(say::reading_keyboard());
  } else {
    set_activity(file == "-" ? say::at_work_on_input(activity) : say::at_work_on(activity, file));
  }
}

void Console::erase_progress() {
  if (std::exchange(progress_is_shown_, false)) write_all(STDERR_FILENO, "\r\x1b[K");
}

void Console::show_progress(const std::stop_token& stop) {
  const auto began = std::chrono::steady_clock::now();
  std::condition_variable_any never;
  std::unique_lock lock(mutex_);
  for (auto pause = 1000ms;
       !never.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); }); pause = 200ms) {
    if (activity_.empty()) continue;
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - began;
    // Wrapping is off while it is written, so that one carriage return can always take it back.
    write_all(STDERR_FILENO,
              fmt::format("\r\x1b[?7l{:.1f} s: {}\x1b[K\x1b[?7h", elapsed.count(), activity_));
    progress_is_shown_ = true;
  }
}

}  // namespace mazelint::cli
