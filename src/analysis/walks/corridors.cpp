// Method: a walk along a corridor waits at each step for the one before, so one walk is slow, but
// many can go at once. The map is cut into patches that fit the cache, and floor on a patch's first
// row and column counts as a node, so that no corridor leaves its patch. A patch is unpacked to a
// byte a cell, and a walker sets off down every corridor. A walker is one word, and a step is one
// addition from a table, so eight take turns without a branch. A dead end turns its walker round.
// A walker also learns its corridor's way back, so those that go up or left wait for a second wave,
// in which many are no longer needed.

#include "analysis/walks/corridors.hpp"

#include <atomic>
#include <cstring>

#include "bits/block.hpp"
#include "support/tasks.hpp"

namespace mazelint::detail {
namespace {

/// Not a power of two, or the cells of a column would share a cache set.
constexpr std::size_t kPitch = Corridors::kLargestPatch + 64;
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

constexpr auto kCurve = [] {
  std::array<Cell, Corridors::kLargestPatch * Corridors::kLargestPatch / 64> corners{};
  for (int index = 0; Cell & corner : corners) {
    corner = {8 * even_bits(index), 8 * even_bits(index >> 1)};
    ++index;
  }
  return corners;
}();

constexpr std::uint32_t kLongOnesAtATime = 256;

}  // namespace

/// One thread's work on one patch after another.
class Corridors::Walkers {
 public:
  /// How much is taken of the graph's arrays that all threads add to.
  struct Used {
    std::atomic<std::uint32_t> letters = 0;
    std::atomic<std::uint32_t> long_ones = 1;
  };

  Walkers(Corridors& graph, Used& used) : graph_(graph), layout_(graph.grid_.layout), used_(used) {}

