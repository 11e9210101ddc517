#pragma once

// A small Porymap project in memory, drawn in glyphs.

#include <string>
#include <vector>

#include "mazelint/lint.hpp"

namespace mazelint::test {

/// `H` is the heal location and `#` is solid. A hexadecimal digit is floor of that elevation, and
/// `.` is that of 3. porymap_project.cpp lists the others.
struct DrawnMap {
  std::string name;
  std::vector<std::string> rows;
  std::string fields{};  ///< More members of its `map.json`.
  std::string scripts{};
};

/// How the files are written.
struct Engine {
  std::size_t attribute_size = 2;
  unsigned id_bits = 10;  ///< The collision has the rest of 12.
  unsigned primary_metatiles = 512;
};

/// In the folder `game`. All blocks come from the second tileset.
MemoryFiles porymap_project(const std::vector<DrawnMap>& maps, const Engine& engine = {});

/// The member `warp_events`, of one warp.
std::string warp_at(Cell cell, const std::string& to_map, int to_warp = 0, int elevation = 0);

Report lint_project(MemoryFiles files, LintOptions options = {});

/// The first cell of each finding with its code, "clean", or the error's code and file.
std::string findings_in(const Report& report);

}  // namespace mazelint::test
