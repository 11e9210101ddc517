// The library's only calls to the system's files, besides what Windows needs in windows.cpp.

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "catalogue/io.hpp"
#include "read/io/file_system.hpp"
#include "read/io/windows.hpp"

namespace mazelint::detail {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
constexpr int kOpenMode = O_RDONLY | O_BINARY | O_NOINHERIT;
#else
constexpr int kOpenMode = O_RDONLY | O_CLOEXEC;
#endif

[[noreturn]] void refuse(const std::string& file, int error_number) {
  throw Error(
      error_number == EISDIR ? say::is_a_folder() : say::file_unreadable(reason_for(error_number)),
      {file});
}

/// Unbuffered, so that the kernel copies straight into the input's window.
class Descriptor final : public Stream {
 public:
  Descriptor(int number, std::string name) : number_(number), name_(std::move(name)) {}
  ~Descriptor() override {
    if (number_ != STDIN_FILENO) close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  std::size_t read(char* bytes, std::size_t room) override {
    for (;;) {
      const ssize_t got =
          ::read(number_, bytes, static_cast<unsigned>(std::min<std::size_t>(room, 1U << 30U)));
      if (got >= 0) return static_cast<std::size_t>(got);
      if (errno != EINTR) refuse(name_, errno);
    }
  }

  [[nodiscard]] std::optional<std::size_t> size() const override {
    struct stat status{};
    if (fstat(number_, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return static_cast<std::size_t>(status.st_size);
  }

 private:
  int number_;
  std::string name_;
};

class Disk final : public FileSystem {
 public:
  explicit Disk(std::function<void(const Path&)> on_use) : on_use_(std::move(on_use)) {}

  void mention(const Path& file) const override {
    if (on_use_ && file.has_filename()) on_use_(file);
  }

  [[nodiscard]] Input open(const Path& file) const override {
    mention(file);
    const int number = ::open(file.string().c_str(), kOpenMode);
    if (const int fault = errno; number < 0) {
      const FileKind kind = kind_of(file);
      if (kind == FileKind::dangling_link)
        throw Error(say::dangling_link(), {file.generic_string()});
      // Windows has no access to a folder, and calls a name with a wildcard invalid.
      refuse(file.generic_string(), kind == FileKind::folder ? EISDIR
                                    : fault == EINVAL        ? ENOENT
                                                             : fault);
    }
    return {std::make_unique<Descriptor>(number, file.generic_string()), file.generic_string()};
  }

  [[nodiscard]] FileKind kind_of(const Path& path) const override {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_regular_file(status)) return FileKind::regular;
    if (fs::is_directory(status)) return FileKind::folder;
    if (fs::exists(status)) return FileKind::special;
    return fs::is_symlink(path, ignored) ? FileKind::dangling_link : FileKind::missing;
  }

  [[nodiscard]] std::vector<Entry> list(const Path& folder) const override {
    std::vector<Entry> entries;
    std::error_code error;
#ifdef _WIN32
    entries = windows::list(*this, folder, error);
#else
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
      std::error_code ignored;
      // The listing itself tells a plain file, so a large folder needs no call for each.
      const bool is_link = entry->is_symlink(ignored);
      const bool is_plain = !is_link && entry->is_regular_file(ignored);
      entries.push_back(
          {entry->path(), is_plain ? FileKind::regular : kind_of(entry->path()), is_link});
    }
#endif
    if (!error) return entries;
    throw Error(say::folder_unreadable(reason_for(error)), {folder.generic_string()});
  }

  [[nodiscard]] Path resolved(const Path& path) const override {
    std::error_code error;
    const Path whole = fs::absolute(path.empty() ? "." : path, error);
    if (error) return path;
    // Some drives of Windows cannot tell a file's true name.
    const Path result = fs::weakly_canonical(whole, error);
    return error ? whole.lexically_normal() : result;
  }

 private:
  std::function<void(const Path&)> on_use_;
};

}  // namespace

std::unique_ptr<const FileSystem> disk(std::function<void(const fs::path&)> on_use) {
  return std::make_unique<Disk>(std::move(on_use));
}

Input standard_input() {
#ifdef _WIN32
  if (std::unique_ptr<Stream> keyboard = windows::keyboard()) return {std::move(keyboard), kNoFile};
  _setmode(STDIN_FILENO, _O_BINARY);
#endif
  return {std::make_unique<Descriptor>(STDIN_FILENO, kNoFile), kNoFile};
}

}  // namespace mazelint::detail
