#pragma once

#include <string>
#include <vector>

#include "read/editor/shapes.hpp"
#include "read/io/file_system.hpp"

namespace mazelint::detail {

/// A map of a Tiled `.world` file, and where its pixel [0, 0] lies.
struct PlacedFile {
  std::string file;
  Point corner;
};

bool is_world_file(const std::string& path);

/// The maps that it lists, and then those that its patterns find beside it. Throws `Error`.
std::vector<PlacedFile> read_world_file(const FileSystem& files, const std::string& path);

}  // namespace mazelint::detail
