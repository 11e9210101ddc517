#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mazelint::detail {

struct Property {
  /// A reference is the `Thing::id` of its target, and a null one is empty. A list has commas.
  std::string text{};
  std::size_t position = 0;  ///< In its file's list.
  bool is_truthy = false;    ///< As JavaScript sees it: the string "false" is.
  bool may_refer = false;    ///< A whole number whose type the file does not give.
  /// What else a rule may know it by: each item of a list, and the number of an enum's value.
  std::vector<std::string> aliases{};
  bool is_passed_on = false;  ///< By a layer, which the editor itself does not do.
};

/// Whether a name in lower case may be meant for `mazelint`.
inline bool is_like_ours(std::string_view name) {
  return name.starts_with("maz") || name.ends_with("lint");
}

/// By name in lower case.
using PropertyMap = std::map<std::string, Property>;

/// A thing's own properties over those that it inherits, which are shared and not copied.
class Properties {
 public:
  struct Part {
    std::shared_ptr<const PropertyMap> map;
    std::string prefix{};  ///< Goes before each of its names.
  };

  Properties() = default;
  explicit Properties(PropertyMap own) {
    if (!own.empty()) parts_.push_back({std::make_shared<const PropertyMap>(std::move(own))});
  }

  void add_below(Part part) { parts_.push_back(std::move(part)); }
  void add_below(const Properties& others) {
    parts_.insert(parts_.end(), others.parts_.begin(), others.parts_.end());
  }

  void add_above(const Properties& others) {
    parts_.insert(parts_.begin(), others.parts_.begin(), others.parts_.end());
  }

  /// The topmost first.
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }

  [[nodiscard]] const Property* find(std::string_view name) const {
    for (const auto& [map, prefix] : parts_) {
      if (!name.starts_with(prefix)) continue;
      const auto found = map->find(std::string(name.substr(prefix.size())));
      if (found != map->end()) return &found->second;
    }
    return nullptr;
  }

  /// Those whose names pass the test, in the order of their files, the thing's own first.
  template <class Test>
  [[nodiscard]] std::vector<const Property*> find_all(Test test) const {
    std::vector<const Property*> found;
    for (const auto& [map, prefix] : parts_) {
      const auto earlier = std::ssize(found);
      for (const auto& [name, property] : *map) {
        if (test(prefix + name) && find(prefix + name) == &property) found.push_back(&property);
      }
      std::ranges::sort(found.begin() + earlier, found.end(), {}, &Property::position);
    }
    return found;
  }

 private:
  std::vector<Part> parts_;
};

inline bool has_traits(const Properties& properties) {
  const Property* ours = properties.find("mazelint");
  return ours != nullptr && !ours->text.empty();
}

}  // namespace mazelint::detail