  void contract(std::size_t number) {
    const Layout& patch = graph_.patches_[number].cells;
    corner_ = layout_.spot(patch.origin());
    unpack(patch);
    find_nodes(number);
    if (!graph_.letters_.empty()) {
      // Letters are known only in the order in which they are walked, so there is one wave.
      set_off<Direction::up, Direction::right, Direction::down, Direction::left>();
      finish_wave<true>();
      return store_letters();
    }
    set_off<Direction::right, Direction::down>();
    finish_wave<false>();
    set_off<Direction::up, Direction::left>();
    finish_wave<false>();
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

  struct Node {
    std::uint32_t packed;  ///< Its cell, above a bit for each direction that is this patch's.
    std::uint32_t number;

    [[nodiscard]] std::size_t cell() const { return packed >> 4U; }
  };
  struct Departure {
    Way way;
    std::uint32_t exits;  ///< Of its node.
  };
  struct Burst {
    std::uint32_t walker;
    std::uint16_t headings;
  };

  [[nodiscard]] Spot spot_of(std::size_t x, std::size_t y) const {
    return corner_ + y / 8 * layout_.stride() * 64 + x * 8 + y % 8;
  }

  [[gnu::always_inline]] void store(Way way, Corridor corridor) {
    const Way offset = corridor.arrival - way;
    constexpr Way kOffsets = 1U << (32 - kOffsetAt);
    if (offset + kOffsets / 2 < kOffsets && 16 * corridor.moves < 1U << kOffsetAt) {
      graph_.corridors_[way] = offset << kOffsetAt | 16 * corridor.moves | corridor.onward;
      return;
    }
    if (graph_.corridors_[way] != 0) return;
    if (next_long_ == end_of_long_) {
      next_long_ = used_.long_ones.fetch_add(kLongOnesAtATime);
      end_of_long_ = next_long_ + kLongOnesAtATime;
    }
    graph_.long_ones_[next_long_] = corridor;
    graph_.corridors_[way] = 16 * next_long_++;
  }

  /// With the next patches' first row and column.
  void unpack(const Layout& patch) {
    const std::size_t blocks = static_cast<std::size_t>(patch.width()) / 8 + 1;
    for (std::size_t y = 0; y <= static_cast<std::size_t>(patch.height()); y += 8) {
      const Steps* first = &graph_.grid_.steps[block_of(spot_of(0, y))];
      graph_.grid_.kernels->unpack({first, blocks}, &cells_[y * kPitch], kPitch);
    }
  }

  /// A patch has the steps between its own cells, and those to and from the next patches.
  void find_nodes(std::size_t number) {
    const Patch& own = graph_.patches_[number];
    Node* last = nodes_.data();
    std::uint32_t node = own.first_node;
    const auto add_from_rim = [&](std::size_t x, std::size_t y, unsigned directions) {
      const Spot spot = spot_of(x, y);
      const bool is_node =
          cells_[y * kPitch + x] != 0 || (graph_.ends_in(block_of(spot)) & bit_of(spot)) != 0;
      *last = {static_cast<std::uint32_t>(y * kPitch + x) << 4U | (directions & 15U), node};
      last += is_node ? 1 : 0;
      node += is_node ? 1 : 0;
    };
    constexpr unsigned kUp = side_bit(Direction::up);
    constexpr unsigned kLeft = side_bit(Direction::left);
    const auto width = static_cast<std::size_t>(own.cells.width());
    const auto height = static_cast<std::size_t>(own.cells.height());
    for (std::size_t y = 0; y < height; ++y) add_from_rim(0, y, ~(kLeft | (y == 0 ? kUp : 0)));
    for (std::size_t x = 1; x < width; ++x) add_from_rim(x, 0, ~kUp);
    last = add_junctions(own.cells, node, last);
    const Cell first = own.cells.origin();
    if (layout_.contains({first.x + own.cells.width(), first.y})) {
      node = graph_.patches_[number + 1].first_node;
      for (std::size_t y = 0; y < height; ++y) add_from_rim(width, y, kLeft);
    }
    if (layout_.contains({first.x, first.y + own.cells.height()})) {
      const Patch& below = graph_.patches_[number + graph_.patches_across_];
      node = below.first_node;
      add_from_rim(0, height, kUp);
      node = below.first_node + below.in_first_column;
      for (std::size_t x = 1; x < width; ++x) add_from_rim(x, height, kUp);
    }
    found_ = {nodes_.data(), last};
    std::uint8_t* cells = cells_.data();
    std::uint32_t* numbers = numbers_.data();
    for (const Node each : found_) {
      cells[each.cell()] |= kMarked;
      numbers[each.cell()] = each.number;
    }
    for (std::size_t end = 0; end < 2; ++end) {
      const Cell cell = layout_.cell(graph_.end_spots_[end]);
      if (own.cells.contains(cell))
        graph_.ends_[end] = numbers[static_cast<std::size_t>(cell.y - first.y) * kPitch +
                                    static_cast<std::size_t>(cell.x - first.x)];
    }
  }

  /// With the ends, and without the rim. Most blocks have few, so four are written without a
  /// branch, and what is too much is written over.
  Node* add_junctions(const Layout& patch, std::uint32_t node, Node* last) const {
    for (const Cell corner : kCurve) {
      if (corner.x >= patch.width() || corner.y >= patch.height()) continue;
      const auto [left, top] = std::pair<std::size_t, std::size_t>(corner.x, corner.y);
      const std::size_t block = block_of(spot_of(left, top));
      const Bits rim = (left == 0 ? kLeftColumn : 0) | (top == 0 ? kTopRow : 0);
      for (Bits rest = (junctions_in(graph_.grid_.steps[block]) | graph_.ends_in(block)) & ~rim;;) {
#pragma GCC unroll 4
        for (int turn = 0; turn < 4; ++turn, rest &= rest - 1) {
          const unsigned bit = first_bit(rest | Bits{1} << 63U);
          *last = {
              static_cast<std::uint32_t>((top + bit % 8) * kPitch + left + bit / 8) << 4U | 15U,
              node};
          last += rest != 0 ? 1 : 0;
          node += rest != 0 ? 1 : 0;
        }
        if (rest == 0) break;
      }
    }
    return last;
  }

  /// Down each corridor that begins in one of these directions, and is not known yet.
  template <Direction... kWays>
  void set_off() {
    const std::uint8_t* cells = cells_.data();
    const Word* known = graph_.corridors_.data();
    Walker* live = live_.data();
    Departure* departures = departures_.data();
    std::size_t count = 0;
    for (const Node node : found_) {
      const std::uint32_t exits = cells[node.cell()] & 15U;
      const auto leave = [&](Direction direction) {
        const Way way = 4 * node.number + static_cast<Way>(direction);
        live[count] =
            (Walker{node.cell()} << kCell | Walker{count} << kNumber) + step_to(direction);
        departures[count] = {way, exits};
        // Another patch's ways are not even looked at, since another thread may be writing them.
        const bool is_own = ((exits & node.packed) >> index_of(direction) & 1U) != 0;
        constexpr bool kIsFirst = ((kWays == Direction::right) || ...);
        count +=
            static_cast<std::size_t>(is_own) &
            static_cast<std::size_t>(kIsFirst || known[is_own ? way : graph_.spare_way()] == 0);
      };
      (leave(kWays), ...);
    }
    walking_ = count;
    stopped_ = bursts_ = 0;
  }

  template <bool kKeepsLetters>
  void finish_wave() {
    while (walking_ > 0) walk<kKeepsLetters>();
    for (const Walker walker : std::span(done_.data(), stopped_)) {
      const Departure from = departures_[field(walker, kNumber)];
      const std::size_t cell = walker >> kCell;
      const Way arrival = 4 * numbers_[cell] + static_cast<Way>(walker >> kHeading & 3U);
      store(from.way, {arrival, field(walker, kMoves), cells_[cell] & 15U});
      if (!kKeepsLetters) store(arrival ^ 2U, {from.way ^ 2U, field(walker, kMoves), from.exits});
    }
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
    std::uint32_t next = used_.letters.fetch_add(static_cast<std::uint32_t>(bursts_));
    for (auto& [way, exits] : std::span(departures_.data(), stopped_)) {
      graph_.first_letters_[way] = next;
      // From here on, it is where the walker's next burst goes.
      way = std::exchange(next, next + bursts_in(graph_[way].moves));
    }
    for (const Burst burst : std::span(log_.data(), bursts_))
      graph_.letters_[departures_[burst.walker].way++] = burst.headings;
  }

  Corridors& graph_;
  const Layout layout_;
  Used& used_;
  std::uint32_t next_long_ = 0;
  std::uint32_t end_of_long_ = 0;
  Spot corner_ = 0;
  std::vector<std::uint8_t> cells_ = std::vector<std::uint8_t>(kPatchBytes);
  Room<Node> nodes_;
  std::span<const Node> found_;
  Room<std::uint32_t> numbers_;  ///< By cell, for those that are nodes.
  Room<Walker> live_;
  Room<Walker> done_;
  Room<Departure> departures_;  ///< By a walker's number.
  Room<std::uint64_t> seen_;
  Room<Burst> log_;
  std::size_t walking_ = 0;
  std::size_t stopped_ = 0;
  std::size_t bursts_ = 0;
};

void Corridors::contract(unsigned threads, bool keep_letters) {
  const std::size_t ways = 4 * std::size_t{node_count_};
  corridors_ = Buffer<Word>(ways + kFetched);
  long_ones_ = Buffer<Corridor>(ways + 1 + std::size_t{2} * kLongOnesAtATime);
  if (keep_letters) {
    // A cell that is no node is walked over at most twice, and each corridor rounds up once.
    letters_ = Buffer<std::uint16_t>(2 * grid_.layout.cells() / kBurst + ways + 1);
    first_letters_ = Buffer<std::uint32_t>(ways);
  }
  Walkers::Used used;
  in_halves(threads, patches_.size(), [&](std::size_t from, std::size_t to) {
    Walkers walkers(*this, used);
    for (std::size_t patch = from; patch < to; ++patch) walkers.contract(patch);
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
    const std::uint32_t length = (*this)[way].moves;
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
