#pragma once

#include <functional>
#include <new>

#include "lint/audit.hpp"
#include "mazelint/lint.hpp"
#include "read/reading.hpp"

namespace mazelint::detail {

using Take = std::function<void(Report)>;
using TakeMap = std::function<void(Map)>;

/// A fault of one map or file does not stop the others.
template <class Step>
void attempt(const std::string& file, const std::optional<std::string>& level, const Take& take,
             Step step) {
  try {
    step();
  } catch (const Error& error) {
    take({file, level, error});
  } catch (const std::bad_alloc&) {
    take({file, level, Error(Code::out_of_memory, "out of memory")});
  }
}

/// What some paths stand for.
struct Inputs {
  Inputs(const FileSystem& files, const std::vector<std::string>& paths, Format format);

  std::vector<std::string> names;
  std::vector<Remark> warnings;
  bool has_folder = false;
};

/// What the files of one run share.
class Batch {
 public:
  /// `bytes`, if given, stand in for standard input. Throws `Error` as `validate` does.
  explicit Batch(LintOptions given, std::optional<std::string_view> bytes = {});

  /// A world's maps all have its config.
  struct InWorld {
    const WorldNeeds& needs;
    const Config& config;
  };
  /// Safe to call from several threads.
  void read_file(const std::string& name, const TakeMap& take_map, const Take& take_failure,
                 const InWorld* world = nullptr);

  [[nodiscard]] bool is_folder(const std::string& path) const;
  /// The entries of configs that no map so far has used.
  [[nodiscard]] std::vector<Remark> audit_warnings() const;

  LintOptions options;
  std::unique_ptr<const FileSystem> files;
  Configs configs;

 private:
  [[nodiscard]] Input open(const std::string& name) const;

  std::optional<std::string_view> bytes_;
  Audit audit_{*files, configs};
};

}  // namespace mazelint::detail
