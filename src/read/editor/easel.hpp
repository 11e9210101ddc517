#pragma once

#include <map>

#include "read/editor/level.hpp"
#include "read/io/file_system.hpp"

namespace mazelint::detail {

/// A part of a picture file. An empty `source` is all of it.
struct Cutout {
  std::filesystem::path file{};
  Bounds source{};
  std::string clear_colour{};  ///< In hexadecimal. Pixels of this colour are not drawn.
  // In a sheet of tiles, `source` is the first, and this is the one that is meant.
  std::uint32_t number = 0;
  double spacing = 0;
  double columns = 0;  ///< 0 is as many as fit the picture.
};

/// Adds sprites to a level. A picture that cannot be read is left out, with a warning.
class Easel {
 public:
  Easel(const FileSystem& files, Level& level) : files_(files), level_(level) {}

  /// Fills the outline's box or, if it has no size, takes the cutout's own.
  void draw(const Cutout& cutout, Outline box, const Turn& flips, double opacity);
  /// `colour` is as in "#1a2b3c".
  void fill(const std::string& colour, Point corner, Point size, double opacity);

 private:
  std::shared_ptr<const Texture> texture_of(const Cutout& cutout);
  void add(Sprite sprite);

  const FileSystem& files_;
  Level& level_;
  std::map<std::string, std::shared_ptr<const Texture>> textures_;
};

}  // namespace mazelint::detail
