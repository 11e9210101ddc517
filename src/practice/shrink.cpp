// Method: greedy delta debugging. Drop bands of mazes, then of rows and columns, from wide to
// narrow, then plainer glyphs; keep each change that still fails, and go round until none does.

#include "practice/cases.hpp"

#include <utility>

#include "practice/strict.hpp"

namespace mazelint::detail {
namespace {

/// The rows without a band of them. A start or goal in the band moves to a row beside it.
Rows without_rows(Rows rows, std::size_t first, std::size_t count) {
  std::string& heir = rows[first + count < rows.size() ? first + count : first - 1];
  for (std::size_t y = first; y < first + count; ++y) {
    for (std::size_t x = 0; x < heir.size(); ++x) {
      if (rows[y][x] == 'S' || rows[y][x] == 'T' || rows[y][x] == 'E') heir[x] = rows[y][x];
    }
  }
  const auto begin = rows.begin() + static_cast<std::ptrdiff_t>(first);
  rows.erase(begin, begin + static_cast<std::ptrdiff_t>(count));
  return rows;
}

class Shrinker {
 public:
  Shrinker(TestInput input, const std::function<bool(const TestInput&)>& still_fails)
      : best_(std::move(input)), still_fails_(still_fails) {}

  TestInput run() && {
    while (std::exchange(changed_, false)) {
      drop_maps();
      for (std::size_t index = 0; index < best_.maps.size(); ++index) {
        drop_bands(index, false);
        drop_bands(index, true);
      }
      for (std::size_t index = 0; index < best_.maps.size() && !changed_; ++index)
        simplify_glyphs(index);
    }
    return std::move(best_);
  }

 private:
  bool attempt(TestInput candidate) {
    if (!still_fails_(candidate)) return false;
    best_ = std::move(candidate);
    return changed_ = true;
  }

  bool attempt(std::size_t index, Rows rows) {
    if (find_breach(best_.problem, rows)) return false;
    TestInput candidate = best_;
    candidate.maps[index] = std::move(rows);
    return attempt(std::move(candidate));
  }

  void drop_maps() {
    for (std::ptrdiff_t count = std::ssize(best_.maps) / 2; count > 0; count /= 2) {
      for (std::ptrdiff_t end = std::ssize(best_.maps);
           end >= count && count < std::ssize(best_.maps); end -= count) {
        TestInput candidate = best_;
        candidate.maps.erase(candidate.maps.begin() + end - count, candidate.maps.begin() + end);
        attempt(std::move(candidate));
      }
    }
  }

  void drop_bands(std::size_t index, bool of_columns) {
    const auto oriented = [&](const Rows& rows) { return of_columns ? transposed(rows) : rows; };
    Rows rows = oriented(best_.maps[index]);
    for (std::size_t count = rows.size() / 2; count > 0; count /= 2) {
      for (std::size_t first = 0; first + count <= rows.size() && count < rows.size();) {
        Rows fewer = without_rows(rows, first, count);
        if (attempt(index, oriented(fewer))) {
          rows = std::move(fewer);
        } else {
          first += count;
        }
      }
    }
  }

  /// Whole rows first, since a failure that needs a large map seldom needs its details.
  void simplify_glyphs(std::size_t index) {
    const std::size_t width = best_.maps[index].front().size();
    for (const std::size_t span : {width, std::size_t{1}}) {
      for (std::size_t y = 0; y < best_.maps[index].size(); ++y) {
        for (std::size_t x = 0; x < width; x += span) {
          if (!replace(index, y, x, span, "+-|.", '#') && best_.problem == Problem::csp) {
            replace(index, y, x, span, "-|.", '+');
          }
        }
      }
    }
  }

  bool replace(std::size_t index, std::size_t y, std::size_t x, std::size_t span,
               std::string_view glyphs, char plainer) {
    Rows rows = best_.maps[index];
    for (std::size_t at = x; at < x + span; ++at) {
      if (glyphs.find(rows[y][at]) != std::string_view::npos) rows[y][at] = plainer;
    }
    return rows != best_.maps[index] && attempt(index, std::move(rows));
  }

  TestInput best_;
  const std::function<bool(const TestInput&)>& still_fails_;
  bool changed_ = true;
};

}  // namespace

TestInput shrink(TestInput input, const std::function<bool(const TestInput&)>& still_fails) {
  return Shrinker(std::move(input), still_fails).run();
}

}  // namespace mazelint::detail
