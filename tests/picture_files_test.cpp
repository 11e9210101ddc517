// The kinds of file that pictures are saved in.

#include <gtest/gtest.h>
#include <png.h>

#include <cstdio>
#include <cstdlib>

#include "mazelint/report.hpp"
#include "support/reading.hpp"
#include "support/sketchpad.hpp"

#include <jpeglib.h>  // It needs <cstdio> first.

namespace mazelint::test {
namespace {

using namespace std::string_literals;

/// No turn or flip of it is like another.
constexpr std::string_view kMaze =
    "#S#######/#.#.....#/#.#.###.#/#...#...#/#####.#.#/#.....#.#/#######G#";
constexpr int kBlock = 8;
constexpr int kWidth = 9 * kBlock;
constexpr int kHeight = 7 * kBlock;

bool is_wall_at(int x, int y) {
  const int glyph = y / kBlock * 10 + x / kBlock;
  return kMaze[static_cast<std::size_t>(glyph)] == '#';
}

/// The same bytes for each wall pixel, and for each floor pixel.
std::string raster(std::string_view wall, std::string_view floor) {
  std::string bytes;
  for (int at = 0; at < kWidth * kHeight; ++at)
    bytes += is_wall_at(at % kWidth, at / kWidth) ? wall : floor;
  return bytes;
}

/// EXIF names each orientation by the sides at which the first row and the first column are shown.
Sketchpad stored_for(int orientation) {
  constexpr std::array kSides{"TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB"};
  const char* sides = kSides.at(static_cast<std::size_t>(orientation - 1));
  Sketchpad pad(orientation > 4 ? kHeight : kWidth, orientation > 4 ? kWidth : kHeight,
                {255, 255, 255});
  for (int at = 0; at < kWidth * kHeight; ++at) {
    const int x = at % kWidth;
    const int y = at / kWidth;
    const auto from = [&](char side) {
      return std::array{y, kHeight - 1 - y, x, kWidth - 1 - x}.at(
          std::string_view("TBLR").find(side));
    };
    if (is_wall_at(x, y)) pad.fill(from(sides[1]), from(sides[0]), 1, 1, {0, 0, 0});
  }
  return pad;
}

std::string bytes_of(std::size_t value, int size, bool is_big_endian = false) {
  std::string bytes;
  for (int at = 0; at < size; ++at)
    bytes += static_cast<char>(value >> 8 * (is_big_endian ? size - 1 - at : at));
  return bytes;
}

/// The picture's width comes before its orientation.
std::string exif_of(int orientation, bool is_big_endian = false) {
  const auto two = [&](std::size_t value) { return bytes_of(value, 2, is_big_endian); };
  const auto four = [&](std::size_t value) { return bytes_of(value, 4, is_big_endian); };
  return (is_big_endian ? "MM" : "II") + two(42) + four(8) + two(2) + two(0x100) + two(4) +
         four(1) + four(7) + two(0x112) + two(3) + four(1) +
         two(static_cast<std::size_t>(orientation)) + two(0) + four(0);
}

std::string with_app1(std::string jpeg, const std::string& data) {
  return jpeg.insert(2, "\xff\xe1" + bytes_of(data.size() + 2, 2, true) + data);
}

std::string png_of(const Sketchpad& pad, const std::string& exif, bool is_exif_last) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(
      png, &bytes,
      [](png_structp from, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(from))->append(data, data + size);
      },
      nullptr);
  const auto write_exif = [&] {
    png_write_chunk(png, reinterpret_cast<png_const_bytep>("eXIf"),
                    reinterpret_cast<png_const_bytep>(exif.data()), exif.size());
  };
  const Pixels pixels = pad.pixels();
  png_set_IHDR(png, info, static_cast<png_uint_32>(pad.width), static_cast<png_uint_32>(pad.height),
               8, PNG_COLOR_TYPE_RGBA, 0, 0, 0);
  png_write_info(png, info);
  if (!is_exif_last) write_exif();
  for (std::size_t y = 0; y < pixels.height; ++y)
    png_write_row(png, &pixels.rgba[4 * y * pixels.width]);
  if (is_exif_last) write_exif();
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

std::string cmyk_jpeg(std::string inks, J_COLOR_SPACE space, bool has_adobe_marker) {
  jpeg_compress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_compress(&jpeg);
  unsigned char* memory = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&jpeg, &memory, &size);
  jpeg.image_width = kWidth;
  jpeg.image_height = kHeight;
  jpeg.input_components = 4;
  jpeg.in_color_space = JCS_CMYK;
  jpeg_set_defaults(&jpeg);
  jpeg_set_colorspace(&jpeg, space);
  jpeg.write_Adobe_marker = has_adobe_marker ? TRUE : FALSE;
  jpeg_start_compress(&jpeg, TRUE);
  for (std::size_t y = 0; y < kHeight; ++y) {
    auto* row = reinterpret_cast<JSAMPROW>(&inks[4 * y * kWidth]);
    jpeg_write_scanlines(&jpeg, &row, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  std::string bytes(memory, memory + size);
  std::free(memory);
  return bytes;
}

/// The maze that was read, or else why not.
std::string outcome(std::string_view bytes) {
  try {
    return sketch(read_one(bytes).maze);
  } catch (const Error& error) {
    return error.message().text();
  }
}

TEST(PictureFiles, AreTurnedAsExifSays) {
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const Sketchpad pad = stored_for(orientation);
    for (const bool other_way : {false, true}) {
      const std::string exif = exif_of(orientation, other_way);
      const std::string jpeg = with_app1(pad.jpeg(90), "Exif\0\0"s + exif);
      EXPECT_EQ(outcome(with_app1(jpeg, "http://ns.adobe.com/xap/1.0/")), kMaze) << orientation;
      EXPECT_EQ(outcome(png_of(pad, exif, other_way)), kMaze) << orientation;
    }
  }
}

TEST(PictureFiles, AreDrawnOnAsTheyAreShown) {
  const auto drawn = [](int orientation) {
    const Map map =
        read_one(png_of(stored_for(orientation), exif_of(orientation), false), {.keep_art = true});
    return draw(lint_map(map, SolveOptions{}), {.art = true}).value_or("");
  };
  EXPECT_NE(drawn(1).find("<image"), std::string::npos);
  EXPECT_EQ(drawn(7), drawn(1));
}

TEST(PictureFiles, AreNotTurnedByBrokenExif) {
  const std::string jpeg = stored_for(1).jpeg(90);
  std::vector broken{exif_of(0), exif_of(9), exif_of(6).replace(4, 4, "\xff\xff\xff\xff")};
  for (std::size_t size = 0; size < 32; ++size) broken.push_back(exif_of(6).substr(0, size));
  for (const std::string& exif : broken)
    EXPECT_EQ(outcome(with_app1(jpeg, "Exif\0\0"s + exif)), kMaze) << exif.size();
}

TEST(PictureFiles, MayBeInInks) {
  for (const std::string& wall : {"\xff\xff\xff\0"s, "\0\0\0\xff"s}) {
    for (const J_COLOR_SPACE space : {JCS_CMYK, JCS_YCCK})
      EXPECT_EQ(outcome(cmyk_jpeg(raster(wall, "\xff\xff\xff\xff"), space, true)), kMaze);
    EXPECT_EQ(outcome(cmyk_jpeg(raster(wall, "\0\0\0\0"s), JCS_CMYK, false)), kMaze);
  }
}

TEST(PictureFiles, MayHaveAnOddScanHeaderButNoBrokenScan) {
  std::string jpeg = stored_for(1).jpeg(90);
  const std::size_t scan = jpeg.find("\xff\xda") + 14;
  ASSERT_EQ(jpeg[scan - 2], 63);
  jpeg[scan - 2] = 0;
  EXPECT_EQ(outcome(jpeg), kMaze);
  EXPECT_EQ(refusal(jpeg.substr(0, scan + 50)), "bad-image");
  EXPECT_EQ(refusal(jpeg.replace(scan + 50, 2, "\xff\xd9")), "bad-image");
}

TEST(PictureFiles, NameTheBmpsThatTheyRefuse) {
  const auto bmp = [](std::size_t header, std::size_t depth, std::size_t table) {
    const int side = header == 12 ? 2 : 4;
    std::string info = bytes_of(header, 4) + bytes_of(kWidth, side) + bytes_of(kHeight, side) +
                       bytes_of(1, 2) + bytes_of(depth, 2);
    info.resize(header + table);
    const std::string pad = stored_for(4).netpbm(5);
    std::string pixels;
    for (const char grey : pad.substr(pad.size() - std::size_t{kWidth} * kHeight))
      pixels.append(3, grey);
    return "BM" + bytes_of(0, 8) + bytes_of(14 + info.size(), 4) + info + pixels;
  };
  EXPECT_EQ(outcome(bmp(12, 24, 0)), kMaze);
  EXPECT_EQ(outcome(bmp(40, 24, 0)), kMaze);
  for (const std::string& bytes :
       {bmp(12, 1, 6), bmp(12, 4, 48), bmp(12, 8, 768), bmp(64, 8, 1024)})
    EXPECT_NE(outcome(bytes).find("OS/2"), std::string::npos) << outcome(bytes);
  for (const std::string& bytes : {bmp(40, 24, 8), bmp(124, 24, 1024), bmp(40, 32, 4)})
    EXPECT_NE(outcome(bytes).find("colour table"), std::string::npos) << outcome(bytes);
}

TEST(PictureFiles, GoByTheirOwnMaximumValueUnlessCutOff) {
  for (const std::string& bytes :
       {"P5 72 56 1\n" + raster("\0"s, "\1"), "P5\n72 56\n15\n" + raster("\1", "\17"),
        "P5\n# grey\n72 56\n100\n" + raster("\n", "d"), "P5\n72 56\n126\n" + raster("#", "~"),
        "P5\n72 56\n1000\n" + raster("\0\1"s, "\3\xe8"), "P6\n72 56\n100\n" + raster("   ", "ddd"),
        "P2\n72 56\n7\n" + raster("0 ", "7 ")}) {
    EXPECT_EQ(outcome(bytes), kMaze) << bytes.substr(0, 16);
    for (const std::size_t size : {std::size_t{40}, bytes.size() - 3})
      EXPECT_EQ(outcome(bytes.substr(0, size)), "cannot decode the picture: the file is cut off");
  }
  for (const char* text :
       {"P5\n3 3\n#S#\n#.#\n#E#\n", "P5\n3 3\n111\nS0E\n111\n", "P6\n1 1 1\nS 0 E\n1 1 1\n"})
    EXPECT_EQ(read_one(text).format, Format::text) << text;
}

TEST(PictureFiles, RefuseNumbersBeyondTheirMaximumValue) {
  for (const std::string& bytes :
       {"P5 72 56 15\n" + raster("\1", "\20"), "P2 72 56 7\n" + raster("0 ", "8 "),
        "P1 72 56\n" + raster("1", "2"), "P2 72 56 7\n" + raster("0 ", "99999999999999999999 ")})
    EXPECT_NE(outcome(bytes).find("too large"), std::string::npos) << bytes.substr(0, 16);
  EXPECT_NE(outcome("P5 72 56 0\n" + raster("\0"s, "\0"s)).find("header"), std::string::npos);
}

}  // namespace
}  // namespace mazelint::test
