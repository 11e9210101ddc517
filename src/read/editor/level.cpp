#include "read/editor/level.hpp"

#include <fmt/format.h>

#include "support/words.hpp"

namespace mazelint::detail {

void Level::charge(std::size_t bytes) const {
  constexpr std::size_t kFree = std::size_t{32} << 20U;
  constexpr std::size_t kForEachThing = 4096;
  copied_bytes += bytes;
  if (copied_bytes <= kFree + kForEachThing * things.size()) return;
  throw Error(Code::too_large,
              "the level's things inherit more than 4 KiB each in names, traits and points");
}

std::size_t weight_of(const Thing& thing) {
  std::size_t bytes = thing.name.size() + thing.tileset.value_or("").size() +
                      thing.properties.parts().size() * sizeof(Properties::Part);
  for (const auto* names : {&thing.layers, &thing.classes}) {
    for (const std::string& name : *names) bytes += sizeof(std::string) + name.size();
  }
  return bytes;
}

std::string describe(const Thing& thing) {
  std::string text = thing.label;
  if (thing.value) text = fmt::format("value {}", *thing.value);
  if (text.empty())
    text =
        fmt::format("tile {} of {}", thing.tile.value_or(0), in_quotes(thing.tileset.value_or("")));
  if (!thing.name.empty() || !thing.classes.empty()) {
    text += " " + in_quotes(thing.name.empty() ? thing.classes.front() : thing.name);
  }
  return text + " in layer " + in_quotes(thing.layer);
}

}  // namespace mazelint::detail
