#include "read/editor/tiled/project.hpp"

#include <algorithm>
#include <set>

namespace mazelint::detail {
namespace {

namespace fs = std::filesystem;

constexpr int kLevelsToLookAround = 3;
constexpr std::size_t kMostNeighbours = 100;

/// Sorted. Both are empty if the folder cannot be listed.
struct Listing {
  std::set<fs::path> projects;
  std::set<fs::path> folders;
};

std::shared_ptr<const Listing> listing_of(const FileSystem& files, const fs::path& folder) {
  return files.shared().get<Listing>(folder.generic_string(), [&] {
    Listing found;
    try {
      for (const auto& [path, kind, is_link] : files.list(folder)) {
        const std::string name = path.filename().string();
        if (kind == FileKind::folder && !name.starts_with('.')) found.folders.insert(path);
        if (kind == FileKind::regular && name.ends_with(".tiled-project") &&
            !name.starts_with("._"))
          found.projects.insert(path);
      }
    } catch (const Error&) {
      return Listing();
    }
    return found;
  });
}

Document opened(const FileSystem& files, const fs::path& project) {
  Input input = files.open(files.relative(project));
  input.decode_text();
  return Document(input);
}

/// A project that cannot be read lists nothing, since it may have nothing to do with this game.
bool lists(const FileSystem& files, const fs::path& project, const fs::path& folder) try {
  const Document document = opened(files, project);
  return std::ranges::any_of(document.root()["folders"].children(), [&](const Node& listed) {
    const fs::path top = files.resolved(project.parent_path() / listed.text());
    return std::ranges::mismatch(top, folder).in1 == top.end();
  });
} catch (const Error&) {
  return false;
}

/// Empty if there is none.
fs::path project_for(const FileSystem& files, const fs::path& folder) {
  std::vector<std::shared_ptr<const Listing>> above;
  for (fs::path at = folder;; at = at.parent_path()) {
    const Listing& here = *above.emplace_back(listing_of(files, at));
    if (!here.projects.empty()) return *here.projects.begin();
    if (at == at.parent_path()) break;
  }
  if (folder.has_root_path()) above.pop_back();  // The system's folders are no part of a game.
  above.resize(std::min<std::size_t>(above.size(), kLevelsToLookAround));
  for (const auto& level : above) {
    if (level->folders.size() > kMostNeighbours) continue;
    for (const fs::path& neighbour : level->folders) {
      for (const fs::path& project : listing_of(files, neighbour)->projects) {
        if (lists(files, project, folder)) return project;
      }
    }
  }
  return {};
}

}  // namespace

std::shared_ptr<const Project> Project::nearest(const FileSystem& files, const fs::path& folder) {
  const fs::path whole = files.resolved(folder);
  const fs::path file = *files.shared().get<fs::path>(whole.generic_string(),
                                                      [&] { return project_for(files, whole); });
  return files.shared().get<Project>(file.generic_string(), [&] {
    return file.empty() ? Project() : Project(files, opened(files, file));
  });
}

}  // namespace mazelint::detail
