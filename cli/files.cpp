#include "files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <sstream>
#include <system_error>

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

void write_file(const fs::path& file, std::string_view bytes) {
  const auto refuse = [&](const std::string& why) {
    throw Failure(fmt::format("cannot write '{}': {}", file.string(), why));
  };
  std::error_code error;
  // A rename would replace a link or a device itself, instead of writing to it.
  const fs::path target = fs::weakly_canonical(fs::absolute(file, error), error);
  if (fs::exists(target, error) && !fs::is_regular_file(target, error))
    refuse("it is not a regular file");
  if (!error) fs::create_directories(target.parent_path(), error);
  if (error) refuse(error.message());

  const DeferredSignals deferred;
  const fs::path temporary =
      target.parent_path() / fmt::format(".mazelint-{:08x}.tmp", std::random_device()());
  const int descriptor = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor < 0) refuse(std::generic_category().message(errno));
  if (const fs::file_status older = fs::status(target, error); fs::exists(older))
    fs::permissions(temporary, older.permissions(), error);
  int fault = write_all(descriptor, bytes);
  if (close(descriptor) != 0 && fault == 0) fault = errno;
  if (fault == 0 && rename(temporary.c_str(), target.c_str()) != 0) fault = errno;
  if (fault == 0) return;
  unlink(temporary.c_str());
  refuse(std::generic_category().message(fault));
}

std::string content_of(const fs::path& file) {
  std::ostringstream content;
  content << std::ifstream(file, std::ios::binary).rdbuf();
  return content.str();
}

}  // namespace mazelint::cli
