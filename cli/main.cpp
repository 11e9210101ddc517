#include <csignal>
#include <new>

#include "commands.hpp"

namespace mazelint::cli {
namespace {

Status run_command_line(std::vector<std::string> arguments) {
  Console console;
  Status status = Status::fine;
  try {
    const Invocation invocation = parse_arguments(std::move(arguments));
    console.choose_color(invocation.settings.color);
    if (invocation.run != nullptr) invocation.run(invocation.settings, console, status);
    console.print(invocation.text);
    console.flush();
    return status;
  } catch (const ClosedPipe&) {
    return status;
  } catch (const UsageError& error) {
    console.tell(detail::Ink::bad, "error", error.what());
    console.tell("See 'mazelint --help', or 'mazelint COMMAND --help'.\n");
  } catch (const Error& error) {
    console.tell(diagnostics({"mazelint", std::nullopt, error}, console.err_style()));
  } catch (const std::bad_alloc&) {
    console.tell(detail::Ink::bad, "error", "out of memory");
  } catch (const std::exception& error) {
    console.tell(detail::Ink::bad, "error", error.what());
  }
  return Status::failed;
}

}  // namespace
}  // namespace mazelint::cli

int main(int argc, char** argv) {
  // A closed pipe and a file that grows too large become errors from `write`, which are handled.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(
        mazelint::cli::run_command_line({argv + (argc > 0 ? 1 : 0), argv + argc}));
  } catch (...) {
    std::fputs("mazelint: error: out of memory or threads\n", stderr);
    return static_cast<int>(mazelint::cli::Status::failed);
  }
}
