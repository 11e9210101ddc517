#include "read/editor/level.hpp"

#include "support/words.hpp"

namespace mazelint::detail {

void Level::charge(std::size_t bytes) const {
  constexpr std::size_t kFree = std::size_t{32} << 20U;
  constexpr std::size_t kForEachThing = 4096;
  copied_bytes += bytes;
  if (copied_bytes <= kFree + kForEachThing * things.size()) return;
  throw Error(say::inherits_too_much());
}

std::size_t weight_of(const Thing& thing) {
  std::size_t bytes = thing.name.size() + thing.tileset.value_or("").size() +
                      thing.properties.parts().size() * sizeof(Properties::Part);
  for (const auto* names : {&thing.layers, &thing.classes}) {
    for (const std::string& name : *names) bytes += sizeof(std::string) + name.size();
  }
  return bytes;
}

std::size_t weight_of(const std::vector<Outline>& shapes) {
  std::size_t bytes = 0;
  for (const Outline& shape : shapes) bytes += sizeof shape + shape.points.size() * sizeof(Point);
  return bytes;
}

Message describe(const Thing& thing) {
  Message what = thing.value ? say::grid_value(*thing.value) : thing.label;
  if (what.empty()) what = say::tile_of_tileset(thing.tile.value_or(0), thing.tileset.value_or(""));
  const std::string& name =
      thing.name.empty() && !thing.classes.empty() ? thing.classes.front() : thing.name;
  return say::thing_in_layer(what, name.empty() ? "" : " " + in_quotes(name), thing.layer);
}

}  // namespace mazelint::detail
