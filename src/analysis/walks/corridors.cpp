// Method: a walk along a corridor waits at each step for the one before, so one walk is slow, but
// many can go at once. The map is cut into patches that fit the cache, and floor on a patch's first
// row and column counts as a node, so that no corridor leaves its patch. A patch is unpacked to a
// byte a cell, and a walker sets off down every corridor. A walker is one word, and a step is one
// addition from a table, so eight take turns without a branch. A dead end turns its walker round.

#include "analysis/walks/corridors.hpp"

#include <atomic>
#include <cstring>

#include "bits/block.hpp"
#include "support/tasks.hpp"

namespace mazelint::detail {
namespace {

/// Not a power of two, or the cells of a column would share a cache set.
constexpr std::size_t kPitch = Corridors::kLargestPatch + 32;
constexpr std::size_t kPatchBytes = kPitch * (Corridors::kLargestPatch + 8);
constexpr std::size_t kMostWalkers = 4 * kPatchBytes;

/// A walker's fields, from bit 5: heading, whether it has stopped, moves, its number, its cell.
using Walker = std::uint64_t;
constexpr unsigned kHeading = 5;
constexpr Walker kStopped = 128;
constexpr unsigned kMoves = 8;
constexpr unsigned kNumber = 27;
constexpr unsigned kCell = 46;
constexpr std::uint32_t field(Walker walker, unsigned at) {
  return walker >> at & ((1U << 19U) - 1);
}

/// Steps between two looks at who has stopped, and walkers who take turns.
constexpr std::size_t kBurst = 8;
constexpr std::size_t kAbreast = 8;

constexpr Walker step_to(Direction direction) {
  const Cell offset = next_to({}, direction);
  return (static_cast<Walker>(offset.x + offset.y * static_cast<int>(kPitch)) << kCell) +
         (1U << kMoves) + (index_of(direction) << kHeading);
}

/// What to add to a walker, by its lowest byte plus that of its cell.
constexpr auto kWalkerChanges = [] {
  std::array<Walker, 256> changes{};
  for (const Direction heading : kDirections) {
    const std::size_t facing = index_of(heading) << kHeading;
    for (unsigned cell = 1; cell < 2 * kMarked; ++cell)
      changes[facing + cell] =
          cell < kMarked ? step_to(choice_of(Hand::left, heading, cell)) - facing : kStopped;
  }
  return changes;
}();

/// The headings in a walker's lowest byte after each of eight steps, as two bits each.
constexpr std::uint16_t packed_headings(std::uint64_t bytes) {
  bytes = bytes >> kHeading & kTopRow * 3;
  bytes = (bytes | bytes >> 6U) & 0x000f'000f'000f'000f;
  bytes = (bytes | bytes >> 12U) & 0x0000'00ff'0000'00ff;
  return static_cast<std::uint16_t>(bytes | bytes >> 24U);
}

constexpr auto kFourLetters = [] {
  std::array<std::array<char, 4>, 256> letters{};
  for (unsigned byte = 0; byte < 256; ++byte) {
    for (unsigned index = 0; index < 4; ++index)
      letters[byte][index] = letter_of(kDirections[byte >> 2 * index & 3U]);
  }
  return letters;
}();

constexpr std::uint32_t bursts_in(std::uint32_t moves) {
  return static_cast<std::uint32_t>((moves + kBurst - 1) / kBurst);
}

/// The even bits of a number. With the odd ones, they give a place on a Z-shaped curve.
constexpr int even_bits(int number) {
  int bits = 0;
  for (int bit = 0; bit < 5; ++bit) bits |= (number >> 2 * bit & 1) << bit;
  return bits;
}

}  // namespace

/// One thread's work on one patch after another.
class Corridors::Walkers {
 public:
  Walkers(Corridors& graph, std::atomic<std::uint32_t>& letters_used)
      : graph_(graph), layout_(graph.grid_.layout), letters_used_(letters_used) {}

