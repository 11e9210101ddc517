#pragma once

#include <span>
#include <string_view>

#include "read/reading.hpp"

namespace mazelint::detail {

struct FormatRow {
  Format format;
  std::string_view name;
  /// Whether a file is of this format, given that it is of none before it in the table.
  bool (*tells)(Sample&);
  /// Emits the maps through the reading, or throws `Error`.
  void (*read)(Reading&);
  /// The endings, between spaces, of the files that are always taken from a folder.
  std::string_view endings{};
  /// More are taken if the format is named: these or, if there are none, nearly all files.
  std::string_view endings_if_named{};
  bool is_text = true;  ///< It is decoded before it is told or read.
  bool has_levels = false;
  bool may_have_surroundings = false;  ///< Such as prose, or the headings of a sample.
};

/// In the order in which they are tried.
std::span<const FormatRow> formats();

/// Not for `Format::automatic`.
const FormatRow& row_of(Format format);

// The inputs of the two practice problems.

bool is_csp(Sample& sample);
void read_csp(Reading& reading);

bool is_poj(Sample& sample);
void read_poj(Reading& reading);

// The grid maps of Nathan Sturtevant's Moving AI benchmarks.

bool is_movingai(Sample& sample);
void read_movingai(Reading& reading);

// A glyph a cell.

bool is_text(Sample& sample);
void read_text(Reading& reading);

// Thin walls drawn between posts.

bool is_lattice(Sample& sample);
void read_lattice(Reading& reading);

// The two micromouse formats that list each cell's walls. Both count y from the bottom.

bool is_maz(Sample& sample);
void read_maz(Reading& reading);

bool is_num(Sample& sample);
void read_num(Reading& reading);

// Formats that list each cell's walls, in rows from the top.

bool is_pyamaze(Sample& sample);
void read_pyamaze(Reading& reading);

bool is_hex(Sample& sample);
void read_hex(Reading& reading);

// A picture of a maze.

bool is_png(Sample& sample);
bool is_image(Sample& sample);

/// Reads the request's pixels if it has any, and else the input.
void read_picture(Reading& reading);

// Tiled maps, in XML or JSON.

bool is_tiled(Sample& sample);
void read_tiled(Reading& reading);

// LDtk projects, from version 0.9. Each level is one map.

bool is_ldtk(Sample& sample);
void read_ldtk(Reading& reading);

// A Porymap project is a folder, so one of its files alone is only refused.

bool is_porymap(Sample& sample);
void refuse_porymap(Reading& reading);

}  // namespace mazelint::detail
