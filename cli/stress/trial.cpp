#include "stress/trial.hpp"

#include <algorithm>
#include <array>

#include "catalogue/core.hpp"
#include "catalogue/program/stress.hpp"

namespace mazelint::cli {

void Captured::add(std::string_view more) {
  text += more;
  total += more.size();
  if (text.size() > limit) text.erase(limit / 4, text.size() - limit);
}

void Trial::finish(Captured& output, Captured& errors) {
  for (Captured* captured : {&output, &errors}) {
    // A pipe holds at most a megabyte.
    for (int reads = 0; reads < 16 && captured->take(); ++reads) continue;
  }
  if (output.is_full()) end = End::flooded;
  out = std::move(output.text);
  err = std::move(errors.text);
}

bool Trial::ran_out_of_memory() const {
  // Java's machine tells its own troubles on standard output.
  constexpr std::array kSigns{"MemoryError",
                              "bad_alloc",
                              "out of memory",
                              "out-of-memory",
                              "memory exhausted",
                              "insufficient memory",
                              "Could not reserve enough space",
                              "Could not allocate",
                              "during initialization of VM"};
  return !succeeded() && std::ranges::any_of(kSigns, [&](std::string_view sign) {
    return said(sign) || out.find(sign) != std::string::npos;
  });
}

Message Trial::failure(double time_limit) const {
  if (ran_out_of_memory()) return say::out_of_memory();
  switch (end) {
    case End::timed_out: return say::time_out(time_limit);
    case End::flooded: return say::endless_output();
    case End::exited: return say::exit_status(code);
    default: return crash();
  }
}

}  // namespace mazelint::cli
