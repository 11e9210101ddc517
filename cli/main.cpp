#include <cstdio>
#include <new>

#include "catalogue/core.hpp"
#include "commands.hpp"
#include "system/system.hpp"

namespace mazelint::cli {
namespace {

Status run_command_line(std::vector<std::string> arguments) {
  Console console(language_of_locale());
  Status status = Status::fine;
  try {
    if (const std::optional<Language> language = take_language(arguments))
      console.choose_language(*language);
    const Invocation invocation = parse_arguments(std::move(arguments), console);
    console.choose_color(invocation.settings.color);
    if (invocation.run != nullptr) invocation.run(invocation.settings, console, status);
    console.print(invocation.text);
    console.flush();
    return status;
  } catch (const ClosedPipe&) {
    return status;
  } catch (const UsageError& failure) {
    console.tell(failure.error());
    console.tell(console.words(say::see_help()) + "\n");
  } catch (const Failure& failure) {
    console.tell(failure.error());
  } catch (const Error& error) {
    console.tell(error);
  } catch (const std::bad_alloc&) {
    console.tell(Error(say::out_of_memory()));
  } catch (const std::exception& error) {
    console.tell(Error(Message(error.what())));
  }
  return Status::failed;
}

}  // namespace
}  // namespace mazelint::cli

int main(int argc, char** argv) {
  mazelint::cli::prepare_process();
  try {
    return static_cast<int>(
        mazelint::cli::run_command_line({argv + (argc > 0 ? 1 : 0), argv + argc}));
  } catch (...) {
    std::fputs("mazelint: error: out of memory or threads\n", stderr);
    return static_cast<int>(mazelint::cli::Status::failed);
  }
}
