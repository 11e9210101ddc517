#pragma once

#include "fix/editable.hpp"
#include "maze/move.hpp"

namespace mazelint::detail {

/// Four times its spot, plus its slot.
using EditId = std::uint32_t;
using EditIds = std::vector<EditId>;

constexpr EditId edit_at(Spot spot, Slot slot) {
  return static_cast<EditId>(4 * spot + static_cast<unsigned>(slot));
}
constexpr Spot spot_of(EditId edit) { return edit / 4; }
constexpr Slot slot_of(EditId edit) { return static_cast<Slot>(edit % 4); }

/// A maze on which an edit is made, or taken back, in constant time.
class Board {
 public:
  /// All the edits that one step needs.
  struct Blockers {
    std::array<EditId, 3> edits{};
    std::size_t count = 0;

    [[nodiscard]] const EditId* begin() const { return edits.data(); }
    [[nodiscard]] const EditId* end() const { return edits.data() + count; }
  };

  Board(const Grid& original, const FixOptions& options);

  /// For the loops of a search to call at each turn. See `CheckOptions::poll`.
  void poll(std::size_t turn = 0) const {
    if (turn % 4096 == 0 && poll_) poll_();
  }

  [[nodiscard]] std::size_t spots() const { return squares_.size(); }
  /// Whether every move is one step to a neighbour.
  [[nodiscard]] bool is_plain() const { return mechanics_ == nullptr; }
  [[nodiscard]] bool has_keys() const { return has_keys_; }
  [[nodiscard]] const std::vector<State>& starts() const { return starts_; }
  [[nodiscard]] bool is_goal(Spot spot) const { return squares_[spot].is_goal; }
  /// 0 off the map.
  [[nodiscard]] Spot neighbour(Spot spot, Direction side) const {
    return squares_[spot].next[index_of(side)];
  }

  [[nodiscard]] std::optional<State> move(State state, Direction direction,
                                          Track* track = nullptr) const {
    if (!is_plain()) return detail::move(grid_, state, direction, track);
    if ((squares_[state.spot].steps >> index_of(direction) & 1U) == 0) return std::nullopt;
    return State{neighbour(state.spot, direction)};
  }
  [[nodiscard]] bool carries(Spot spot) const {
    return !is_plain() && (mechanics_->features[block_of(spot)].carriers & bit_of(spot)) != 0;
  }
  /// Whether a step onto the cell in this direction jumps over it.
  [[nodiscard]] bool is_ledge(Spot spot, Direction direction) const {
    return (squares_[spot].jumps & side_bit(direction)) != 0 && !has(spot, Slot::open) &&
           !is_closed(spot);
  }
  /// Whether entering the cell is all that happens there.
  [[nodiscard]] bool is_inert(Spot spot) const {
    return is_plain() || (!carries(spot) && mechanics_->effect_at(spot) == nullptr &&
                          squares_[spot].jumps == 0 && !mechanics_->is_bridge(spot));
  }
  /// None if no free edits can make the step legal. A shut door is no blocker.
  [[nodiscard]] std::optional<Blockers> blockers(Spot from, Direction direction) const;

  void allow_only(EditKinds kinds);
  [[nodiscard]] bool may_open() const { return (allowed_slots_ & bit_of(Slot::open)) != 0; }
  /// It is permitted, not banned, and at odds with none that is made.
  [[nodiscard]] bool is_free(EditId edit) const;
  [[nodiscard]] bool is_closed(Spot spot) const { return has(spot, Slot::close); }
  void make(EditId edit);
  /// Takes back the latest edits, until this many are left.
  void undo_to(std::size_t count);
  void ban(EditId edit, bool is_banned);
  [[nodiscard]] const EditIds& made() const { return made_; }

  [[nodiscard]] Cell cell(Spot spot) const { return grid_.layout.cell(spot); }
  [[nodiscard]] Edit describe(EditId edit) const;

 private:
  /// As it is in the original, but for the last three. Sides and directions are bits.
  struct Square {
    std::array<std::uint32_t, 4> next{};
    PassMask passes = 0;  ///< Thin walls aside.
    std::uint8_t thin_walls = 0;
    std::uint8_t jumps = 0;
    bool is_goal = false;
    std::uint8_t free = 0;  ///< Slots.
    std::uint8_t made = 0;
    std::uint8_t steps = 0;
  };

  [[nodiscard]] bool has(Spot spot, Slot slot) const {
    return (squares_[spot].made & bit_of(slot)) != 0;
  }
  [[nodiscard]] Blockers obstacles(Spot from, Direction direction) const;
  void add_mechanics(const Grid& original);
  void refresh(Spot spot);
  void flip(EditId edit);

  Grid grid_;  ///< With mechanics, a copy whose planes follow the edits, so that `move` applies.
  Mechanics* mechanics_ = nullptr;
  std::uint8_t allowed_slots_ = 0;
  bool has_keys_ = false;
  std::vector<Square> squares_;
  std::multimap<Spot, Spot> seams_into_;
  std::vector<State> starts_;
  EditIds made_;
  std::function<void()> poll_;
};

}  // namespace mazelint::detail