  void contract(const Layout& patch) {
    corner_ = layout_.spot(patch.origin());
    walking_ = stopped_ = bursts_ = 0;
    unpack(patch);
    set_off(patch);
    const bool keeps_letters = !graph_.letters_.empty();
    while (walking_ > 0) keeps_letters ? walk<true>() : walk<false>();
    for (const Walker walker : std::span(done_.data(), stopped_)) {
      const std::size_t cell = walker >> kCell;
      graph_.corridors_[ways_[field(walker, kNumber)]] = {
          4 * graph_.node_at(spot_of(cell % kPitch, cell / kPitch)) +
              static_cast<Way>(walker >> kHeading & 3U),
          field(walker, kMoves) << 4U | (cells_[cell] & 15U)};
    }
    if (keeps_letters) store_letters();
  }

 private:
  /// For the most walkers there can be. It is not cleared, since only a little of it is ever
  /// touched.
  template <class T>
  struct Room {
    T& operator[](std::size_t index) { return values[index]; }
    T* data() { return values.get(); }
    std::unique_ptr<T[]> values = std::make_unique_for_overwrite<T[]>(kMostWalkers);
  };

  struct Burst {
    std::uint32_t walker;
    std::uint16_t headings;
  };

  [[nodiscard]] Spot spot_of(std::size_t x, std::size_t y) const {
    return corner_ + y / 8 * layout_.stride() * 64 + x * 8 + y % 8;
  }

  /// With the next patches' first row and column.
  void unpack(const Layout& patch) {
    for (std::size_t y = 0; y <= static_cast<std::size_t>(patch.height()); y += 8) {
      for (std::size_t x = 0; x <= static_cast<std::size_t>(patch.width()); x += 8) {
        const std::size_t block = block_of(spot_of(x, y));
        if (block >= layout_.blocks()) continue;
        unpack_block(graph_.grid_.steps[block], graph_.nodes_[block], &cells_[y * kPitch + x],
                     kPitch);
      }
    }
  }

  /// A patch has the steps between its own cells, and those to and from the next patches.
  void set_off(const Layout& patch) {
    std::size_t count = 0;
    const auto leave = [&](std::size_t x, std::size_t y, std::uint32_t node, unsigned directions) {
      directions &= cells_[y * kPitch + x];
      for_each_direction([&](Direction d) {
        live_[count] = (Walker{y * kPitch + x} << kCell | Walker{count} << kNumber) + step_to(d);
        ways_[count] = 4 * node + static_cast<Way>(d);
        count += directions >> index_of(d) & 1U;
      });
    };
    constexpr unsigned kUp = side_bit(Direction::up);
    constexpr unsigned kLeft = side_bit(Direction::left);
    const auto width = static_cast<std::size_t>(patch.width());
    const auto height = static_cast<std::size_t>(patch.height());
    for (std::size_t top = 0; top < height; top += 8) {
      for (std::size_t left = 0; left < width; left += 8) {
        const std::size_t block = block_of(spot_of(left, top));
        std::uint32_t node = graph_.first_nodes_[block];
        for_each_bit(graph_.nodes_[block], [&](unsigned bit) {
          const std::size_t x = left + bit / 8;
          const std::size_t y = top + bit % 8;
          leave(x, y, node++, ~((x == 0 ? kLeft : 0) | (y == 0 ? kUp : 0)));
        });
      }
    }
    const Cell first = patch.origin();
    for (std::size_t y = 0; y < height && layout_.contains({first.x + patch.width(), first.y}); ++y)
      leave(width, y, graph_.node_at(spot_of(width, y)), kLeft);
    for (std::size_t x = 0; x < width && layout_.contains({first.x, first.y + patch.height()}); ++x)
      leave(x, height, graph_.node_at(spot_of(x, height)), kUp);
    walking_ = count;
  }

