#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

// One list gives the enum and the names. docs/json.md says what each code means.
// clang-format off
#define MAZELINT_CODES                                                                             \
  none,                                                                                            \
  /* Findings */                                                                                   \
  trap, unsolvable,                                                                                \
  /* Warnings */                                                                                   \
  blank_is_floor, collision_shapes, dangling_link, dot_is_floor, double_width, doubtful_goal,      \
  doubtful_wall, end_on_wall, ignored_mechanic, key_on_wall, key_spelling, missing_property,       \
  misspelt_property, no_art, no_walls, not_joined, null_reference, padded_row, several_ends,       \
  several_spawns, storeys, tab, unknown_value, unknown_wall, unreachable_goal, unreachable_key,    \
  unused_allow, unused_rule, unwired_trait, wall_wins, warp_into_wall, warp_no_target,             \
  warp_off_map, warp_on_wall,                                                                      \
  /* Notes */                                                                                      \
  assumed_glyph, assumed_goal, assumed_start, keyless_door, no_route_assumption, one_is_wall,      \
  picture_reading, skipped_labels, skipped_title, starts_as_goals,                                 \
  /* Errors */                                                                                     \
  ambiguous_format, ambiguous_map, bad_cell, bad_config, bad_edit, bad_encoding, bad_glyph,        \
  bad_header, bad_image, bad_json, bad_layer, bad_png, bad_route, bad_row, bad_size, bad_teleport, \
  bad_tileset, bad_trait, bad_value, bad_xml, cannot_read, cannot_write, cut_off, empty,           \
  long_line, mixed_letters, no_goal, no_lattice, no_map, no_start, no_such_level, no_such_place,   \
  no_tiles, off_map, on_wall, out_of_memory, second_end, stray_text, too_deep, too_large,          \
  too_many_glyphs, too_many_key_sets, too_many_keys, unknown_glyph, unsupported_format,            \
  unsupported_grid
// clang-format on

namespace mazelint {

/// The kind of a finding, warning, note or error. Its name is stable, and its number is not.
enum class Code : std::uint8_t { MAZELINT_CODES };

/// As JSON writes it, such as `unknown-glyph`.
const std::string& name_of(Code code);

inline bool operator==(Code code, std::string_view name) { return name_of(code) == name; }
std::ostream& operator<<(std::ostream& out, Code code);

}  // namespace mazelint
