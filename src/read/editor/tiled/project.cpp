#include "read/editor/tiled/project.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "support/words.hpp"

namespace mazelint::detail {
namespace {

constexpr std::size_t kMostMembers = std::size_t{1} << 18U;
constexpr std::size_t kMostItemMembers = 256;  ///< Each item of a list gets its own copy.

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

/// The items of a list become one property, with commas between their values.
void append(Property item, const std::string& name, Property& list) {
  if (item.text.empty()) return;
  item.aliases.push_back(item.text);
  if (list.text.empty()) {
    item.position = list.position;
    list = std::move(item);
    return;
  }
  list.text += (name == "mazelint" ? " " : ",") + item.text;
  list.aliases.insert(list.aliases.end(), item.aliases.begin(), item.aliases.end());
}

/// Item 0 has what belongs to no list. New properties get their positions from `position` on.
PropertyMap joined(std::map<std::size_t, PropertyMap> by_item, std::size_t position) {
  PropertyMap all = std::exchange(by_item[0], {});
  for (auto& [item, members] : by_item) {
    for (auto& [name, property] : members)
      append(std::move(property), name,
             all.try_emplace(name, Property{.position = position++}).first->second);
  }
  return all;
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
  std::size_t item = 0;  ///< The number of the list's item that it is, or lies in. 0 is none.

  /// Adds the members or items that it holds.
  void expand(std::deque<Entry>& work, std::size_t& items) const {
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
      entry.item = is_nameless ? ++items : item;
    }
  }

  [[nodiscard]] Property named_by(const Enum& names) const {
    const auto number = static_cast<std::uint64_t>(value.number(0));
    std::vector<std::string> chosen;
    for (std::size_t at = 0; at < names.values.size() && names.are_flags && at < 64; ++at) {
      if ((number >> at & 1U) != 0) chosen.push_back(names.values[at]);
    }
    if (!names.are_flags)
      chosen = {number < names.values.size() ? names.values[number] : value.text()};
    Property read{.text = joined(chosen, name == "mazelint" ? " " : ","),
                  .is_truthy = number != 0,
                  .aliases = chosen};
    read.aliases.push_back(value.text());
    return read;
  }

