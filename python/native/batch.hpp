#pragma once

#include <deque>
#include <mutex>

#include "arrays.hpp"
#include "watch.hpp"

namespace mazelint::python {

/// Many levels, and the arrays that their answers go into. Each level has its own part of those, so
/// threads need no lock.
class Batch {
 public:
  /// What is said of each level, beginning with its `Conclusion`. One with an error has -1 for all.
  using Figures = std::array<std::int64_t, 4>;

  struct Level {
    std::size_t number;
    const Game* game;  ///< Null for a level of an array.
    Maze maze;
    std::span<std::uint8_t> marks;
    std::span<std::int64_t> numbers;
  };

  struct Needs {
    bool tiles = false;
    bool marks = false;
    bool numbers = false;
    bool is_slow = false;  ///< Even a small level is worth a share of its own.
  };

  /// Each part is a `Game`, the arguments of `Levels`, or `None` for a level that has already
  /// failed. A tuple alone is one array, whose size is no fault of a single level.
  explicit Batch(nb::handle parts);

  [[nodiscard]] std::size_t count() const { return count_; }

  /// `threads` go to the levels if there are enough of those, and are then set to one.
  /// Returns the figures, the marks, the numbers, and the errors by level.
  nb::tuple run(Needs needs, unsigned& threads, Watch& watch,
                const std::function<Figures(const Level&)>& answer);

 private:
  struct Part {
    std::size_t first;
    std::size_t first_place;
    std::size_t places_each = 0;
    const Game* game = nullptr;
    const Levels* levels = nullptr;
  };

  void add(nb::handle given);
  void answer_level(std::size_t number, bool keeps_tiles,
                    const std::function<Figures(const Level&)>& answer);

  bool is_one_array_;
  std::deque<Levels> arrays_;
  std::vector<Part> parts_;
  std::size_t count_ = 0;
  std::size_t places_ = 0;
  std::size_t largest_ = 0;
  std::vector<std::int64_t> figures_;
  std::vector<std::uint8_t> marks_;
  std::vector<std::int64_t> numbers_;
  std::mutex mutex_;
  std::map<std::size_t, Error> errors_;
};

}  // namespace mazelint::python
