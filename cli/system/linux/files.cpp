#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/xattr.h>

#include <cerrno>
#include <cstdlib>
#include <random>

#include "system/linux/descriptor.hpp"
#include "system/system.hpp"

namespace mazelint::cli {

namespace fs = std::filesystem;

std::vector<std::string> files_named(const std::string& word) { return {word}; }

fs::path make_private_folder(const std::string& beginning) {
  std::string pattern = beginning + "XXXXXX";
  return mkdtemp(pattern.data()) == nullptr ? "" : pattern;
}

std::optional<FileId> id_of(const fs::path& file) {
  struct stat status{};
  if ((file == "-" ? fstat(STDIN_FILENO, &status) : stat(file.c_str(), &status)) != 0)
    return std::nullopt;
  return FileId(status.st_dev, status.st_ino);
}

// Until it is whole, the file has no name at all.
bool swap_in(const fs::path& target, bool exists, std::string_view bytes) {
  struct stat older{};
  if (exists && (stat(target.c_str(), &older) != 0 || older.st_nlink > 1 ||
                 listxattr(target.c_str(), nullptr, 0) > 0))
    return false;
  const Descriptor file(open(target.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
  if (file.number < 0 || write_all(file.number, bytes) != 0) return false;
  const auto name_it = [&](const fs::path& name) {
    return linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", file.number).c_str(), AT_FDCWD,
                  name.c_str(), AT_SYMLINK_FOLLOW) == 0;
  };
  if (!exists) return name_it(target);
  // No call links over an existing file, so another name is needed between two calls.
  const fs::path brief =
      target.parent_path() / fmt::format(".mazelint-{:08x}.tmp", std::random_device()());
  if (fchown(file.number, older.st_uid, older.st_gid) != 0 ||
      fchmod(file.number, older.st_mode & ALLPERMS) != 0 || !name_it(brief))
    return false;
  if (rename(brief.c_str(), target.c_str()) == 0) return true;
  unlink(brief.c_str());
  return false;
}

int write_in_place(const fs::path& target, std::string_view bytes) {
  const Descriptor file(open(target.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  if (file.number < 0) return errno;
  if (const int fault = write_all(file.number, bytes); fault != 0) return fault;
  return ftruncate(file.number, std::ssize(bytes)) == 0 && fsync(file.number) == 0 ? 0 : errno;
}

}  // namespace mazelint::cli
