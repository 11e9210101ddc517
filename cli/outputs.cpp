#include "outputs.hpp"

#include <optional>

#include "files.hpp"
#include "settings.hpp"
#include "system/system.hpp"

namespace mazelint::cli {

namespace fs = std::filesystem;

void Outputs::protect(const fs::path& input) {
  const auto id = id_of(input);
  const std::scoped_lock lock(mutex_);
  if (id) inputs_.insert(*id);
}

void Outputs::require_unread(const std::string& file, const std::string& original) {
  if (const auto id = id_of("." / fs::path(file));
      id && id != id_of(original) && inputs_.contains(*id))
    throw Error(say::output_replaces_input(file));
}

void Outputs::put_aside(const std::string& file, std::string_view bytes) {
  if (waiting_.empty()) spool_.reset(std::tmpfile());
  if (!spool_ || std::ferror(spool_.get()) != 0 ||
      std::fwrite(bytes.data(), 1, bytes.size(), spool_.get()) != bytes.size() ||
      std::fflush(spool_.get()) != 0)
    throw Error(say::cannot_write(file, say::no_room_to_wait()));
  waiting_.emplace_back(file, bytes.size());
}

void Outputs::write(const std::string& file, std::string_view bytes, const std::string& original) {
  {
    const std::scoped_lock lock(mutex_);
    require_unread(file, original);
    std::error_code ignored;
    if (!written_.insert(fs::weakly_canonical(fs::absolute(file, ignored), ignored)).second &&
        !ignored)
      throw Error(say::output_is_shared(file));
    if (more_is_read_ && fs::exists(file, ignored)) return put_aside(file, bytes);
  }
  write_file(file, bytes);
}

std::vector<Error> Outputs::finish() {
  std::vector<Error> errors;
  if (spool_) std::fseek(spool_.get(), 0, SEEK_SET);
  for (const auto& [file, size] : std::exchange(waiting_, {})) {
    try {
      std::string bytes(size, 0);
      if (std::fread(bytes.data(), 1, size, spool_.get()) != size)
        throw Error(say::cannot_write(file, say::no_room_to_wait()));
      require_unread(file, {});
      write_file(file, bytes);
    } catch (const Error& error) {
      errors.push_back(error);
    }
  }
  return errors;
}

}  // namespace mazelint::cli
