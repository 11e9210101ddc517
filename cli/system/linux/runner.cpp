// The runner calls Linux itself, since no library keeps its promises. libuv, reproc and
// Boost.Process neither tell a child's processor time nor end a process that has left its group, so
// most of this file would stay beside them.

#include "stress/runner.hpp"

#include <fcntl.h>
#include <linux/memfd.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <utility>

#include "catalogue/program/stress.hpp"
#include "files.hpp"
#include "support/words.hpp"
#include "system/linux/descriptor.hpp"
#include "system/system.hpp"

namespace mazelint::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

void check_call(bool succeeded) {
  if (!succeeded) throw Error(say::cannot_prepare(detail::reason_for(errno)));
}

/// A pipe from the solution.
struct Capture final : Captured {
  explicit Capture(std::size_t most) : Captured(most) {
    std::array<int, 2> ends{};
    check_call(pipe2(ends.data(), O_CLOEXEC) == 0);
    ours.number = ends[0];
    theirs.number = ends[1];
    check_call(fcntl(ours.number, F_SETFL, O_NONBLOCK) == 0);
  }

  bool take() override {
    std::array<char, 1U << 16U> buffer;
    const ssize_t got = ours.number < 0 ? -1 : read(ours.number, buffer.data(), buffer.size());
    if (got == 0) ours.reset();
    if (got > 0) add({buffer.data(), static_cast<std::size_t>(got)});
    return got > 0;
  }

  Descriptor ours;
  Descriptor theirs;
};

std::set<pid_t> our_children() {
  std::set<pid_t> children;
  std::error_code ignored;
  for (std::filesystem::directory_iterator entry("/proc", ignored), end; entry != end;
       entry.increment(ignored)) {
    // The line is "pid (name) state parent ...", and the name may hold anything.
    const std::string line = content_of(entry->path() / "stat");
    pid_t pid = 0;
    pid_t parent = 0;
    char state = 0;
    std::istringstream(line) >> pid;
    std::istringstream(line.substr(line.rfind(')') + 1)) >> state >> parent;
    if (pid > 0 && parent == getpid()) children.insert(pid);
  }
  return children;
}

/// Those that this process had before it ran anything.
const std::set<pid_t>& inherited_children() {
  static const std::set<pid_t> children = our_children();
  return children;
}

void end_strays() {
  siginfo_t info{};
  for (bool found = true; found && waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;) {
    std::set<pid_t> strays = our_children();
    std::erase_if(strays, [&](pid_t pid) {
      return inherited_children().contains(pid) || kill(pid, SIGKILL) != 0;
    });
    for (const pid_t pid : strays) waitpid(pid, nullptr, 0);
    found = !strays.empty();
  }
}

/// The system's own reasons mislead: it finds "no such file" when an interpreter is missing.
Message why_not_started(const std::string& name, int error) {
  std::error_code ignored;
  const bool has_folder = name.find('/') != std::string::npos;
  Message reason = detail::reason_for(error);
  if (std::filesystem::is_directory(name, ignored)) return say::it_is_a_folder();
  if (!std::filesystem::is_regular_file(name, ignored)) return reason;
  if (!has_folder) return say::try_dot_slash(reason, name);
  if (error == EACCES) return say::not_executable();
  std::string line(200, 0);
  std::ifstream(name).getline(line.data(), std::ssize(line));
  line.resize(line.find('\0'));
  if (line.starts_with("MZ")) return say::windows_program();
  if (!line.starts_with("#!")) return error == ENOEXEC ? say::foreign_program() : say::no_loader();
  if (line.ends_with('\r')) return say::windows_first_line();
  return say::no_interpreter(detail::trimmed(line.substr(2)), reason);
}

