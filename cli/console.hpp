#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "settings.hpp"
#include "support/terminal.hpp"

namespace mazelint::cli {

/// Nobody reads standard output any more, so the run ends quietly.
class ClosedPipe : public std::exception {};

/// Standard output and standard error, in order, with a line of progress on a terminal once the
/// work has taken a second. Safe to use from several threads.
class Console {
 public:
  explicit Console(Language language);
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  void choose_color(ColorChoice choice);
  void choose_language(Language language) { out_style_.language = err_style_.language = language; }
  [[nodiscard]] const ReportOptions& out_style() const { return out_style_; }
  [[nodiscard]] const ReportOptions& err_style() const { return err_style_; }
  /// In the user's language.
  [[nodiscard]] std::string words(const Message& message) const {
    return message.text(out_style_.language, out_style_.wording);
  }
  /// For standard output.
  [[nodiscard]] std::string paint(detail::Ink ink, std::string_view text) const {
    return detail::Paint{out_style_.color}(ink, text);
  }

  /// Buffered. These two throw `ClosedPipe`, or `Failure` if the text cannot be written.
  void print(std::string_view text);
  void flush();
  /// On a line of its own, in words that cannot steer the terminal.
  void print_line(const Message& message, std::string_view indent = {}, detail::Ink ink = {});
  [[nodiscard]] Print printer() {
    return [this](std::string_view text) { print(text); };
  }

  /// To standard error. Never throws.
  void tell(std::string_view text);
  /// The same for `mazelint: note: message`, and for `mazelint: error: message`.
  void note(const Message& message);
  void tell(const Error& error);

  /// What the line of progress says.
  void set_activity(const Message& activity);
  /// The same for a file, or `-`. Says so if that is the keyboard.
  void begin_reading(const std::string& file, const Message& activity);

 private:
  void write_pending();
  void erase_progress();
  void show_progress(const std::stop_token& stop);

  ReportOptions out_style_;
  ReportOptions err_style_;
  bool out_is_terminal_;
  bool err_is_terminal_;
  std::mutex mutex_;
  std::string pending_;
  int write_error_ = 0;
  std::string activity_;
  bool progress_is_shown_ = false;
  std::jthread ticker_;
};

}  // namespace mazelint::cli
