#include "files.hpp"

#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

#include "settings.hpp"
#include "signals.hpp"
#include "system/system.hpp"

namespace mazelint::cli {

namespace fs = std::filesystem;

namespace {

/// Returns 0, or the number of the error after it has put the older content back.
int overwrite(const fs::path& target, bool exists, std::string_view bytes) {
  const std::string older = content_of(target);
  std::error_code ignored;
  // What cannot be read could not be put back.
  if (exists && older.size() != fs::file_size(target, ignored)) return EACCES;
  const int fault = write_in_place(target, bytes);
  if (fault != 0 && exists) write_in_place(target, older);
  if (fault != 0 && !exists) fs::remove(target, ignored);
  return fault;
}

bool is_read_only(const fs::path& file, fs::perms mode) {
  using enum fs::perms;
  // The system lets root write anything, but the file's mode still says what its owner wants.
  return (mode & (owner_write | group_write | others_write)) == none ||
         access(file.string().c_str(), W_OK) != 0;
}

}  // namespace

void write_file(const fs::path& file, std::string_view bytes) {
  const auto refuse = [&](const Message& why) {
    throw Error(say::cannot_write(file.generic_string(), why));
  };
  std::error_code error;
  // A rename would replace a link or a device itself, instead of writing to it.
  fs::path target = fs::weakly_canonical(fs::absolute(file, error), error);
  // Some drives of Windows cannot tell a file's true name.
  if (error && kOnWindows) target = fs::absolute(file, error);
  std::error_code ignored;
  const fs::file_status older = fs::status(target, ignored);
  const bool exists = fs::exists(older);
  if (exists && !fs::is_regular_file(older)) refuse(say::not_regular());
  if (exists && is_read_only(target, older.permissions())) refuse(say::read_only());
  if (!error) fs::create_directories(target.parent_path(), error);
  if (error) refuse(detail::reason_for(error));

  const DeferredSignals deferred;
  if (swap_in(target, exists, bytes)) return;
  if (const int fault = overwrite(target, exists, bytes); fault != 0)
    refuse(detail::reason_for(fault));
}

std::string content_of(const fs::path& file) {
  std::ostringstream content;
  content << std::ifstream(file, std::ios::binary).rdbuf();
  return content.str();
}

}  // namespace mazelint::cli