/// In the child, which may only call the system, since the parent has threads.
[[noreturn]] void become(char* const* arguments, const std::array<int, 3>& streams,
                         const char* folder, int complaints) {
  setsid();
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  // A stream may have its number already, and `dup2` then leaves it to be closed.
  for (int target = 0; const int stream : streams) fcntl(dup2(stream, target++), F_SETFD, 0);
  // `execvp` would hand the user's file to a shell if it is no program.
  if (*folder == 0 || chdir(folder) == 0)
    (std::strchr(*arguments, '/') != nullptr ? execv : execvp)(*arguments, arguments);
  const int error = errno;
  _exit(write_all(complaints, {reinterpret_cast<const char*>(&error), sizeof error}));
}

/// Starts the command in a session of its own, with these standard streams.
pid_t spawn(const CommandLine& command, const std::array<int, 3>& streams,
            const std::filesystem::path& folder) {
  CommandLine words = folder.empty() ? command : for_the_copy(command);
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  // Not `posix_spawn`, which in an older C library can neither change the folder nor tell why it
  // failed. The child writes that to a pipe, which closes by itself if the command starts.
  std::array<int, 2> ends{};
  check_call(pipe2(ends.data(), O_CLOEXEC) == 0);
  const Descriptor complaints(ends[0]);
  const pid_t pid = fork();
  if (pid == 0) become(arguments.data(), streams, folder.c_str(), ends[1]);
  int error = pid < 0 ? errno : 0;
  close(ends[1]);
  if (TEMP_FAILURE_RETRY(read(complaints.number, &error, sizeof error)) > 0)
    waitpid(pid, nullptr, 0);
  if (error == 0) return pid;
  throw CannotStart(say::cannot_start(command.front(), why_not_started(command.front(), error)));
}

/// Gathers output until the process ends or must be ended. It is not reaped, so its number cannot
/// pass to another process before its group is killed.
Trial watch(pid_t pid, Capture& out, Capture& err,
            std::chrono::time_point<Clock, Seconds> deadline) {
  for (long pause = 20'000;; pause = std::min(2 * pause, 5'000'000L)) {
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid == pid)
      return {info.si_code == CLD_EXITED ? Trial::End::exited : Trial::End::killed, info.si_status};
    if (out.is_full() || DeferredSignals::is_one_waiting() || Clock::now() > deadline)
      return {Trial::End::timed_out};
    std::array<pollfd, 2> pipes{{{out.ours.number, POLLIN, 0}, {err.ours.number, POLLIN, 0}}};
    const timespec wait{0, pause};
    if (ppoll(pipes.data(), pipes.size(), &wait, nullptr) > 0) pause = 10'000;
    out.take();
    err.take();
  }
}

}  // namespace

Message Trial::crash() const { return say::ended_by_signal(strsignal(code)); }

Runner::Runner() {
  inherited_children();
  // Processes that leave the solution's group become our children when their parents end.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  // A solution that crashes hundreds of times while its input shrinks should not fill the disk.
  const rlimit no_cores{0, 0};
  setrlimit(RLIMIT_CORE, &no_cores);
}

Trial Runner::run(const CommandLine& command, std::string_view input, double time_limit,
                  const std::filesystem::path& folder) {
  // A file, as on a judge: the solution may read it late, in part or not at all.
  const Descriptor in(static_cast<int>(syscall(SYS_memfd_create, "input", MFD_CLOEXEC)));
  check_call(in.number >= 0 && write_all(in.number, input) == 0 &&
             lseek(in.number, 0, SEEK_SET) == 0);
  Capture out(Captured::kMostOutput);
  Capture err(Captured::kMostErrors);

  const Clock::time_point begin = Clock::now();
  const pid_t pid = spawn(command, {in.number, out.theirs.number, err.theirs.number}, folder);
  out.theirs.reset();
  err.theirs.reset();
  Trial trial = watch(pid, out, err, begin + Seconds(time_limit));
  trial.seconds = Seconds(Clock::now() - begin).count();
  kill(-pid, SIGKILL);
  rusage usage{};
  wait4(pid, nullptr, 0, &usage);
  for (const timeval time : {usage.ru_utime, usage.ru_stime})
    trial.busy_seconds +=
        static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  end_strays();
  if (DeferredSignals::is_one_waiting()) throw Error(say::interrupted());
  trial.finish(out, err);
  return trial;
}

}  // namespace mazelint::cli
