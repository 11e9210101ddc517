// A solution runs in a job, which counts the time of all its processes and ends them together.

#include "stress/runner.hpp"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <random>

#include "catalogue/program/stress.hpp"
#include "catalogue/program/windows.hpp"
#include "system/windows/handle.hpp"

namespace mazelint::cli {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

void check_call(bool succeeded) {
  if (!succeeded) throw Error(say::cannot_prepare(detail::reason_for(last_error())));
}

/// A pipe from the solution.
struct Capture final : Captured {
  explicit Capture(std::size_t most) : Captured(most) {
    check_call(CreatePipe(&ours.value, &theirs.value, nullptr, kMostOutput) != 0);
  }

  bool take() override {
    std::array<char, 1U << 16U> buffer;
    DWORD got = 0;
    if (PeekNamedPipe(ours.value, nullptr, 0, nullptr, &got, nullptr) == 0 || got == 0 ||
        ReadFile(ours.value, buffer.data(), buffer.size(), &got, nullptr) == 0)
      return false;
    add({buffer.data(), got});
    return true;
  }

  Handle ours;
  Handle theirs;
};

/// One text that a program's C library takes apart into these words again.
std::wstring as_one_text(const CommandLine& command) {
  std::string text;
  for (const std::string& word : command) {
    if (!text.empty()) text += ' ';
    if (!word.empty() && word.find_first_of(" \t\n\"") == std::string::npos) {
      text += word;
      continue;
    }
    // Backslashes are doubled only before a quote.
    std::size_t slashes = 0;
    text += '"';
    for (const char letter : word) {
      if (letter == '"') text.append(slashes + 1, '\\');
      slashes = letter == '\\' ? slashes + 1 : 0;
      text += letter;
    }
    text.append(slashes, '\\') += '"';
  }
  return to_utf16(text);
}

Message why_not_started(const std::string& name, int error) {
  std::error_code ignored;
  if (fs::is_directory(name, ignored)) return say::it_is_a_folder();
  if (fs::is_regular_file(name, ignored)) return say::no_windows_program();
  return fs::path(name).has_parent_path() ? detail::reason_for(error) : say::not_on_path();
}

/// Starts the command in the job, with these standard streams.
HANDLE spawn(const CommandLine& command, const std::array<HANDLE, 3>& streams,
             const fs::path& folder, HANDLE job) {
  CommandLine words = folder.empty() ? command : for_the_copy(command);
  words.front() = fs::path(words.front()).make_preferred().string();
  for (HANDLE stream : streams)
    SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = streams[0];
  startup.hStdOutput = streams[1];
  startup.hStdError = streams[2];
  PROCESS_INFORMATION started{};
  if (CreateProcessW(nullptr, as_one_text(words).data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED,
                     nullptr, folder.empty() ? nullptr : folder.c_str(), &startup, &started) == 0)
    throw CannotStart(
        say::cannot_start(command.front(), why_not_started(command.front(), last_error())));
  const Handle thread(started.hThread);
  if (AssignProcessToJobObject(job, started.hProcess) == 0) TerminateProcess(started.hProcess, 1);
  ResumeThread(thread.value);
  return started.hProcess;
}

/// Gathers output until the process ends or must be ended.
Trial watch(HANDLE process, Capture& out, Capture& err,
            std::chrono::time_point<Clock, Seconds> deadline) {
  for (DWORD pause = 0; WaitForSingleObject(process, pause) == WAIT_TIMEOUT;) {
    if (out.is_full() || DeferredSignals::is_one_waiting() || Clock::now() > deadline)
      return {Trial::End::timed_out};
    const bool came = out.take();
    pause = err.take() || came ? 0 : 5;
  }
  DWORD code = 0;
  GetExitCodeProcess(process, &code);
  const bool is_crash = code >> 28U == 0xc || code == STATUS_BREAKPOINT;
  return {is_crash ? Trial::End::killed : Trial::End::exited, static_cast<int>(code)};
}

/// Returns the seconds that the job's processes spent on a processor.
double end_job(HANDLE job) {
  TerminateJobObject(job, 1);
  // Until they are gone, their files cannot be replaced or deleted.
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
  for (int tries = 0; tries < 200; ++tries, Sleep(5)) {
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account, sizeof account,
                              nullptr);
    if (account.ActiveProcesses == 0) break;
  }
  return static_cast<double>(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart) /
         1e7;
}

}  // namespace

Message Trial::crash() const {
  const std::string number = fmt::format("0x{:08X}", static_cast<DWORD>(code));
  switch (static_cast<DWORD>(code)) {
    case STATUS_ACCESS_VIOLATION: return say::access_violation(number);
    case STATUS_STACK_OVERFLOW: return say::stack_overflow(number);
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return say::division_by_zero(number);
    case STATUS_DLL_NOT_FOUND: return say::missing_dll(number);
    default: return say::ended_by_signal(number);
  }
}

// The solution inherits this, so that a crash opens no window.
Runner::Runner() { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); }

Trial Runner::run(const CommandLine& command, std::string_view input, double time_limit,
                  const fs::path& folder) {
  // A file, as on a judge: the solution may read it late, in part or not at all.
  const fs::path name =
      fs::temp_directory_path() / fmt::format("mazelint-{:08x}.in", std::random_device()());
  const Handle in(CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                              FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
  check_call(in.value != nullptr && write_to(in.value, input) == 0 &&
             SetFilePointer(in.value, 0, nullptr, FILE_BEGIN) == 0);
  Capture out(Captured::kMostOutput);
  Capture err(Captured::kMostErrors);
  const Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  check_call(SetInformationJobObject(job.value, JobObjectExtendedLimitInformation, &limits,
                                     sizeof limits) != 0);

  const Handle process(
      spawn(command, {in.value, out.theirs.value, err.theirs.value}, folder, job.value));
  // Not before, since a virus scanner may hold up the start of a new program for seconds.
  const Clock::time_point begin = Clock::now();
  Trial trial = watch(process.value, out, err, begin + Seconds(time_limit));
  trial.seconds = Seconds(Clock::now() - begin).count();
  trial.busy_seconds = end_job(job.value);
  if (DeferredSignals::is_one_waiting()) throw Error(say::interrupted());
  trial.finish(out, err);
  return trial;
}

}  // namespace mazelint::cli
