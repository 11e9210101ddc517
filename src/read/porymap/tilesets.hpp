#pragma once

#include "read/porymap/folder.hpp"

namespace mazelint::detail::porymap {

struct Tileset {
  std::vector<std::uint16_t> behaviours{};  ///< Of each metatile.
  std::string metatiles{};                  ///< The bytes that say which tiles each is made of.
  std::size_t metatile_size = 16;           ///< 24 with three layers.
  std::string attributes_file{};
  std::filesystem::path tiles_file{};
  std::vector<std::filesystem::path> palette_files{};
};

/// The little-endian number of this many bytes.
inline std::uint32_t number_at(std::string_view bytes, std::size_t index, std::size_t size) {
  std::uint32_t number = 0;
  for (std::size_t byte = size; byte-- > 0;)
    number = number << 8U | static_cast<std::uint8_t>(bytes[index * size + byte]);
  return number;
}

/// The bits under the mask, moved to the low end.
inline std::uint16_t field_of(std::uint32_t number, std::uint32_t mask) {
  return mask == 0 ? 0 : static_cast<std::uint16_t>((number & mask) / (mask & -mask));
}

/// Finds a project's tilesets by their labels, in C or in assembly.
class Tilesets {
 public:
  explicit Tilesets(const ProjectFolder& folder);

  /// `is_firered` is for a layout that says so. Throws `Error`, at `place` if nothing has the
  /// label.
  std::shared_ptr<const Tileset> find(const std::string& label, bool is_firered,
                                      const Place& place);

 private:
  void read_symbols(const SourceFile& file);
  /// The files that a symbol includes.
  [[nodiscard]] std::vector<std::filesystem::path> files_of(std::string_view symbol) const;
  /// The symbol that a member of a tileset's header points to.
  [[nodiscard]] std::string_view member_of(Tokens header, std::string_view member,
                                           std::size_t position) const;
  void read_attributes(Tileset& tileset, bool is_wide, bool is_firered) const;

  const ProjectFolder& folder_;
  std::vector<SourceFile> files_;
  std::map<std::string_view, Tokens> symbols_;
  std::map<std::pair<std::string, bool>, std::shared_ptr<const Tileset>> found_;
};

}  // namespace mazelint::detail::porymap
