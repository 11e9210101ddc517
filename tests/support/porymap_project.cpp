#include "porymap_project.hpp"

#include <algorithm>
#include <array>

namespace mazelint::test {
namespace {

struct Metatile {
  char glyph;
  const char* behaviour;
  unsigned collision;
  unsigned elevation;
};

constexpr auto kMetatiles = std::to_array<Metatile>({
    {'.', "MB_NORMAL", 0, 3},
    {'#', "MB_NORMAL", 1, 0},
    {'J', "MB_JUMP_EAST", 1, 0},
    {'~', "MB_OCEAN_WATER", 0, 1},
    {'V', "MB_DEEP_WATER", 0, 1},
    {'>', "MB_EASTWARD_CURRENT", 0, 1},
    {'W', "MB_WATERFALL", 0, 1},
    {'L', "MB_LADDER", 0, 3},
    {'D', "MB_ANIMATED_DOOR", 1, 0},
    {'M', "MB_SOUTH_ARROW_WARP", 0, 3},
    {'|', "MB_IMPASSABLE_WEST", 0, 3},
    {'I', "MB_ICE", 0, 3},
    {'C', "MB_COUNTER", 1, 0},
    {'?', "MB_OF_THIS_FORK", 1, 0},
});

std::string bytes_of(unsigned number, std::size_t size) {
  std::string bytes;
  for (; bytes.size() < size; number >>= 8U) bytes += static_cast<char>(number & 0xffU);
  return bytes;
}

std::string blocks_of(const DrawnMap& map, const Engine& engine) {
  std::string bytes;
  for (const std::string& row : map.rows) {
    for (const char glyph : row) {
      const auto* found = std::ranges::find(kMetatiles, glyph, &Metatile::glyph);
      const Metatile& tile = found != kMetatiles.end() ? *found : kMetatiles[0];
      const std::size_t digit = std::string_view("0123456789abcdef").find(glyph);
      const auto elevation = digit < 16 ? static_cast<unsigned>(digit) : tile.elevation;
      bytes +=
          bytes_of((engine.primary_metatiles + static_cast<unsigned>(&tile - kMetatiles.data())) |
                       tile.collision << engine.id_bits | elevation << 12U,
                   2);
    }
  }
  return bytes;
}

void add_engine(const Engine& engine, MemoryFiles& files) {
  std::string& names = files["game/include/constants/metatile_behaviors.h"] =
      "#define MB_NORMAL 0x00\nenum {\n  MB_FIRST = 1 << 4,\n";
  for (unsigned number = 0x10; const Metatile& tile : kMetatiles) {
    const bool is_normal = std::string_view(tile.behaviour) == "MB_NORMAL";
    if (!is_normal) names += std::string("  ") + tile.behaviour + ", // a comment\n";
    files["game/t/attributes.bin"] +=
        bytes_of((is_normal ? 0 : ++number) | 0x1000U, engine.attribute_size);
    files["game/t/metatiles.bin"] += std::string(16, '\0');
  }
  names += "};\n";
  files["game/src/data/tilesets/headers.h"] =
      "const struct Tileset gT = {\n.metatiles = gM,\n.metatileAttributes = gA,\n};\n";
  files["game/src/data/tilesets/metatiles.h"] =
      "const u16 gM[] = INCBIN_U16(\"t/metatiles.bin\");\nconst u16 gA[] = INCBIN_U" +
      std::to_string(8 * engine.attribute_size) + "(\"t/attributes.bin\");\n";
  files["game/include/global.fieldmap.h"] =
      "#define MAPGRID_METATILE_ID_MASK ((1 << ID_BITS) - 1)\n#define ID_BITS " +
      std::to_string(engine.id_bits) +
      "\n#define MAPGRID_COLLISION_MASK (0x0FFF & \\\n ~MAPGRID_METATILE_ID_MASK)\n";
  files["game/include/fieldmap.h"] =
      "#define NUM_METATILES_IN_PRIMARY " + std::to_string(engine.primary_metatiles) + "\n";
}

}  // namespace

MemoryFiles porymap_project(const std::vector<DrawnMap>& maps, const Engine& engine) {
  MemoryFiles files;
  add_engine(engine, files);
  std::string names;
  std::string layouts;
  for (const DrawnMap& map : maps) {
    const std::string id = '"' + map.name + '"';
    names += (names.empty() ? "" : ",") + id;
    layouts += R"({"id":)" + id + R"(,"width":)" + std::to_string(map.rows[0].size()) +
               R"(,"height":)" + std::to_string(map.rows.size());
    layouts += R"(,"primary_tileset":"NULL","secondary_tileset":"gT","blockdata_filepath":")" +
               map.name + R"(.bin"},)";
    files["game/" + map.name + ".bin"] = blocks_of(map, engine);
    files["game/data/maps/" + map.name + "/map.json"] =
        R"({"id":"MAP_)" + map.name + R"(","layout":)" + id +
        (map.fields.empty() ? "" : "," + map.fields) + "}";
    files["game/data/maps/" + map.name +
          (map.scripts.starts_with("script") ? "/scripts.pory" : "/scripts.inc")] = map.scripts;
    for (std::size_t y = 0; y < map.rows.size(); ++y) {
      if (const std::size_t x = map.rows[y].find('H'); x != std::string::npos)
        files["game/src/data/heal_locations.h"] += "{MAP_GROUP(" + map.name + "), MAP_NUM(" +
                                                   map.name + "), " + std::to_string(x) + ", " +
                                                   std::to_string(y) + "},\n";
    }
  }
  files["game/data/maps/map_groups.json"] = R"({"group_order":["g"],"g":[)" + names + "]}";
  files["game/data/layouts/layouts.json"] = R"({"layouts":[)" + layouts + "{}]}";
  return files;
}

std::string warp_at(Cell cell, const std::string& to_map, int to_warp, int elevation) {
  return R"("warp_events":[{"x":)" + std::to_string(cell.x) + R"(,"y":)" + std::to_string(cell.y) +
         R"(,"elevation":)" + std::to_string(elevation) + R"(,"dest_map":"MAP_)" + to_map +
         R"(","dest_warp_id":")" + std::to_string(to_warp) + R"("}])";
}

Report lint_project(MemoryFiles files, LintOptions options) {
  options.read.files = std::make_shared<const MemoryFiles>(std::move(files));
  return lint_files({"game"}, options).at(0);
}

std::string findings_in(const Report& report) {
  if (const Error* error = report.error())
    return name_of(error->code()) + " " + error->place().file;
  std::string text;
  for (const Finding& finding : report.findings())
    text += (text.empty() ? "" : ", ") + name_of(finding.code) + " " +
            to_string(report.map()->address(finding.cell.value_or(Cell{})));
  return text.empty() ? std::string(name_of(report.verdict())) : text;
}

}  // namespace mazelint::test