  /// A burst for every walker. One that has stopped stands still until it is taken out.
  template <bool kKeepsLetters>
  void walk() {
    Walker* live = live_.data();
    const std::uint8_t* cells = cells_.data();
    const std::size_t walking = walking_;
    std::fill_n(live + walking, kAbreast, kStopped);
    for (std::size_t first = 0; first < walking; first += kAbreast) {
      std::array<Walker, kAbreast> walkers;
      std::array<std::array<std::uint8_t, kBurst>, kAbreast> seen;
#pragma GCC unroll 8
      for (std::size_t k = 0; k < kAbreast; ++k) walkers[k] = live[first + k];
      for (std::size_t step = 0; step < kBurst; ++step) {
#pragma GCC unroll 8
        for (std::size_t k = 0; k < kAbreast; ++k) {
          walkers[k] += kWalkerChanges[(walkers[k] & 255U) + cells[walkers[k] >> kCell]];
          if (kKeepsLetters) seen[k][step] = static_cast<std::uint8_t>(walkers[k]);
        }
      }
#pragma GCC unroll 8
      for (std::size_t k = 0; k < kAbreast; ++k) live[first + k] = walkers[k];
      if (kKeepsLetters) std::memcpy(&seen_[first], seen.data(), sizeof seen);
    }
    for (std::size_t index = 0; kKeepsLetters && index < walking; ++index)
      log_[bursts_ + index] = {field(live[index], kNumber), packed_headings(seen_[index])};
    bursts_ += walking;
    Walker* done = done_.data() + stopped_;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < walking; ++index) {
      const Walker walker = live[index];
      live[kept] = done[index - kept] = walker;
      kept += (walker & kStopped) == 0 ? 1 : 0;
    }
    stopped_ += walking - kept;
    walking_ = kept;
  }

  /// Sorts the log by walker.
  void store_letters() {
    std::uint32_t next = letters_used_.fetch_add(static_cast<std::uint32_t>(bursts_));
    for (Way& way : std::span(ways_.data(), stopped_)) {
      graph_.first_letters_[way] = next;
      // From here on, it is where the walker's next burst goes.
      way = std::exchange(next, next + bursts_in(graph_[way].moves()));
    }
    for (const Burst burst : std::span(log_.data(), bursts_))
      graph_.letters_[ways_[burst.walker]++] = burst.headings;
  }

  Corridors& graph_;
  const Layout layout_;
  std::atomic<std::uint32_t>& letters_used_;
  Spot corner_ = 0;
  std::vector<std::uint8_t> cells_ = std::vector<std::uint8_t>(kPatchBytes);
  Room<Walker> live_;
  Room<Walker> done_;
  Room<Way> ways_;  ///< By a walker's number: how it left its node.
  Room<std::uint64_t> seen_;
  Room<Burst> log_;
  std::size_t walking_ = 0;
  std::size_t stopped_ = 0;
  std::size_t bursts_ = 0;
};

Corridors::Corridors(const Grid& grid, int patch_side)
    : grid_(grid),
      patch_side_(patch_side),
      nodes_(grid.layout.blocks()),
      first_nodes_(grid.layout.blocks()) {}

std::optional<Corridors> Corridors::survey(const Grid& grid, unsigned threads, int patch_side,
                                           std::uint64_t cells_a_node) {
  constexpr std::uint64_t kMostCells = 1U << 31U;  // Ways and lengths must fit 32 bits.
  if (grid.layout.cells() > kMostCells) return std::nullopt;
  Corridors graph(grid, patch_side);
  std::atomic<bool> suits = true;
  in_halves(threads, grid.layout.blocks() / grid.layout.stride() - 2,
            [&](std::size_t from, std::size_t to) {
              if (!graph.mark_nodes(from, to, cells_a_node)) suits = false;
            });
  if (!suits) return std::nullopt;
  for (const Cell end : {grid.first_start, grid.goals.front()})
    put(graph.nodes_, grid.layout.spot(end));
  return graph;
}

bool Corridors::mark_nodes(std::size_t from_strip, std::size_t to_strip,
                           std::uint64_t cells_a_node) {
  const Layout& layout = grid_.layout;
  const auto width = static_cast<std::size_t>(layout.width());
  const std::size_t patch_blocks = static_cast<std::size_t>(patch_side_) / 8;
  std::uint64_t found = 0;
  for (std::size_t strip = from_strip; strip < to_strip; ++strip) {
    const Bits top = strip % patch_blocks == 0 ? kTopRow : 0;
    Bits one_way = 0;
    for (std::size_t across = 0, next_patch = 0; 8 * across < width; ++across) {
      const std::size_t block = (strip + 1) * layout.stride() + across;
      const auto [a, b, c, d] = grid_.steps[block];
      const Bits rim = top | (across == next_patch ? kLeftColumn : 0);
      next_patch += across == next_patch ? patch_blocks : 0;
      nodes_[block] = (a & b & (c | d)) | (c & d & (a | b)) | (rim & (a | b | c | d));
      found += count_bits(nodes_[block]);
      one_way |= one_way_cells(grid_, block);
    }
    // A map that begins as open ground is given up early.
    const std::size_t strips =
        std::min(strip - from_strip + 1 + (to_strip - from_strip) / 8, to_strip - from_strip);
    if (one_way != 0 || found * cells_a_node > 8 * strips * width) return false;
  }
  return true;
}

