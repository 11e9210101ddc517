#include "read/porymap/tilesets.hpp"

#include "catalogue/porymap.hpp"

namespace mazelint::detail::porymap {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostTilesetBytes = std::size_t{1} << 22U;

/// The name that the line defines, as `NAME::` or as `const TYPE NAME[] =`.
std::string_view symbol_on(Tokens line) {
  if (line.size() > 1 && (line[1] == "::" || line[1] == ":")) return line[0].text;
  if (std::ranges::count(line, "const", &Token::text) == 0) return {};
  const auto after =
      std::ranges::find_if(line, [](const Token& token) { return token == "[" || token == "="; });
  return after != line.begin() && after != line.end() ? std::prev(after)->text : "";
}

/// A build makes `tiles.4bpp.lz` from `tiles.png`.
fs::path made_from(fs::path file, const char* ending) {
  const std::string name = file.filename().string();
  return file.replace_filename(name.substr(0, name.find('.')) + ending);
}

}  // namespace

Tilesets::Tilesets(const ProjectFolder& folder) : folder_(folder) {
  for (const char* key :
       {"tilesets_headers", "tilesets_metatiles", "tilesets_graphics", "tilesets_headers_asm",
        "tilesets_metatiles_asm", "tilesets_graphics_asm"})
    read_symbols(files_.emplace_back(folder.source_if_any(folder.path_of(key))));
}

void Tilesets::read_symbols(const SourceFile& file) {
  Tokens* latest = nullptr;
  for (Tokens rest = file.tokens(); !rest.empty();) {
    const Tokens line = take_line(rest);
    if (const std::string_view name = symbol_on(line); !name.empty()) {
      const auto [entry, is_new] = symbols_.emplace(name, line);
      latest = is_new ? &entry->second : nullptr;
    } else if (latest != nullptr) {
      *latest = {latest->data(), latest->size() + line.size()};
    }
  }
}

std::vector<fs::path> Tilesets::files_of(std::string_view symbol) const {
  std::vector<fs::path> files;
  const auto found = symbols_.find(symbol);
  for (const Token& token : found != symbols_.end() ? found->second : Tokens()) {
    if (token.text.starts_with('"') && token.text.find('/') != std::string_view::npos)
      files.push_back(folder_.in_root(token.text.substr(1, token.text.size() - 2)));
  }
  return files;
}

// In assembly the members have no names, and FireRed has one more before the attributes.
std::string_view Tilesets::member_of(Tokens header, std::string_view member,
                                     std::size_t position) const {
  std::vector<std::string_view> pointers;
  for (std::size_t at = 0; at + 1 < header.size(); ++at) {
    if (header[at] == member && at + 2 < header.size()) return header[at + 2].text;
    if (header[at] == "4byte" && (pointers.size() < 3 || symbols_.contains(header[at + 1].text)))
      pointers.push_back(header[at + 1].text);
  }
  return position < pointers.size() ? pointers[position] : "";
}

void Tilesets::read_attributes(Tileset& tileset, bool is_wide, bool is_firered) const {
  Input input = folder_.open(tileset.attributes_file);
  const std::string_view bytes = input.whole(kMostTilesetBytes);
  // A fork that mixes the games' formats may declare all attributes alike, so the sizes count too.
  const auto fits = [&](std::size_t size, std::size_t metatile_size) {
    return bytes.size() * metatile_size == tileset.metatiles.size() * size;
  };
  const std::size_t size = is_wide || fits(4, 16) || fits(4, 24) ? 4 : 2;
  if (fits(size, 24) || (!fits(size, 16) && folder_.constant("define_tiles_per_metatile",
                                                             {"NUM_TILES_PER_METATILE"}) == 12))
    tileset.metatile_size = 24;
  const std::uint32_t usual = size == 4 ? 0x1ff : 0xff;
  const std::uint32_t mask =
      is_firered
          ? folder_.constant({}, {"METATILE_ATTR_BEHAVIOR_MASK_FRLG"}, UINT32_MAX).value_or(usual)
          : folder_
                .constant("define_mask_behavior",
                          {"METATILE_ATTR_BEHAVIOR_MASK", "METATILE_BEHAVIOR_MASK"}, UINT32_MAX)
                .value_or(folder_.number_setting("metatile_behavior_mask").value_or(usual));
  for (std::size_t index = 0; index < bytes.size() / size; ++index)
    tileset.behaviours.push_back(field_of(number_at(bytes, index, size), mask));
}

std::shared_ptr<const Tileset> Tilesets::find(const std::string& label, bool is_firered,
                                              const Place& place) {
  std::shared_ptr<const Tileset>& found = found_[{label, is_firered}];
  if (found) return found;
  if (label == "0" || label == "NULL") return found = std::make_shared<const Tileset>();
  const auto header = symbols_.find(label);
  if (header == symbols_.end())
    throw Error(say::no_such_tileset(label, folder_.path_of("tilesets_headers").generic_string()),
                place);
  const std::vector<fs::path> metatiles = files_of(member_of(header->second, "metatiles", 2));
  const std::string_view symbol = member_of(header->second, "metatileAttributes", 3);
  const std::vector<fs::path> attributes = files_of(symbol);
  if (metatiles.empty() || attributes.empty())
    throw Error(
        say::tileset_without_files(label, folder_.path_of("tilesets_metatiles").generic_string()),
        place);

  Tileset tileset{.metatiles = std::string(folder_.open(metatiles[0]).whole(kMostTilesetBytes)),
                  .attributes_file = attributes[0].generic_string()};
  const Tokens declaration = symbols_.at(symbol);
  const bool is_in_c = declaration[1] != "::" && declaration[1] != ":";
  read_attributes(
      tileset,
      is_firered || (is_in_c ? std::ranges::count(declaration, "INCBIN_U32", &Token::text) > 0
                             : folder_.number_setting("metatile_attributes_size") == 4),
      is_firered);
  // The pictures of a few tilesets are declared among all the game's other graphics.
  const std::vector<fs::path> tiles = files_of(member_of(header->second, "tiles", 0));
  tileset.tiles_file =
      tiles.empty() ? metatiles[0].parent_path() / "tiles.png" : made_from(tiles[0], ".png");
  for (const fs::path& file : files_of(member_of(header->second, "palettes", 1)))
    tileset.palette_files.push_back(made_from(file, ".pal"));
  for (int number = tileset.palette_files.empty() ? 0 : 16; number < 16; ++number)
    tileset.palette_files.push_back(metatiles[0].parent_path() / "palettes" /
                                    ((number < 10 ? "0" : "") + std::to_string(number) + ".pal"));
  return found = std::make_shared<const Tileset>(std::move(tileset));
}

}  // namespace mazelint::detail::porymap
