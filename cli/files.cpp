#include "files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <sstream>
#include <system_error>

#include <sys/stat.h>
#include <sys/xattr.h>
#include <utility>
#include "settings.hpp"
#include "signals.hpp"

namespace mazelint::cli {

namespace fs = std::filesystem;

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return errno;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return 0;
}

void Descriptor::reset() {
  if (number >= 0) close(std::exchange(number, -1));
}

namespace {

/// Writes a file without a name, and names it once it is whole. False if that fails, or if the new
/// file could not stand in for the older one in all respects.
bool swap_in(const fs::path& target, const struct stat* older, std::string_view bytes) {
  if (older != nullptr && (older->st_nlink > 1 || listxattr(target.c_str(), nullptr, 0) > 0))
    return false;
  const Descriptor file(open(target.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
  if (file.number < 0 || write_all(file.number, bytes) != 0) return false;
  const auto name_it = [&](const fs::path& name) {
    return linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", file.number).c_str(), AT_FDCWD,
                  name.c_str(), AT_SYMLINK_FOLLOW) == 0;
  };
  if (older == nullptr) return name_it(target);
  // No call links over an existing file, so another name is needed between two calls.
  const fs::path brief =
      target.parent_path() / fmt::format(".mazelint-{:08x}.tmp", std::random_device()());
  if (fchown(file.number, older->st_uid, older->st_gid) != 0 ||
      fchmod(file.number, older->st_mode & ALLPERMS) != 0 || !name_it(brief))
    return false;
  if (rename(brief.c_str(), target.c_str()) == 0) return true;
  unlink(brief.c_str());
  return false;
}

/// Returns 0, or the number of the error after it has put the older content back.
int overwrite(const fs::path& target, bool exists, std::string_view bytes) {
  const Descriptor file(open(target.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (file.number < 0) return errno;
  const std::string older = content_of(target);
  const auto put = [&](std::string_view content) {
    lseek(file.number, 0, SEEK_SET);
    const int fault = write_all(file.number, content);
    if (fault != 0) return fault;
    return ftruncate(file.number, std::ssize(content)) == 0 && fsync(file.number) == 0 ? 0 : errno;
  };
  const int fault = put(bytes);
  if (fault != 0) exists ? put(older) : unlink(target.c_str());
  return fault;
}

}  // namespace

void write_file(const fs::path& file, std::string_view bytes) {
  const auto refuse = [&](const Message& why) {
    throw Error(say::cannot_write(file.string(), why));
  };
  std::error_code error;
  // A rename would replace a link or a device itself, instead of writing to it.
  const fs::path target = fs::weakly_canonical(fs::absolute(file, error), error);
  struct stat older{};
  const bool exists = stat(target.c_str(), &older) == 0;
  if (exists && !S_ISREG(older.st_mode)) refuse(say::not_regular());
  // The system lets root write anything, but the file's mode still says what its owner wants.
  if (exists && ((older.st_mode & 0222U) == 0 || access(target.c_str(), W_OK) != 0))
    refuse(say::read_only());
  if (!error) fs::create_directories(target.parent_path(), error);
  if (error) refuse(detail::reason_for(error));

  const DeferredSignals deferred;
  if (swap_in(target, exists ? &older : nullptr, bytes)) return;
  if (const int fault = overwrite(target, exists, bytes); fault != 0)
    refuse(detail::reason_for(fault));
}

std::string content_of(const fs::path& file) {
  std::ostringstream content;
  content << std::ifstream(file, std::ios::binary).rdbuf();
  return content.str();
}

}  // namespace mazelint::cli
