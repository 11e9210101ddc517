#pragma once

#include <cstdint>
#include <deque>

#include "catalogue/editors.hpp"

namespace mazelint::detail {

/// Equal tiles side by side, in their layer's own cells.
struct TileRun {
  int x = 0;
  int y = 0;
  int length = 0;
  std::size_t thing = 0;
};

/// The tiles of a layer in the order in which they came, at four bytes a run.
class TileRuns {
 public:
  void add(int x, int y, std::size_t thing) {
    if (thing >= kMostThings) throw Error(say::too_many_things());
    const std::int64_t gap = std::int64_t{x} - end_;
    if (rows_.empty() || rows_.back().y != y || gap < 0 || gap > kLongest) {
      rows_.push_back({x, y, 0});
    } else if (gap > 0) {
      append(kMostThings, static_cast<std::uint32_t>(gap));
    }
    if (rows_.back().runs > 0 && runs_.back() >> 8U == thing && runs_.back() % 256 < kLongest) {
      ++runs_.back();
    } else {
      append(static_cast<std::uint32_t>(thing), 1);
    }
    end_ = x + 1;
  }

  /// Calls `visit(run)`.
  template <class Visit>
  void for_each(Visit visit) const {
    auto next = runs_.begin();
    for (const Row& row : rows_) {
      TileRun run{row.x, row.y};
      for (std::uint32_t left = row.runs; left > 0; --left, ++next, run.x += run.length) {
        run.length = static_cast<int>(*next % 256);
        run.thing = *next >> 8U;
        if (run.thing != kMostThings) visit(std::as_const(run));
      }
    }
  }

 private:
  static constexpr std::uint32_t kMostThings = 1U << 20U;  ///< As a thing, it stands for a gap.
  static constexpr std::uint32_t kLongest = 255;

  struct Row {
    int x;
    int y;
    std::uint32_t runs;
  };

  void append(std::uint32_t thing, std::uint32_t length) {
    runs_.push_back(thing << 8U | length);
    ++rows_.back().runs;
  }

  std::deque<Row> rows_;
  std::deque<std::uint32_t> runs_;
  int end_ = 0;
};

}  // namespace mazelint::detail