std::vector<Layout> Corridors::patches() const {
  const Layout& layout = grid_.layout;
  std::vector<Layout> all;
  for (int y = 0; y < layout.height(); y += patch_side_) {
    for (int x = 0; x < layout.width(); x += patch_side_) {
      all.emplace_back(std::min(patch_side_, layout.width() - x),
                       std::min(patch_side_, layout.height() - y),
                       Cell{layout.origin().x + x, layout.origin().y + y});
    }
  }
  return all;
}

void Corridors::number_nodes() {
  static constexpr auto kCurve = [] {
    std::array<Cell, kLargestPatch * kLargestPatch / 64> corners{};
    for (int index = 0; Cell & corner : corners) {
      corner = {8 * even_bits(index), 8 * even_bits(index >> 1)};
      ++index;
    }
    return corners;
  }();
  for (const Layout& patch : patches()) {
    for (const Cell corner : kCurve) {
      if (corner.x >= patch.width() || corner.y >= patch.height()) continue;
      const std::size_t block =
          block_of(grid_.layout.spot({patch.origin().x + corner.x, patch.origin().y + corner.y}));
      first_nodes_[block] = std::exchange(
          node_count_, node_count_ + static_cast<std::uint32_t>(count_bits(nodes_[block])));
    }
  }
}

void Corridors::contract(unsigned threads, bool keep_letters) {
  number_nodes();
  const std::size_t ways = 4 * std::size_t{node_count_};
  corridors_ = Buffer<Corridor>(ways + kFetched);
  if (keep_letters) {
    // A cell that is no node is walked over at most twice, and each corridor rounds up once.
    letters_ = Buffer<std::uint16_t>(2 * grid_.layout.cells() / kBurst + ways + 1);
    first_letters_ = Buffer<std::uint32_t>(ways);
  }
  const std::vector<Layout> all = patches();
  std::atomic<std::uint32_t> letters_used = 0;
  in_halves(threads, all.size(), [&](std::size_t from, std::size_t to) {
    Walkers walkers(*this, letters_used);
    for (std::size_t patch = from; patch < to; ++patch) walkers.contract(all[patch]);
  });
}

std::string Corridors::spell(std::span<const Way> ways, std::uint64_t moves) const {
  constexpr std::size_t kPiece = 1U << 15U;
  constexpr std::size_t kAhead = 8;
  std::string route;
  route.reserve(moves + 1);  // A loop may need one more.
  prefer_huge_pages(route.data(), moves);
  // A burst is spelt whole, and what is too much is written over.
  std::vector<char> piece(kPiece + 2 * kPatchBytes);
  char* end = piece.data();
  for (std::size_t index = 0; index < ways.size(); ++index) {
    const Way way = ways[index];
    if (index + 2 * kAhead < ways.size()) {
      __builtin_prefetch(&corridors_[ways[index + 2 * kAhead]]);
      __builtin_prefetch(&first_letters_[ways[index + 2 * kAhead]]);
      __builtin_prefetch(&letters_[first_letters_[ways[index + kAhead]]]);
    }
    const std::uint32_t length = corridors_[way].moves();
    *end = letter_of(kDirections[way % 4]);
    char* next = end + 1;
    for (const std::uint16_t headings :
         std::span(&letters_[first_letters_[way]], bursts_in(length))) {
      std::memcpy(next, kFourLetters[headings & 255U].data(), 4);
      std::memcpy(next + 4, kFourLetters[headings >> 8U].data(), 4);
      next += kBurst;
    }
    end += length;
    if (end >= piece.data() + kPiece) route.append(piece.data(), std::exchange(end, piece.data()));
  }
  route.append(piece.data(), end);
  return route;
}

}  // namespace mazelint::detail
