// Method: in a small maze, time goes on turns that cannot be predicted. So each follower gets a
// table of the pose that comes after each pose, which makes a move one load, and the breadth-first
// search queues its cells without a branch. All of it fits the first cache.

#include "analysis/walks/walks.hpp"

#include "bits/block.hpp"

namespace mazelint::detail {
namespace {

constexpr std::size_t kMostCells = std::size_t{kLargestSmallSide} * (kLargestSmallSide + 2);

/// 4 * cell + heading.
using PackedPose = std::uint16_t;
constexpr Bits kEachPose = 0x0001'0001'0001'0001;

/// By hand and legal steps: what to add to a cell's first pose, for all four headings at once. The
/// second part counts once for each cell of a row. With no step, the follower stays.
constexpr auto kPoseChanges = [] {
  std::array<std::array<std::pair<Bits, Bits>, 16>, 2> changes{};
  for (std::size_t hand = 0; hand < 2; ++hand) {
    for (std::size_t legal = 1; legal < 16; ++legal) {
      for (std::size_t heading = 0; heading < 4; ++heading) {
        const Direction choice = kChoices[hand][heading][legal];
        const Cell step = next_to({}, choice);
        changes[hand][legal].first += (4 * static_cast<Bits>(step.x) + index_of(choice))
                                      << 16 * heading;
        changes[hand][legal].second += (4 * static_cast<Bits>(step.y)) << 16 * heading;
      }
    }
  }
  return changes;
}();

/// A byte a cell, between two empty rows.
struct Cells {
  explicit Cells(const Grid& grid)
      : pitch(8 * grid.layout.stride()),
        end(pitch * static_cast<std::size_t>(grid.layout.height() + 1)) {
    for (std::size_t strip = 1; strip + 1 < grid.layout.blocks() / grid.layout.stride(); ++strip) {
      for (std::size_t x = 0; x < pitch; x += 8)
        unpack_block(grid.steps[strip * grid.layout.stride() + x / 8], 0,
                     &bytes[(8 * strip - 7) * pitch + x], pitch);
    }
  }

  [[nodiscard]] std::size_t number_of(Cell cell, Cell origin) const {
    return static_cast<std::size_t>(cell.y - origin.y + 1) * pitch +
           static_cast<std::size_t>(cell.x - origin.x);
  }
  [[nodiscard]] std::size_t offset(Direction direction) const {
    return std::array{-pitch, std::size_t{1}, pitch, ~std::size_t{0}}[index_of(direction)];
  }

  std::size_t pitch;
  std::size_t end;
  std::array<std::uint8_t, kMostCells> bytes{};
};

class PoseTable {
 public:
  PoseTable(const Cells& cells, Hand hand, std::size_t goal) {
    std::array<Bits, 16> changes{};
    for (std::size_t legal = 0;
         const auto& [across, down] : kPoseChanges[static_cast<std::size_t>(hand)])
      changes[legal++] = across + down * cells.pitch;
    Bits first_poses = 4 * cells.pitch * kEachPose;
    for (std::size_t first = cells.pitch, end = cells.end; first < end;
         first += 8, first_poses += 32 * kEachPose) {
#pragma GCC unroll 8
      for (std::size_t x = 0; x < 8; ++x) {
        const Bits poses = first_poses + 4 * x * kEachPose + changes[cells.bytes[first + x]];
        std::memcpy(&next_[4 * (first + x)], &poses, sizeof poses);
      }
    }
    for (const std::size_t cell : {goal, std::size_t{0}})
      std::fill_n(&next_[4 * cell], 4, kArrived);
  }

  /// One move after the goal, and for ever.
  static constexpr PackedPose kArrived = 0;
  [[nodiscard]] std::size_t after(std::size_t pose) const { return next_[pose]; }

 private:
  std::array<PackedPose, 4 * kMostCells> next_;
};

/// The goal must be within reach. It marks the cells that it sees.
std::uint64_t fewest_moves(Cells& cells, std::size_t start, std::size_t goal) {
  constexpr std::uint32_t kMove = 1U << 16U;
  std::array<std::uint32_t, kMostCells> queue;  // Moves, above the cell.
  std::size_t size = 1;
  queue[0] = static_cast<std::uint32_t>(start);
  cells.bytes[start] |= kMarked;
  const std::array offsets{cells.offset(Direction::up), cells.offset(Direction::right),
                           cells.offset(Direction::down), cells.offset(Direction::left)};
  for (std::size_t next = 0;; ++next) {
    const std::uint32_t entry = queue[next];
    const std::size_t cell = entry % kMove;
    if (cell == goal) return entry / kMove;
    const unsigned legal = cells.bytes[cell];
    for_each_direction([&](Direction d) {
      std::uint8_t& other = cells.bytes[cell + offsets[index_of(d)]];
      const unsigned mark = legal << (4 - index_of(d)) & kMarked & ~other;
      queue[size] = entry + kMove + static_cast<std::uint32_t>(offsets[index_of(d)]);
      size += mark / kMarked;
      other |= static_cast<std::uint8_t>(mark);
    });
  }
}

}  // namespace

std::optional<SolveResult> count_small_walks(const Grid& grid, Direction heading) {
  Cells cells(grid);
  const std::size_t start = cells.number_of(grid.first_start, grid.layout.origin());
  const std::size_t goal = cells.number_of(grid.goals.front(), grid.layout.origin());
  const PoseTable left(cells, Hand::left, goal);
  const PoseTable right(cells, Hand::right, goal);
  std::array<std::size_t, 2> poses{4 * start + index_of(heading), 4 * start + index_of(heading)};
  std::array<std::uint64_t, 2> moves{};
  for (std::size_t patience = 4 * cells.end;
       poses[0] != PoseTable::kArrived || poses[1] != PoseTable::kArrived; --patience) {
    if (patience == 0) return std::nullopt;
    poses = {left.after(poses[0]), right.after(poses[1])};
    for (std::size_t hand = 0; hand < 2; ++hand)
      moves[hand] += poses[hand] != PoseTable::kArrived ? 1U : 0U;
  }
  const auto walk = [&](std::uint64_t count) {
    return Walk{
        .moves = count, .start = grid.first_start, .heading = heading, .end = grid.goals.front()};
  };
  return SolveResult{Path{fewest_moves(cells, start, goal), grid.first_start}, walk(moves[0]),
                     walk(moves[1])};
}

}  // namespace mazelint::detail
