#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mazelint/message.hpp"
#include "mazelint/problems.hpp"

namespace mazelint::detail {

enum class Problem : std::uint8_t { csp, poj };

/// The sides that the statement allows.
struct StatementBounds {
  int least;
  int most;
};
constexpr StatementBounds bounds_of(Problem problem) {
  return problem == Problem::csp ? StatementBounds{1, 50} : StatementBounds{3, 40};
}

/// A map in the problem's glyphs.
using Rows = std::vector<std::string>;

inline int width_of(const Rows& rows) { return static_cast<int>(rows.front().size()); }
inline int height_of(const Rows& rows) { return static_cast<int>(rows.size()); }
inline char& at(Rows& rows, Cell cell) {
  return rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)];
}

Rows filled(int width, int height, char glyph);
Rows transposed(const Rows& rows);
/// Left and right change places.
Rows mirrored(Rows rows);

/// One input for a judge: a CSP map, or any number of POJ mazes.
struct TestInput {
  Problem problem = Problem::csp;
  std::vector<Rows> maps;
  Message purpose{};       ///< Of an edge case.
  bool is_sample = false;  ///< It suits a statement: small, and not a corner case.
};

Maze maze_of(Problem problem, const Rows& rows);

/// The rows under their size line, exactly as the statement lays them out.
std::string sized_text(Problem problem, const Rows& rows);
std::string text_of(const TestInput& input);

/// The judges' output lines.
std::string answer_to(const TestInput& input);

}  // namespace mazelint::detail
