#include "fix/board.hpp"

#include "maze/builder.hpp"
#include "maze/terrain.hpp"

namespace mazelint::detail {

Board::Board(const Grid& original, const FixOptions& options)
    : grid_{original.layout, {}, {}},
      squares_(64 * original.layout.blocks()),
      poll_(options.check.poll) {
  const Layout& layout = original.layout;
  allow_only(options.edits);
  const std::vector<std::uint8_t> permitted = permitted_edits(original, options);
  layout.for_each_cell([&](Cell cell) {
    poll(layout.spot(cell));
    const Tile& tile = original.tile(cell);
    Square& square = squares_[layout.spot(cell)];
    square = {.passes = pass_mask_of(tile, {}), .free = permitted[layout.spot(cell)]};
    for (const Direction side : kDirections) {
      if (layout.contains(next_to(cell, side)))
        square.next[index_of(side)] = static_cast<std::uint32_t>(layout.spot(next_to(cell, side)));
      if (tile.thin_walls.contains(side)) square.thin_walls |= side_bit(side);
      if (tile.jumps.contains(side)) square.jumps |= side_bit(side);
    }
  });
  for (const Cell goal : original.goals) squares_[layout.spot(goal)].is_goal = true;
  for (const Cell start : original.starts) starts_.push_back(state_at(original, start));
  if (original.mechanics) add_mechanics(original);
  layout.for_each_cell([&](Cell cell) { refresh(layout.spot(cell)); });
}

void Board::add_mechanics(const Grid& original) {
  for (const Passage& passage : original.passages()) {
    if (!passage.is_seam || !passage.direction) continue;
    const Spot from = original.layout.spot(passage.from);
    const Spot to = original.layout.spot(passage.to);
    squares_[from].next[index_of(*passage.direction)] = static_cast<std::uint32_t>(to);
    seams_into_.emplace(to, from);
  }
  grid_ = detail::edited(original, {}).release();
  grid_.starts = original.starts;
  grid_.goals = original.goals;
  grid_.first_start = original.first_start;
  grid_.joined = original.joined;
  mechanics_ = compile_mechanics(grid_).get();
  if (is_plain()) return;
  has_keys_ = mechanics_->keys.size() > 0;
  const Terrain terrain(grid_);
  for (const Cell wall : terrain.landing_walls())
    squares_[grid_.layout.spot(wall)].passes = pass_mask_of(as_landing(grid_.tile(wall)), {});
  // Every step becomes a checked one, which is right whatever it leads to.
  grid_.steps = Buffer<Steps>(grid_.layout.blocks());
  for (std::size_t block = 0; block < grid_.layout.blocks(); ++block)
    mechanics_->features[block].free = {};
  // An edit may close a ring of conveyors or break one, so what was found of them is undone.
  grid_.layout.for_each_cell(
      [&](Cell cell) { mechanics_->add_carrier(grid_.layout.spot(cell), grid_.tile(cell)); });
}

Board::Blockers Board::obstacles(Spot from, Direction direction) const {
  const Spot to = neighbour(from, direction);
  Blockers found;
  const auto need = [&](bool is_blocked, Spot spot, Slot slot) {
    if (is_blocked && !has(spot, slot)) found.edits[found.count++] = edit_at(spot, slot);
  };
  need((squares_[from].passes & side_bit(direction)) == 0, from, Slot::open);
  need(is_ledge(to, direction) ? neighbour(to, direction) == 0
                               : (squares_[to].passes >> 4U & side_bit(direction)) == 0,
       to, Slot::open);
  need(((squares_[from].thin_walls & side_bit(direction)) |
        (squares_[to].thin_walls & side_bit(opposite(direction)))) != 0,
       direction == Direction::right || direction == Direction::down ? from : to,
       is_vertical(direction) ? Slot::down : Slot::right);
  return found;
}

std::optional<Board::Blockers> Board::blockers(Spot from, Direction direction) const {
  if (is_closed(from) || is_closed(neighbour(from, direction))) return std::nullopt;
  const Blockers found = obstacles(from, direction);
  return std::ranges::all_of(found, [&](EditId edit) { return is_free(edit); })
             ? std::optional(found)
             : std::nullopt;
}

void Board::allow_only(EditKinds kinds) {
  const unsigned closing = bit_of(Slot::close);
  allowed_slots_ = static_cast<std::uint8_t>((kinds != EditKinds::open ? closing : 0) |
                                             (kinds != EditKinds::close ? ~closing : 0));
}

bool Board::is_free(EditId edit) const {
  const Square& square = squares_[spot_of(edit)];
  const unsigned rivals = slot_of(edit) <= Slot::close ? bit_of(Slot::open) | bit_of(Slot::close)
                                                       : bit_of(slot_of(edit));
  return (square.free & allowed_slots_ & bit_of(slot_of(edit))) != 0 && (square.made & rivals) == 0;
}

void Board::refresh(Spot spot) {
  if (spot == 0) return;
  Square& square = squares_[spot];
  square.steps = 0;
  for (const Direction side : kDirections) {
    if (!is_closed(spot) && !is_closed(neighbour(spot, side)) && obstacles(spot, side).count == 0)
      square.steps |= side_bit(side);
  }
  if (is_plain()) return;
  for (const Direction side : kDirections) {
    Bits& checked = mechanics_->features[block_of(spot)].checked[index_of(side)];
    checked =
        (square.steps & side_bit(side)) != 0 ? checked | bit_of(spot) : checked & ~bit_of(spot);
    const Spot next = neighbour(spot, side);
    if ((squares_[next].jumps & side_bit(side)) != 0)
      mechanics_->exits.find(spot)->landings[index_of(side)] =
          is_ledge(next, side) ? neighbour(next, side) : 0;
  }
}

void Board::flip(EditId edit) {
  const Spot spot = spot_of(edit);
  squares_[spot].made ^= bit_of(slot_of(edit));
  if (!is_plain() && slot_of(edit) == Slot::open) {
    has(spot, Slot::open) ? mechanics_->remove_carrier(spot)
                          : mechanics_->add_carrier(spot, grid_.tile(cell(spot)));
  }
  refresh(spot);
  for (const Direction side : kDirections) refresh(neighbour(spot, side));
  for (auto [seam, end] = seams_into_.equal_range(spot); seam != end; ++seam) refresh(seam->second);
}

void Board::make(EditId edit) {
  flip(edit);
  made_.push_back(edit);
}

void Board::undo_to(std::size_t count) {
  for (; made_.size() > count; made_.pop_back()) flip(made_.back());
}

void Board::ban(EditId edit, bool is_banned) {
  std::uint8_t& free = squares_[spot_of(edit)].free;
  free = static_cast<std::uint8_t>(is_banned ? free & ~bit_of(slot_of(edit))
                                             : free | bit_of(slot_of(edit)));
}

Edit Board::describe(EditId edit) const {
  const Slot slot = slot_of(edit);
  Edit described{cell(spot_of(edit)), slot == Slot::close ? EditKind::close : EditKind::open};
  if (slot > Slot::close) described.side = slot == Slot::right ? Direction::right : Direction::down;
  return described;
}

}  // namespace mazelint::detail
