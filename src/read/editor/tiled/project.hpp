#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "read/editor/document.hpp"
#include "read/editor/properties.hpp"

namespace mazelint::detail {

/// The class of a tile or object. Tiled 1.9 calls it `class`, and all other versions `type`.
std::string class_of(const Node& node);

/// How a property refers to an object.
std::string object_id(const std::string& number);

/// The classes of a `.tiled-project`, which give properties their defaults and their types.
class Project {
 public:
  Project() = default;
  explicit Project(const Node& root);

  /// The one in this folder or the nearest above it; else one without classes. Throws `Error`.
  static std::shared_ptr<const Project> nearest(const FileSystem& files,
                                                const std::filesystem::path& folder);

  [[nodiscard]] const std::string& file() const { return file_; }

  /// A node's `properties`. A member of a class is `name.member`.
  [[nodiscard]] Properties read(const Node& list) const;
  /// What a class gives to its owner: a `tile`, an `object` or a `layer`.
  [[nodiscard]] Properties defaults(const std::string& name, const std::string& owner) const;

 private:
  struct Class {
    std::shared_ptr<const PropertyMap> defaults;
    std::set<std::string> references;  ///< The members that are objects.
  };
  struct Entry;

  [[nodiscard]] const Class* find(const std::string& name, const std::string& owner) const;
  PropertyMap flatten(const Node& list, Properties& defaults,
                      std::set<std::string>& references) const;
  void add_class(const Node& type, std::size_t& members);

  std::string file_;
  std::map<std::pair<std::string, std::string>, std::shared_ptr<const Class>>
      classes_;  ///< By name and owner.
};

}  // namespace mazelint::detail
