#include "maze/legend.hpp"

#include <algorithm>

#include "maze/direction.hpp"
#include "maze/traits.hpp"
#include "mazelint/error.hpp"

namespace mazelint::detail {
namespace {

Openings openings_of(const Tile& tile) {
  unsigned bits = 0;
  for (const Direction side : kDirections) {
    if (tile.wall || tile.thin_walls.contains(side)) continue;
    if (tile.exit_to.contains(side)) bits |= 1U << index_of(side);
    if (tile.enter_from.contains(side)) bits |= 16U << index_of(opposite(side));
  }
  return static_cast<Openings>(bits);
}

// A slot whose kind has another low nibble than the slot's own can never match.
bool is_free(const LookupPage& page, std::size_t slot) { return page.kinds[slot] % 16 != slot; }

LookupPage empty_page() {
  LookupPage page{};
  page.kinds[0] = 1;
  return page;
}

/// Pairs of ASCII glyphs and the traits that they share.
Glyphs glyphs_from(std::initializer_list<std::pair<std::string_view, std::string_view>> groups) {
  Glyphs glyphs;
  for (const auto& [letters, traits] : groups) {
    for (const char letter : letters) glyphs[std::string(1, letter)] = parse_tile(traits);
  }
  return glyphs;
}

}  // namespace

Legend::Legend(std::vector<std::optional<Item>> items)
    : items_(items.size()), roles_(items.size(), unknown), openings_(items.size()) {
  for (std::size_t kind = 0; kind < items.size(); ++kind) {
    std::optional<Item>& item = items[kind];
    if (!item) continue;
    items_[kind] = std::move(*item);
    const Tile& added = items_[kind].tile;
    roles_[kind] = !added.wall && (added.start || added.goal) ? end : ordinary;
    openings_[kind] = openings_of(added);
    has_mechanics_ = has_mechanics_ || detail::has_mechanics(added);
    has_thin_walls_ = has_thin_walls_ || !added.thin_walls.empty();
    if (kind < 256 && roles_[kind] == ordinary) add_to_pages(static_cast<std::uint8_t>(kind));
  }
}

void Legend::add_to_pages(std::uint8_t kind) {
  const std::size_t slot = kind % 16;
  auto page = std::ranges::find_if(pages_, [&](const auto& each) { return is_free(each, slot); });
  if (page == pages_.end()) page = pages_.insert(page, empty_page());
  page->kinds[slot] = kind;
  page->openings[slot] = openings_[kind];
}

Kind Palette::kind_of(const Tile& tile) {
  const auto [entry, is_new] = kinds_.try_emplace(tile, static_cast<Kind>(tiles_.size()));
  if (is_new) tiles_.push_back(&entry->first);
  return entry->second;
}

SharedLegend Palette::legend() const {
  std::vector<std::optional<Legend::Item>> items;
  items.reserve(tiles_.size());
  for (const Tile* each : tiles_) items.emplace_back(Legend::Item{*each});
  return std::make_shared<const Legend>(std::move(items));
}

Glyphs csp_glyphs() {
  return glyphs_from({{"#", "wall"},
                      {"+", "floor"},
                      {"-", "exit_to=left,right"},
                      {"|", "exit_to=up,down"},
                      {".", "exit_to=down"},
                      {"S", "start"},
                      {"T", "goal"}});
}

Glyphs poj_glyphs() {
  return glyphs_from({{"#", "wall"}, {".", "floor"}, {"S", "start"}, {"E", "goal"}});
}

Glyphs text_glyphs() {
  Glyphs glyphs = glyphs_from({{"#%1", "wall"},
                               {" .0", "floor"},
                               {"SAP", "start"},
                               {"ETGB", "goal"},
                               {"^", "exit_to=up"},
                               {"v", "exit_to=down"},
                               {"<", "exit_to=left"},
                               {">", "exit_to=right"}});
  glyphs["█"].wall = true;
  return glyphs;
}

Glyphs movingai_glyphs() { return glyphs_from({{".GS", "floor"}, {"@OTW", "wall"}}); }

SharedLegend legend_of(const Glyphs& glyphs) {
  std::vector<std::optional<Legend::Item>> items(128);
  for (const auto& [glyph, tile] : glyphs) {
    Legend::Item item{tile, glyph};
    item.tile.names.push_back(glyph);
    if (const auto code = static_cast<std::uint8_t>(glyph.front()); code < 128) {
      items[code] = std::move(item);
    } else {
      items.emplace_back(std::move(item));
    }
  }
  if (items.size() > kForeignKind) {
    throw Error("too-many-glyphs", "a legend may have at most 127 glyphs outside ASCII");
  }
  return std::make_shared<const Legend>(std::move(items));
}

}  // namespace mazelint::detail