  [[nodiscard]] Property property(const Kind& kind) const {
    const std::string text = value.text();
    if (kind.names && parse_number<std::uint32_t>(text)) return named_by(*kind.names);
    if (kind.is_reference) return {text.empty() || value.number() == 0 ? "" : object_id(text)};
    const bool is_string =
        type.empty() ? value.is_text() : type != "bool" && type != "int" && type != "float";
    return {.text = text,
            .is_truthy = !text.empty() &&
                         (is_string || (text != "false" && parse_number<double>(text) != 0.0)),
            .may_refer = type.empty() && !is_string && owner == nullptr &&
                         parse_number<std::uint32_t>(text)};
  }
};

Project::Project(const FileSystem& files, const Document& document)
    : file_(document.root().file()) {
  for (const Node& type : document.root()["propertyTypes"].children()) {
    if (type["storageType"].text() != "int") continue;
    Enum made{.are_flags = type["valuesAsFlags"].flag(false)};
    for (const Node& value : type["values"].children()) made.values.push_back(value.name());
    enums_.try_emplace(type["name"].text(), std::make_shared<const Enum>(std::move(made)));
  }
  std::size_t members = 0;
  for (const Node& type : classes_in_order(document.root())) {
    const std::shared_ptr<const Class> made = class_with(type["members"], members);
    if (!type["useAs"].exists()) classes_.try_emplace({type["name"].text(), "property"}, made);
    for (const Node& owner : type["useAs"].children())
      classes_.try_emplace({type["name"].name(), owner.text()}, made);
  }
  add_object_types(files, document, members);
}

/// Before version 1.9, Tiled kept the classes of objects and tiles in a file of their own.
void Project::add_object_types(const FileSystem& files, const Document& document,
                               std::size_t& count) {
  const std::string path = document.root()["objectTypesFile"].text();
  if (path.empty()) return;
  if (files.kind_of(document.folder() / path) == FileKind::missing) {
    missing_types_ = path;
    return;
  }
  const std::unique_ptr<Document> types = open_referred(files, document, path, say::types_of);
  const Node root = types->root();
  for (const Node& type : (root.is_list() ? root : root["objecttypes"]).children()) {
    const std::shared_ptr<const Class> made = class_with(type["properties"], count);
    for (const char* owner : {"object", "tile"})
      classes_.try_emplace({type["name"].name(), owner}, made);
  }
}

std::shared_ptr<const Project::Class> Project::class_with(const Node& members,
                                                          std::size_t& count) const {
  auto made = std::make_shared<Class>();
  Properties inner;
  PropertyMap defaults = flatten(members, inner, made->kinds);
  for (const auto& [map, prefix] : inner.parts()) {
    count += map->size();
    if (count > kMostMembers) throw Error(say::too_many_members(), {file_});
    for (const auto& [name, property] : *map) defaults.emplace(prefix + name, property);
  }
  for (const Node& member : members.children()) {
    const Class* nested = find(class_named_by(member), "property");
    if (nested == nullptr) continue;
    for (const auto& [name, kind] : nested->kinds)
      made->kinds.emplace(lowered(member["name"].text()) + "." + name, kind);
  }
  made->defaults = std::make_shared<const PropertyMap>(std::move(defaults));
  return made;
}

const Project::Class* Project::find(const std::string& name, const std::string& owner) const {
  const auto found = classes_.find({name, owner});
  return found != classes_.end() ? found->second.get() : nullptr;
}

Project::Kind Project::kind_of(const Entry& entry) const {
  if (entry.type == "object") return {true};
  if (const auto found = enums_.find(entry.class_name); found != enums_.end())
    return {false, found->second};
  if (entry.owner == nullptr || entry.name.size() <= entry.owner_name_length) return {};
  const auto member = entry.owner->kinds.find(entry.name.substr(entry.owner_name_length + 1));
  return member != entry.owner->kinds.end() ? member->second : Kind();
}

PropertyMap Project::flatten(const Node& list, Properties& defaults, Kinds& kinds) const {
  std::map<std::size_t, PropertyMap> by_item;
  std::size_t items = 0;
  std::size_t position = 0;
  std::deque<Entry> work;
  for (Entry{"", list}.expand(work, items); !work.empty(); work.pop_front()) {
    Entry& entry = work.front();
    PropertyMap& map = by_item[entry.item];
    if (const Class* own_class = find(entry.class_name, "property");
        own_class != nullptr && (entry.owner == nullptr || (entry.item != 0 && map.empty()))) {
      if (entry.item == 0) {
        defaults.add_below({own_class->defaults, entry.name + "."});
      } else if (own_class->defaults->size() > kMostItemMembers) {
        throw Error(say::too_large_an_item(entry.class_name, kMostItemMembers), {list.file()});
      } else {
        for (const auto& [name, property] : *own_class->defaults)
          map[entry.name + "." + name] = property;
      }
      entry.owner = own_class;
      entry.owner_name_length = entry.name.size();
    }
    if (entry.value.is_object() || entry.value.is_list()) {
      entry.expand(work, items);
      if (entry.type == "list") map[entry.name] = {.position = position++};
      continue;
    }
    const Kind kind = kind_of(entry);
    if (kind.is_reference || kind.names) kinds[entry.name] = kind;
    (map[entry.name] = entry.property(kind)).position = position++;
  }
  return joined(std::move(by_item), position);
}

Properties Project::read(const Node& list) const {
  if (!list.exists()) return {};
  Properties defaults;
  Kinds kinds;
  Properties properties(flatten(list, defaults, kinds));
  properties.add_below(defaults);
  return properties;
}

Properties Project::defaults(const std::string& name, const std::string& owner) const {
  Properties properties;
  if (const Class* found = find(name, owner)) properties.add_below({found->defaults});
  return properties;
}

}  // namespace mazelint::detail
