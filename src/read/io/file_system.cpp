#include "read/io/file_system.hpp"

#include <map>

#include "catalogue/io.hpp"

namespace mazelint::detail {
namespace {

class Memory final : public FileSystem {
 public:
  explicit Memory(std::shared_ptr<const MemoryFiles> files) : files_(std::move(files)) {
    for (const auto& [name, content] : *files_) {
      Path path = resolved(name);
      contents_[path] = content;
      for (FileKind kind = FileKind::regular; path.has_relative_path(); kind = FileKind::folder) {
        folders_[path.parent_path()][path.filename()] = kind;
        path = path.parent_path();
      }
    }
  }

  [[nodiscard]] Input open(const Path& file) const override {
    const auto found = contents_.find(resolved(file));
    if (found != contents_.end()) return {found->second, file.generic_string()};
    throw Error(say::file_not_given(), {file.generic_string()});
  }

  [[nodiscard]] FileKind kind_of(const Path& path) const override {
    if (contents_.contains(resolved(path))) return FileKind::regular;
    return folders_.contains(resolved(path)) ? FileKind::folder : FileKind::missing;
  }

  [[nodiscard]] std::vector<Entry> list(const Path& folder) const override {
    std::vector<Entry> entries;
    if (const auto found = folders_.find(resolved(folder)); found != folders_.end()) {
      for (const auto& [name, kind] : found->second) entries.push_back({folder / name, kind});
    }
    return entries;
  }

  [[nodiscard]] Path resolved(const Path& path) const override {
    const Path normal = path.lexically_normal();
    return normal.has_filename() && normal != "." ? normal : normal.parent_path();
  }

 private:
  std::shared_ptr<const MemoryFiles> files_;
  std::map<Path, std::string_view> contents_;
  std::map<Path, std::map<Path, FileKind>> folders_;
};

}  // namespace

Input FileSystem::open_regular(const Path& file, const Message& role) const {
  const FileKind kind = kind_of(file);
  if (kind == FileKind::regular) return open(file);
  throw Error(say::no_regular_file(role, file.generic_string(), kind < FileKind::regular),
              {file.generic_string()});
}

std::unique_ptr<const FileSystem> file_system_for(const ReadOptions& options) {
  if (options.files) return std::make_unique<Memory>(options.files);
  return options.snapshot ? remembering(disk(options.on_use), options.snapshot)
                          : disk(options.on_use);
}

}  // namespace mazelint::detail
