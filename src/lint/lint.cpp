#include "mazelint/lint.hpp"

#include <algorithm>

#include "lint/analyse.hpp"
#include "lint/audit.hpp"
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

/// What some paths stand for.
struct Inputs {
  Inputs(const FileSystem& files, const std::vector<std::string>& paths, Format format) {
    for (const std::string& path : paths) {
      FolderContent content;
      if (is_folder(files, path)) content = maps_under(files, path, format);
      has_folder = has_folder || !content.maps.empty();
      if (content.maps.empty()) content.maps = {path};
      names.insert(names.end(), content.maps.begin(), content.maps.end());
      for (const std::string& link : content.dangling_links) {
        warnings.push_back(
            {.code = "dangling-link",
             .message = "this is a link to a file that does not exist, so it was not checked",
             .place = {link}});
      }
    }
  }

  std::vector<std::string> names;
  std::vector<Remark> warnings;
  bool has_folder = false;
};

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
    attempt(kNoFile, {}, take, [&] { read_input({bytes, kNoFile}, analyser(take), take); });
  }

  void lint_paths(const std::vector<std::string>& paths,
                  const std::function<Delivery(Report)>& prepare) {
    const Inputs inputs(*files_, paths, options_.read.format);
    const std::vector<std::string>& names = inputs.names;
    const unsigned threads = resolve_threads(threads_of(options_));
    const auto workers = static_cast<unsigned>(std::clamp<std::size_t>(names.size(), 1, threads));
    threads_of(options_) = threads / workers;

    const auto deliver = [](const Delivery& delivery) {
      if (delivery) delivery();
    };
    InOrder<std::vector<Delivery>> queue(
        workers, [&](const std::vector<Delivery>& held) { std::ranges::for_each(held, deliver); });
    // The run's last report waits for all others, to carry the warnings about the run as a whole.
    std::optional<Report> last;
    for (std::size_t index = 0; index < names.size(); ++index) {
      queue.submit([&, index] {
        if (options_.progress) options_.progress(names[index], index + 1, names.size());
        std::vector<Delivery> held;
        const Take take = [&](Report report) {
          if (inputs.has_folder && index + 1 == names.size()) {
            std::optional<Report> earlier = std::exchange(last, std::move(report));
            if (!earlier) return;
            report = std::move(*earlier);
          }
          Delivery delivery = prepared(prepare, std::move(report));
          // A lone worker is the caller, and nothing is before it.
          workers == 1 ? deliver(delivery) : held.push_back(std::move(delivery));
        };
        read_file(names[index], analyser(take), take);
        return held;
      });
    }
    queue.drain();
    if (!last) return;
    last->warn(inputs.warnings);
    if (!options_.read.level) last->warn(audit_.warnings());
    deliver(prepared(prepare, std::move(*last)));
  }

 private:
  using TakeMap = std::function<void(Map)>;

  static Delivery prepared(const std::function<Delivery(Report)>& prepare, Report report) {
    Delivery delivery;
    const Take take = [&](Report each) { delivery = prepare(std::move(each)); };
    attempt(std::string(report.file()), std::optional(report.level()), take,
            [&] { take(std::move(report)); });
    return delivery;
  }

  TakeMap analyser(const Take& take) const {
    return [this, &take](Map map) {
      attempt(std::string(source_of(map).file), std::optional(map.level), take, [&] {
        take(std::visit([&](const auto& analysis) { return analyse(std::move(map), analysis); },
                        options_.analysis));
      });
    };
  }

  void read_file(const std::string& name, const TakeMap& take_map, const Take& take_failure) {
    attempt(name, {}, take_failure, [&] {
      if (is_folder(*files_, name)) refuse_folder(*files_, name);
      const bool is_standard_input = name == kNoFile && !options_.read.files;
      read_input(is_standard_input ? standard_input() : files_->open(name), take_map, take_failure);
    });
  }

  void read_input(Input input, const TakeMap& take_map, const Take& take_failure) {
    const Configs::Found& found = configs_.for_folder(input.folder());
    const auto on_map = [&](Map map) {
      map.warnings.insert(map.warnings.end(), found.warnings.begin(), found.warnings.end());
      audit_.add(found.config, map);
      take_map(std::move(map));
    };
    const auto on_error = [&](const std::optional<std::string>& level, const Error& error) {
      audit_.add_failure(found.config);
      take_failure({input.name(), level, error});
    };
    read_maps(input, {options_.read, *files_, found.config}, {on_map, on_error});
  }

  LintOptions options_;
  std::unique_ptr<const FileSystem> files_;
  Configs configs_;
  Audit audit_{*files_, configs_};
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
  return detail::Inputs(*detail::file_system_for(options), paths, options.format).names;
}

}  // namespace mazelint
