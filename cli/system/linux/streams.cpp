#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "system/system.hpp"

namespace mazelint::cli {

void prepare_process() {
  // A closed pipe and a file that grows too large become errors from `write`, which are handled.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return errno;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return 0;
}

std::optional<TerminalSize> terminal_at(int descriptor) {
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0) return std::nullopt;
  return TerminalSize{size.ws_col, size.ws_row};
}

}  // namespace mazelint::cli
