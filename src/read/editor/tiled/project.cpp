#include "read/editor/tiled/project.hpp"

#include <algorithm>
#include <deque>

#include "support/words.hpp"

namespace mazelint::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostMembers = std::size_t{1} << 18U;

std::string class_named_by(const Node& property) {
  return property["propertytype"].otherwise(property["propertyType"]).text();
}

/// The classes, each after those that its members are of. Tiled allows no cycle.
std::vector<Node> classes_in_order(const Node& root) {
  std::vector<Node> waiting = root["propertyTypes"].children();
  std::erase_if(waiting, [](const Node& type) { return type["type"].text() != "class"; });
  std::vector<Node> ordered;
  for (int depth = 0; !waiting.empty(); ++depth) {
    if (depth == kMaxNesting) throw Error(say::classes_too_deep(), {root.file()});
    std::set<std::string> names;
    for (const Node& type : waiting) names.insert(type["name"].text());
    for (const Node& type : std::exchange(waiting, {})) {
      const bool waits = std::ranges::any_of(type["members"].children(), [&](const Node& member) {
        return member["type"].text() == "class" && class_named_by(member) != type["name"].text() &&
               names.contains(class_named_by(member));
      });
      (waits ? waiting : ordered).push_back(type);
    }
  }
  return ordered;
}

/// The path of the folder's project file. Empty if it has none, or cannot be listed.
fs::path project_in(const FileSystem& files, const fs::path& folder) {
  std::set<fs::path> found;
  try {
    for (const FileSystem::Entry& entry : files.list(folder)) {
      if (entry.path.extension() == ".tiled-project" && entry.kind == FileKind::regular &&
          !entry.path.filename().string().starts_with("._"))
        found.insert(entry.path);
    }
  } catch (const Error&) {
    return {};
  }
  return found.empty() ? fs::path() : files.relative(*found.begin());
}

}  // namespace

std::string object_id(const std::string& number) { return "object " + number; }

std::string class_of(const Node& node) {
  const std::string name = node["class"].name();
  return name.empty() ? node["type"].name() : name;
}

/// A property, a member of a class or an item of a list.
struct Project::Entry {
  /// One that carries its type. The members of a class in JSON, and all properties before Tiled
  /// 1.2, are bare values instead.
  static Entry typed(std::string name, const Node& node) {
    return {std::move(name), node["properties"].otherwise(node["value"]), node["type"].text(),
            class_named_by(node)};
  }

  std::string name;
  Node value;
  std::string type{};
  std::string class_name{};
  const Class* owner = nullptr;  ///< The outermost class around it, if the project has that.
  std::size_t owner_name_length = 0;
  bool is_item = false;

  /// Adds the members or items that it holds.
  void expand(std::deque<Entry>& work) const {
    const std::string prefix = name.empty() ? "" : name + ".";
    for (const Node& child : value.children()) {
      const bool is_typed = value.is_list() && child.is_object();
      const bool is_nameless = value.is_list() && !(is_typed && child["name"].exists());
      const std::string own = is_nameless ? name
                                          : prefix + lowered(is_typed ? child["name"].text()
                                                                      : std::string(child.key()));
      if (own.size() > 1024) child.refuse(say::a_short_property());
      Entry& entry = work.emplace_back(is_typed ? typed(own, child) : Entry{own, child});
      entry.owner = owner;
      entry.owner_name_length = owner_name_length;
      entry.is_item = is_nameless;
    }
  }

  [[nodiscard]] bool is_reference() const {
    return type == "object" || (owner != nullptr && name.size() > owner_name_length &&
                                owner->references.contains(name.substr(owner_name_length + 1)));
  }

  [[nodiscard]] Property property() const {
    const std::string text = value.text();
    if (is_reference()) return {text.empty() || value.number() == 0 ? "" : object_id(text)};
    const bool is_string =
        type.empty() ? value.is_text() : type != "bool" && type != "int" && type != "float";
    return {.text = text,
            .is_truthy = !text.empty() &&
                         (is_string || (text != "false" && parse_number<double>(text) != 0.0)),
            .may_refer = type.empty() && !is_string && owner == nullptr &&
                         parse_number<std::uint32_t>(text)};
  }
};

Project::Project(const Node& root) : file_(root.file()) {
  std::size_t members = 0;
  for (const Node& type : classes_in_order(root)) add_class(type, members);
}

void Project::add_class(const Node& type, std::size_t& members) {
  auto made = std::make_shared<Class>();
  Properties inner;
  PropertyMap defaults = flatten(type["members"], inner, made->references);
  for (const auto& [map, prefix] : inner.parts()) {
    members += map->size();
    if (members > kMostMembers) throw Error(say::too_many_members(), {file_});
    for (const auto& [name, property] : *map) defaults.emplace(prefix + name, property);
  }
  for (const Node& member : type["members"].children()) {
    const Class* nested = find(class_named_by(member), "property");
    if (nested == nullptr) continue;
    for (const std::string& name : nested->references)
      made->references.insert(lowered(member["name"].text()) + "." + name);
  }
  made->defaults = std::make_shared<const PropertyMap>(std::move(defaults));
  if (!type["useAs"].exists()) classes_.try_emplace({type["name"].text(), "property"}, made);
  for (const Node& owner : type["useAs"].children())
    classes_.try_emplace({type["name"].name(), owner.text()}, made);
}

std::shared_ptr<const Project> Project::nearest(const FileSystem& files, const fs::path& folder) {
  fs::path file;
  for (fs::path at = files.resolved(folder); file.empty(); at = at.parent_path()) {
    file = *files.shared().get<fs::path>(at.string(), [&] { return project_in(files, at); });
    if (at == at.parent_path()) break;
  }
  return files.shared().get<Project>(file.string(), [&] {
    if (file.empty()) return Project();
    Input input = files.open(file);
    input.decode_text();
    return Project(Document(input).root());
  });
}

const Project::Class* Project::find(const std::string& name, const std::string& owner) const {
  const auto found = classes_.find({name, owner});
  return found != classes_.end() ? found->second.get() : nullptr;
}

PropertyMap Project::flatten(const Node& list, Properties& defaults,
                             std::set<std::string>& references) const {
  PropertyMap map;
  std::deque<Entry> work;
  for (Entry{"", list}.expand(work); !work.empty(); work.pop_front()) {
    Entry& entry = work.front();
    const Class* own_class = entry.is_item ? nullptr : find(entry.class_name, "property");
    if (own_class != nullptr && entry.owner == nullptr) {
      defaults.add_below({own_class->defaults, entry.name + "."});
      entry.owner = own_class;
      entry.owner_name_length = entry.name.size();
    }
    if (entry.value.is_object() || entry.value.is_list()) {
      entry.expand(work);
      if (entry.type == "list") map.try_emplace(entry.name, Property{.position = map.size()});
      continue;
    }
    if (entry.is_reference()) references.insert(entry.name);
    Property read = entry.property();
    read.position = map.size();
    Property& property = map[entry.name];
    if (!entry.is_item || property.text.empty()) {
      property = std::move(read);
    } else {
      property.text += (entry.name == "mazelint" ? " " : ",") + read.text;
    }
  }
  return map;
}

Properties Project::read(const Node& list) const {
  if (!list.exists()) return {};
  Properties defaults;
  std::set<std::string> references;
  Properties properties(flatten(list, defaults, references));
  properties.add_below(defaults);
  return properties;
}

Properties Project::defaults(const std::string& name, const std::string& owner) const {
  Properties properties;
  if (const Class* found = find(name, owner)) properties.add_below({found->defaults});
  return properties;
}

}  // namespace mazelint::detail
