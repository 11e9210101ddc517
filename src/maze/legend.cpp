#include "maze/legend.hpp"

#include <algorithm>

#include "bits/direction.hpp"
#include "maze/traits.hpp"

namespace mazelint::detail {
namespace {

// A slot whose kind has another low nibble than the slot's own can never match.
bool is_free(const ShuffleTable& table, std::size_t slot) { return table.kinds[slot] % 16 != slot; }

ShuffleTable empty_table() {
  ShuffleTable table{};
  table.kinds[0] = 1;
  return table;
}

}  // namespace

PassMask pass_mask_of(const Tile& tile, Directions thin_walls) {
  unsigned bits = 0;
  for (const Direction side : kDirections) {
    if (tile.wall || thin_walls.contains(side)) continue;
    if (can_exit(tile, side)) bits |= 1U << index_of(side);
    if (tile.enter_from.contains(side)) bits |= 16U << index_of(opposite(side));
  }
  return static_cast<PassMask>(bits);
}

Legend::Legend(std::vector<std::optional<Item>> items)
    : items_(items.size()), roles_(items.size(), unknown), masks_(items.size()) {
  for (std::size_t kind = 0; kind < items.size(); ++kind) {
    std::optional<Item>& item = items[kind];
    if (!item) continue;
    items_[kind] = std::move(*item);
    const Tile& added = items_[kind].tile;
    roles_[kind] = !added.wall && (added.start || added.goal) ? end : ordinary;
    masks_[kind] = pass_mask_of(added, added.thin_walls);
    has_mechanics_ = has_mechanics_ || detail::has_mechanics(added);
    asks_questions_ = asks_questions_ || asks_a_question(added);
    has_thin_walls_ = has_thin_walls_ || !added.thin_walls.empty();
    is_ordinary_ = is_ordinary_ && added.warps.empty() &&
                   !(added.wall && (added.start || added.goal || changes_keys(added)));
    if (kind < 256 && roles_[kind] == ordinary) add_to_tables(static_cast<std::uint8_t>(kind));
  }
}

void Legend::add_to_tables(std::uint8_t kind) {
  const std::size_t slot = kind % 16;
  auto table = std::ranges::find_if(tables_, [&](const auto& each) { return is_free(each, slot); });
  if (table == tables_.end()) table = tables_.insert(table, empty_table());
  table->kinds[slot] = kind;
  table->masks[slot] = masks_[kind];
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

}  // namespace mazelint::detail
