#include "solution.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "files.hpp"
#include "settings.hpp"
#include "signals.hpp"

namespace mazelint::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kMostOutput = std::size_t{1} << 20U;
constexpr std::size_t kMostErrors = 4096;

void check_call(bool succeeded) {
  if (!succeeded)
    throw Failure("cannot prepare to run the solution: " + std::generic_category().message(errno));
}

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  ~Descriptor() { reset(); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  [[nodiscard]] int get() const { return number_; }
  void reset(int number = -1) {
    if (number_ >= 0) close(number_);
    number_ = number;
  }

 private:
  int number_;
};

/// A pipe from the solution, and the beginning of what has come through it.
struct Capture {
  explicit Capture(std::size_t most) : limit(most) {
    std::array<int, 2> ends{};
    check_call(pipe2(ends.data(), O_CLOEXEC) == 0);
    ours.reset(ends[0]);
    theirs.reset(ends[1]);
    check_call(fcntl(ours.get(), F_SETFL, O_NONBLOCK) == 0);
  }

  /// Whether anything came.
  bool take() {
    std::array<char, 1U << 16U> buffer;
    const ssize_t got = ours.get() < 0 ? -1 : read(ours.get(), buffer.data(), buffer.size());
    if (got == 0) ours.reset();
    if (got > 0)
      text.append(buffer.data(), std::min(static_cast<std::size_t>(got), limit - text.size()));
    return got > 0;
  }
  [[nodiscard]] bool is_full() const { return text.size() == limit; }

  std::size_t limit;
  Descriptor ours;
  Descriptor theirs;
  std::string text;
};

std::set<pid_t> our_children() {
  std::set<pid_t> children;
  std::error_code ignored;
  for (std::filesystem::directory_iterator entry("/proc", ignored), end; entry != end;
       entry.increment(ignored)) {
    // The line is "pid (name) state parent ...", and the name may hold anything.
    std::string line;
    std::getline(std::ifstream(entry->path() / "stat"), line, '\0');
    pid_t pid = 0;
    pid_t parent = 0;
    char state = 0;
    std::istringstream(line) >> pid;
    std::istringstream(line.substr(line.rfind(')') + 1)) >> state >> parent;
    if (pid > 0 && parent == getpid()) children.insert(pid);
  }
  return children;
}

/// Starts the command in a session of its own, with these standard streams.
pid_t spawn(std::vector<std::string>& command, const std::array<int, 3>& streams) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int target = 0; const int stream : streams)
    posix_spawn_file_actions_adddup2(&actions, stream, target++);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
  pid_t pid = 0;
  const int error =
      posix_spawnp(&pid, arguments.front(), &actions, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error == 0) return pid;

  const std::string& name = command.front();
  const bool is_here = name.find('/') == std::string::npos && access(name.c_str(), X_OK) == 0;
  throw Failure(fmt::format("cannot start '{}': {}{}", name, std::generic_category().message(error),
                            is_here ? "; did you mean './" + name + "'?" : ""));
}

/// Gathers output until the process ends or must be ended. It is not reaped, so its number cannot
/// pass to another process before its group is killed.
Trial watch(pid_t pid, Capture& out, Capture& err, Clock::time_point deadline) {
  for (long pause = 20'000;; pause = std::min(2 * pause, 5'000'000L)) {
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid == pid)
      return {info.si_code == CLD_EXITED ? Trial::End::exited : Trial::End::killed,
              info.si_status,
              {},
              {}};
    if (out.is_full() || DeferredSignals::is_one_waiting() || Clock::now() > deadline)
      return {Trial::End::timed_out, 0, {}, {}};
    std::array<pollfd, 2> pipes{{{out.ours.get(), POLLIN, 0}, {err.ours.get(), POLLIN, 0}}};
    const timespec wait{0, pause};
    if (ppoll(pipes.data(), pipes.size(), &wait, nullptr) > 0) pause = 10'000;
    out.take();
    err.take();
  }
}

}  // namespace

Solution::Solution(std::vector<std::string> command, double time_limit)
    : command_(std::move(command)), time_limit_(time_limit), inherited_children_(our_children()) {
  // Processes that leave the solution's group become our children when their parents end.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  // A solution that crashes hundreds of times while its input shrinks should not fill the disk.
  const rlimit no_cores{0, 0};
  setrlimit(RLIMIT_CORE, &no_cores);
}

void Solution::end_strays() const {
  siginfo_t info{};
  for (bool found = true; found && waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;) {
    std::set<pid_t> strays = our_children();
    std::erase_if(strays, [&](pid_t pid) {
      return inherited_children_.contains(pid) || kill(pid, SIGKILL) != 0;
    });
    for (const pid_t pid : strays) waitpid(pid, nullptr, 0);
    found = !strays.empty();
  }
}

Trial Solution::run(std::string_view input) {
  // A file, as on a judge: the solution may read it late, in part or not at all.
  const Descriptor in(memfd_create("input", MFD_CLOEXEC));
  check_call(in.get() >= 0 && write_all(in.get(), input) == 0 && lseek(in.get(), 0, SEEK_SET) == 0);
  Capture out(kMostOutput);
  Capture err(kMostErrors);

  const DeferredSignals deferred;
  const pid_t pid = spawn(command_, {in.get(), out.theirs.get(), err.theirs.get()});
  out.theirs.reset();
  err.theirs.reset();
  const auto limit =
      std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(time_limit_));
  Trial trial = watch(pid, out, err, Clock::now() + limit);
  kill(-pid, SIGKILL);
  waitpid(pid, nullptr, 0);
  end_strays();
  for (Capture* capture : {&out, &err}) {
    while (!capture->is_full() && capture->take()) {
    }
  }
  if (out.is_full()) trial.end = Trial::End::flooded;
  trial.out = std::move(out.text);
  trial.err = std::move(err.text);
  return trial;
}

}  // namespace mazelint::cli
