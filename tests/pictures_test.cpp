// Reading PNG mazes.

#include <gtest/gtest.h>
#include <png.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "practice/generate.hpp"
#include "support/compare.hpp"
#include "support/reading.hpp"

namespace mazelint::test {
namespace {

struct Encoding {
  int color_type = PNG_COLOR_TYPE_GRAY;
  int depth = 8;
  bool interlaced = false;
};

/// `tone` gives 0 for black to 255 for white. With an alpha channel, white is transparent black.
std::string encode_png(std::size_t width, std::size_t height,
                       const std::function<int(std::size_t, std::size_t)>& tone,
                       Encoding encoding = {}) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(
      png, &bytes,
      [](png_structp from, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(from))->append(data, data + size);
      },
      nullptr);
  png_set_IHDR(png, info, static_cast<png_uint_32>(width), static_cast<png_uint_32>(height),
               encoding.depth, encoding.color_type,
               encoding.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
  const std::array<png_color, 2> palette{{{20, 20, 90}, {255, 240, 200}}};
  const bool indexed = encoding.color_type == PNG_COLOR_TYPE_PALETTE;
  const bool has_alpha = (encoding.color_type & PNG_COLOR_MASK_ALPHA) != 0;
  if (indexed) png_set_PLTE(png, info, palette.data(), 2);
  png_write_info(png, info);
  png_set_packing(png);
  const std::size_t sample_bytes = encoding.depth == 16 ? 2 : 1;
  for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
    for (std::size_t y = 0; y < height; ++y) {
      std::vector<png_byte> row;
      for (std::size_t x = 0; x < width; ++x) {
        const auto sample =
            static_cast<png_byte>(tone(x, y) >> (indexed ? 7 : std::max(8 - encoding.depth, 0)));
        row.insert(row.end(), png_get_channels(png, info) * sample_bytes, has_alpha ? 0 : sample);
        if (has_alpha) std::fill_n(row.rbegin(), sample_bytes, 255 - sample);
      }
      png_write_row(png, row.data());
    }
  }
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

/// Even rows and columns are `wall` pixels thick, odd ones `corridor`.
std::string picture_of(const Rows& rows, std::size_t wall, std::size_t corridor, std::size_t margin,
                       Encoding encoding = {}) {
  const auto pixels = [&](std::size_t slots) { return slots / 2 * (wall + corridor) + wall; };
  const auto slot = [&](std::size_t at) {
    return (at - margin) / (wall + corridor) * 2 +
           ((at - margin) % (wall + corridor) < wall ? 0 : 1);
  };
  const auto tone = [&](std::size_t x, std::size_t y) {
    const bool inside = x >= margin && y >= margin && x - margin < pixels(rows[0].size()) &&
                        y - margin < pixels(rows.size());
    return inside && rows[slot(y)][slot(x)] == '#' ? 0 : 255;
  };
  return encode_png(pixels(rows[0].size()) + 2 * margin, pixels(rows.size()) + 2 * margin, tone,
                    encoding);
}

/// With openings at the top left and the bottom right.
Rows carved(std::uint64_t seed, int width = 21, int height = 15) {
  detail::Random random(seed);
  Rows rows = detail::random_poj_maze({width, height}, 0.2, random);
  for (std::string& row : rows)
    std::ranges::replace_if(row, [](char glyph) { return glyph != '.'; }, '#');
  detail::at(rows, {1, 0}) = 'S';
  detail::at(rows, {width - 2, height - 1}) = 'E';
  return rows;
}

TEST(Png, ReadsEveryColorTypeAndDepth) {
  const std::vector<std::pair<int, std::vector<int>>> kinds{{PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
                                                            {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
                                                            {PNG_COLOR_TYPE_RGB, {8, 16}},
                                                            {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
                                                            {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
  std::size_t round = 0;
  for (const auto& [color_type, depths] : kinds) {
    for (const int depth : depths) {
      for (const bool interlaced : {false, true}) {
        const Rows rows = carved(++round);
        const std::size_t block = 1 + round % 3;
        const Map map =
            read_one(picture_of(rows, block, block, round % 5, {color_type, depth, interlaced}));
        EXPECT_EQ(difference(map.maze, twin::board_of(rows, true)), "")
            << color_type << " " << depth << " " << interlaced;
      }
    }
  }
}

TEST(Png, FindsThinWallsAtAnyPitch) {
  for (const auto& [wall, corridor] : {std::pair(1U, 2U), {1, 9}, {2, 14}, {3, 7}, {4, 2}}) {
    const Rows rows = carved(wall + corridor);
    twin::Board board{10, 7, std::vector<twin::Square>(70)};
    for (std::size_t cell = 0; cell < 70; ++cell) {
      board.squares[cell].thin_wall[0] = rows[cell / 10 * 2][cell % 10 * 2 + 1] == '#';
      board.squares[cell].thin_wall[3] = rows[cell / 10 * 2 + 1][cell % 10 * 2] == '#';
    }
    board.squares.front().start = board.squares.back().goal = true;
    EXPECT_EQ(difference(read_one(picture_of(rows, wall, corridor, 3)).maze, board), "")
        << wall << " " << corridor;
  }
}

TEST(Png, FindsThePitchOfANearlyEmptyMaze) {
  Rows rows(9, "#...........#");
  rows.front() = rows.back() = std::string(13, '#');
  rows[0][7] = rows[8][3] = '.';
  for (const std::size_t y : {4U, 5U, 6U}) rows[y][6] = '#';
  const Maze maze = read_one(picture_of(rows, 1, 14, 0)).maze;
  EXPECT_EQ(std::pair(maze.width(), maze.height()), std::pair(6, 4));
}

TEST(Png, DoesNotGuess) {
  const auto rings = [](std::size_t x, std::size_t y) {
    return std::fmod(std::hypot(static_cast<double>(x) - 50, static_cast<double>(y) - 50), 12) < 1.5
               ? 0
               : 255;
  };
  EXPECT_EQ(refusal(encode_png(100, 100, rings)), "no-lattice");
  std::mt19937 random(1);
  EXPECT_EQ(refusal(encode_png(60, 60, [&](auto, auto) { return below(random, 256); })),
            "no-lattice");
  EXPECT_EQ(refusal(encode_png(9, 9, [](auto, auto) { return 255; })), "no-lattice");
  EXPECT_EQ(read_one(encode_png(100, 100, rings),
                     {.starts = {{50, 45}}, .goals = {{45, 50}}, .cell_size = 1})
                .maze.width(),
            100);
}

TEST(Png, TakesLightWallsAndRefusesBrokenFiles) {
  const Rows rows = carved(1);
  const std::string light =
      encode_png(21, 15, [&](std::size_t x, std::size_t y) { return rows[y][x] == '#' ? 255 : 0; });
  EXPECT_EQ(difference(read_one(light, {.invert = true}).maze, twin::board_of(rows, true)), "");
  EXPECT_EQ(refusal(light, {.max_cells = 300}), "too-large");
  for (std::size_t size = 4; size < light.size(); ++size)
    EXPECT_EQ(refusal(light.substr(0, size)), "bad-png") << size;
}

}  // namespace
}  // namespace mazelint::test
