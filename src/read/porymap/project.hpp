#pragma once

// The things of a Porymap project. src/game/porymap gives them their traits.

#include <functional>

#include "bits/layout.hpp"
#include "read/porymap/behaviours.hpp"
#include "read/porymap/scripts.hpp"
#include "read/porymap/tilesets.hpp"

namespace mazelint::detail::porymap {

inline constexpr int kStairs = 0;   ///< The elevation from which any other can be entered.
inline constexpr int kBridge = 15;  ///< The one that keeps the player's.

struct Block {
  std::uint16_t metatile = 0;
  std::uint16_t collision = 0;
  std::uint16_t elevation = 0;
  const Behaviour* behaviour = nullptr;

  [[nodiscard]] bool is_level() const { return elevation != kStairs && elevation != kBridge; }
};

/// Maps may share one.
struct MapLayout {
  Layout cells;
  std::vector<Block> blocks{};
  std::array<std::shared_ptr<const Tileset>, 2> tilesets{};
  // Higher numbers are the second tileset's.
  std::uint32_t primary_metatiles = 0;
  std::uint32_t primary_tiles = 0;
  std::uint32_t primary_palettes = 0;

  [[nodiscard]] const Block& at(Cell cell) const { return blocks[cells.index(cell)]; }
};

struct WarpEvent {
  Cell cell;
  int elevation = 0;
  std::string name;  ///< What other warps may call it in place of its index.
  std::string to_map;
  std::string to_warp;
  std::optional<int> to_index{};  ///< If that is a number.
};

struct Connection {
  std::string direction;
  std::string map;
  int offset = 0;
};

/// An object, a trigger or a sign.
struct MapEvent {
  enum Kind : std::uint8_t { object, trigger, sign };
  Kind kind;
  Cell cell;
  std::string script{};
  Deeds deeds{};
  // Of an object.
  std::size_t number = 0;
  std::string name{};
  std::string graphics{};
  bool stands_still = false;  ///< It has no flag, does not walk, and is no trainer.
};

struct ProjectMap {
  std::string name;  ///< Its folder's.
  std::string file;
  std::string id{};
  std::shared_ptr<const MapLayout> layout{};  ///< Null if the map is excluded.
  Cell size{INT16_MAX, INT16_MAX};            ///< Of an excluded one, if that is known.
  std::vector<Connection> connections{};
  std::vector<WarpEvent> warps{};
  std::vector<MapEvent> events{};
  std::string script{};
  Deeds on_arrival{};
  bool is_underwater = false;
  bool allows_flying = false;
  bool allows_digging = false;
};

struct Project {
  std::map<std::uint32_t, Behaviour> behaviours;
  std::vector<ProjectMap> maps{};
  std::vector<Destination> new_games{};
  std::vector<Destination> heal_locations{};
  std::vector<Destination> respawns{};
};

/// Throws `Error`, which names the file at fault.
Project read_project(const ProjectFolder& folder, std::uint64_t max_cells, unsigned threads,
                     const std::function<bool(const ProjectMap&)>& is_excluded);

}  // namespace mazelint::detail::porymap
