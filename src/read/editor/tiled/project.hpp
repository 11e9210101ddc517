#pragma once

#include <map>
#include <memory>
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
  Project(const FileSystem& files, const Document& document);

  /// The one in this folder or the nearest above it, or else one nearby that lists the folder.
  /// Failing those, one without classes. Throws `Error`.
  static std::shared_ptr<const Project> nearest(const FileSystem& files,
                                                const std::filesystem::path& folder);

  [[nodiscard]] const std::string& file() const { return file_; }
  /// The file of object types that it names, if there is no such file.
  [[nodiscard]] const std::string& missing_types() const { return missing_types_; }

  /// A node's `properties`. A member of a class is `name.member`.
  [[nodiscard]] Properties read(const Node& list) const;
  /// What a class gives to its owner: a `tile`, an `object` or a `layer`.
  [[nodiscard]] Properties defaults(const std::string& name, const std::string& owner) const;

 private:
  /// One whose values are saved as numbers.
  struct Enum {
    std::vector<std::string> values{};
    bool are_flags = false;
  };
  /// What a saved value stands for.
  struct Kind {
    bool is_reference = false;
    std::shared_ptr<const Enum> names{};
  };
  using Kinds = std::map<std::string, Kind>;
  struct Class {
    std::shared_ptr<const PropertyMap> defaults;
    Kinds kinds;  ///< Of the members that are no plain values.
  };
  struct Entry;

  [[nodiscard]] const Class* find(const std::string& name, const std::string& owner) const;
  [[nodiscard]] Kind kind_of(const Entry& entry) const;
  PropertyMap flatten(const Node& list, Properties& defaults, Kinds& kinds) const;
  std::shared_ptr<const Class> class_with(const Node& members, std::size_t& count) const;
  void add_object_types(const FileSystem& files, const Document& document, std::size_t& count);

  std::string file_;
  std::string missing_types_;
  std::map<std::string, std::shared_ptr<const Enum>> enums_;
  std::map<std::pair<std::string, std::string>, std::shared_ptr<const Class>>
      classes_;  ///< By name and owner.
};

}  // namespace mazelint::detail
