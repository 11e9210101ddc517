#include "mazelint/lint.hpp"

#include <algorithm>

#include "lint/analyse.hpp"
#include "read/configs.hpp"
#include "read/folder.hpp"
#include "read/reading.hpp"
#include "support/in_order.hpp"
#include "support/tasks.hpp"

namespace mazelint {
namespace detail {
namespace {

using Take = std::function<void(Report)>;

unsigned& threads_of(LintOptions& options) {
  return std::visit([](auto& analysis) -> unsigned& { return analysis.threads; }, options.analysis);
}

bool is_folder(const FileSystem& files, const std::string& path) {
  return path != kNoFile && files.kind_of(path) == FileKind::folder;
}

std::vector<std::string> expand(const FileSystem& files, const std::vector<std::string>& paths,
                                Format format) {
  std::vector<std::string> found;
  for (const std::string& path : paths) {
    std::vector<std::string> maps;
    if (is_folder(files, path)) maps = maps_under(files, path, format);
    if (maps.empty()) maps = {path};
    found.insert(found.end(), maps.begin(), maps.end());
  }
  return found;
}

/// A fault of one map or file does not stop the others.
template <class Step>
void attempt(const std::string& file, const std::optional<std::string>& level, const Take& take,
             Step step) {
  try {
    step();
  } catch (const Error& error) {
    take({file, level, error});
  } catch (const std::bad_alloc&) {
    take({file, level, Error("out-of-memory", "out of memory")});
  }
}

/// What the files of one run share.
class Batch {
 public:
  explicit Batch(LintOptions options)
      : options_(std::move(options)),
        files_(file_system_for(options_.read)),
        configs_(options_.read, *files_, options_.find_config) {
    validate(options_.read);
    if (std::holds_alternative<CheckOptions>(options_.analysis))
      options_.read.starts_as_goals = true;
  }

  void lint_bytes(std::string_view bytes, const Take& take) {
    attempt(kNoFile, {}, take, [&] { lint_input({bytes, kNoFile}, take); });
  }

  void lint_paths(const std::vector<std::string>& paths,
                  const std::function<Delivery(Report)>& prepare) {
    const std::vector<std::string> names = expand(*files_, paths, options_.read.format);
    const unsigned threads = resolve_threads(threads_of(options_));
    const auto workers = static_cast<unsigned>(std::clamp<std::size_t>(names.size(), 1, threads));
    threads_of(options_) = threads / workers;

    const auto deliver = [](const Delivery& delivery) {
      if (delivery) delivery();
    };
    InOrder<std::vector<Delivery>> queue(
        workers, [&](const std::vector<Delivery>& held) { std::ranges::for_each(held, deliver); });
    for (std::size_t index = 0; index < names.size(); ++index) {
      queue.submit([&, index] {
        if (options_.progress) options_.progress(names[index], index + 1, names.size());
        std::vector<Delivery> held;
        lint_file(names[index], [&](Report report) {
          Delivery delivery = prepare(std::move(report));
          // A lone worker is the caller, and nothing is before it.
          workers == 1 ? deliver(delivery) : held.push_back(std::move(delivery));
        });
        return held;
      });
    }
    queue.drain();
  }

 private:
  void lint_file(const std::string& name, const Take& take) {
    attempt(name, {}, take, [&] {
      if (is_folder(*files_, name)) refuse_folder(*files_, name);
      const bool is_standard_input = name == kNoFile && !options_.read.files;
      lint_input(is_standard_input ? standard_input() : files_->open(name), take);
    });
  }

  void lint_input(Input input, const Take& take) {
    const auto take_map = [&](Map map) {
      const std::optional<std::string> level = map.level;
      attempt(input.name(), level, take, [&] {
        take(std::visit([&](const auto& analysis) { return analyse(std::move(map), analysis); },
                        options_.analysis));
      });
    };
    const auto take_error = [&](const std::optional<std::string>& level, const Error& error) {
      take({input.name(), level, error});
    };
    read_maps(input, {options_.read, *files_, configs_.for_folder(input.folder())},
              {take_map, take_error});
  }

  LintOptions options_;
  std::unique_ptr<const FileSystem> files_;
  Configs configs_;
};

}  // namespace
}  // namespace detail

void lint_each(const std::vector<std::string>& paths, const LintOptions& options,
               const std::function<Delivery(Report)>& prepare) {
  detail::Batch(options).lint_paths(paths, prepare);
}

std::vector<Report> lint_files(const std::vector<std::string>& paths, const LintOptions& options) {
  std::vector<Report> reports;
  lint_each(paths, options, [&](Report report) -> Delivery {
    return [&, report = std::move(report)]() mutable { reports.push_back(std::move(report)); };
  });
  return reports;
}

std::vector<Report> lint_bytes(std::string_view bytes, const LintOptions& options) {
  std::vector<Report> reports;
  detail::Batch(options).lint_bytes(bytes,
                                    [&](Report report) { reports.push_back(std::move(report)); });
  return reports;
}

std::vector<std::string> find_maps(const std::vector<std::string>& paths,
                                   const ReadOptions& options) {
  return detail::expand(*detail::file_system_for(options), paths, options.format);
}

}  // namespace mazelint
