// The mazes in bits were found by simulated annealing, so they are not proved to be the very worst.
// For the first two, counting edges shows that a tree in 38 by 38 cells has at most 987 of them.

#include "practice/extremes.hpp"

namespace mazelint::detail {
namespace {

/// A square with a bit for each open cell, from the left. Its ends are open too.
Rows from_bits(Problem problem, std::initializer_list<std::uint64_t> bits, Cell start, Cell goal) {
  const bool is_csp = problem == Problem::csp;
  Rows rows;
  for (const std::uint64_t open : bits) {
    std::string& row = rows.emplace_back();
    while (row.size() < bits.size())
      row += (open >> row.size() & 1U) == 0 ? '#' : is_csp ? '+' : '.';
  }
  at(rows, start) = 'S';
  at(rows, goal) = is_csp ? 'T' : 'E';
  return rows;
}

}  // namespace

Rows path_through_every_cell() {
  const int side = bounds_of(Problem::csp).most;
  Rows rows = filled(side, side, '-');
  for (int y = 0; y < side; ++y) at(rows, {y % 2 == 0 ? side - 1 : 0, y}) = '.';
  // Or else `S` would have a short cut to the row below.
  at(rows, {0, 1}) = '#';
  at(rows, {1, 1}) = '.';
  at(rows, {0, 0}) = 'S';
  at(rows, {0, side - 1}) = 'T';
  return rows;
}

Rows longest_walk() {
  return from_bits(
      Problem::poj,
      {0x0,          0x7ff7fbfef6, 0x555d5555ac, 0x6aeaefab5a, 0x5fb7baedf6, 0x6a6d6d5aaa,
       0x57b2d7af6e, 0x3adb7a75ba, 0x6d6ea7dd56, 0x55b5daaaea, 0x7b5b6df7be, 0x56edb75aca,
       0x6db6daedb6, 0x5b5b6dab5a, 0x6dedb6daee, 0x5ab6cb6dba, 0x6fdbbdb6aa, 0x5aad6adb76,
       0x6df6df6daa, 0x5a9a6abade, 0x776db7d76a, 0x5dbaed6db6, 0x6ad75ab6da, 0x5769b7db6a,
       0x7dbeed6ede, 0x56d55b9b6a, 0x6d6fb6edb6, 0x5b555b5b54, 0x6dfbedb6fa, 0x5b5556db56,
       0x34befb6daa, 0x6fd555b6ba, 0x5aabbedb6e, 0x6d7ad56dda, 0x55adbbb6b6, 0x5ed6d6ebcc,
       0x6bbbbb5d36, 0x555655aaaa, 0x7ffbff7ffe, 0x0},
      {39, 1}, {38, 0});
}

Rows longest_path() {
  return from_bits(
      Problem::poj,
      {0x0,          0x79fb8ef8fa, 0x4c9adb6caa, 0x76db6db6da, 0x1b6db6db6e, 0xdb6db6db0,
       0x76db6db6da, 0x5b6db6db6e, 0x6db6db6db6, 0x36db6db6da, 0x3b6db6db6e, 0x4db6db6db0,
       0x76db6db6d8, 0x5b6db6db6c, 0x6db6db6db6, 0x36db6db6da, 0x1b6db6db6e, 0x2db6db6db2,
       0x76db6db6dc, 0x5b6db6db66, 0x6db6db6db6, 0x36db6db6da, 0x1b6db6db6e, 0x6db6db6db0,
       0x76db6db6de, 0x5b6db6db6a, 0x4db6db6db2, 0x76db6db6da, 0x5b6db6db6e, 0x2db6db6db0,
       0x76db6db6dc, 0x5b6db6db66, 0x4db6db6dba, 0x56db6db6da, 0x7b6db6db6e, 0xdb6db6db0,
       0x76db6db6de, 0x5b69269282, 0x6f7df3befe, 0x0},
      {37, 39}, {1, 0});
}

Rows widest_front(Problem problem) {
  if (problem == Problem::poj)
    return from_bits(problem, {0x0,          0x871f2f0,    0x1b738640,   0x6be7ff60,   0x2e6d33d0,
                               0x3a1d7df0,   0x27bb2b20,   0x197ffd00,   0x3ba92a00,   0x55dd7710,
                               0xfe6bafb0,   0x7572613e0,  0x3b3bbfff0,  0xff94a19fc,  0x1bbfebaabe,
                               0x3ddddb7f78, 0x3fd3d5afb8, 0x68dd9fdfe6, 0x7e387a4036, 0x57fff87ffc,
                               0x7960f6b86e, 0x1d1f77d35c, 0x1dfb9a93fe, 0x1f7dd7b7f6, 0xaefd6f6f0,
                               0x7d5579558,  0x33912bf80,  0xf35bd700,   0xfffbda00,   0xf9377f00,
                               0xfed2f900,   0x3bfd6dc00,  0xfe9fef00,   0x6ff97600,   0x4ebbd000,
                               0x61d75c00,   0x40bfd000,   0x1c06ee000,  0xc07ee000,   0x0},
                     {27, 0}, {13, 39});
  return from_bits(
      problem, {0x1f40000000,    0xdc8000008,     0xf9ce0000bc,    0x487c0000f7,    0x41f0400039,
                0x1e0e000f8,     0x1f1f1016c,     0xbcbeb87fc,     0x3d5d5e8db4,    0x81fe4b6b0ede,
                0x1c1bf7f7f1df2, 0x3612ccacbed80, 0x1617fdcdddb00, 0x132ea6e8bb000, 0x67fbb080b002,
                0x37fb9ffffe0e,  0x6fdf7558f78d,  0xeabac62bfe97,  0xffded769fedf,  0x7afebafbfbe4,
                0xf6d5eaff72d4,  0x2bebd3a6ea6fe, 0x3fe97f33dff7c, 0x3e0cea20ed2f6, 0x17ee04220031f,
                0x3cbfffffffffa, 0x375558a59741f, 0x1fecacfe293f3, 0x3f75f06efd75c, 0x3c458ba913b8,
                0x37ffde5ff6f8,  0x3ce5e66e1fe4,  0x7f5ffb77d9fe,  0x6f6fbaefdbe0,  0xd5dfb7df760,
                0x3fead2ade20,   0xf7771a7d600,   0x16ea7b2ffb00,  0x3c5fff735d00,  0x380927fffd00,
                0xcffd985cf00,   0xb4bbdbf8100,   0x1bf737f8100,   0x1e5ff6e0300,   0x1a577570000,
                0x18439fe0000,   0xc47ff60000,    0x80fef20000,    0x1c7e30000,     0x187c10000},
      {25, 25}, {30, 0});
}

}  // namespace mazelint::detail
