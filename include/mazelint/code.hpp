#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// One list gives the enum and the names. docs/codes.md says what each code means.
// clang-format off
#define MAZELINT_CODES                                                                             \
  none,                                                                                            \
  /* Findings */                                                                                   \
  trap, unsolvable, end_on_wall, null_reference, unreachable_goal, warp_elevation, warp_no_target, \
  warp_off_map, unreachable, out_of_bounds, too_early,                                             \
  /* Doubts */                                                                                     \
  bare_edge, blank_is_floor, blank_lines, collision_shapes, dash_is_pipe, doubtful_goal,           \
  doubtful_start, doubtful_wall, first_row, ignored_mechanic, keyless_door, missing_property,      \
  missing_types, misspelt_property, no_walls, not_joined, one_is_wall, overlap, partly_covered,    \
  several_ends, several_spawns, storeys, unclear_floor, unclear_wall, unknown_value, unknown_wall, \
  unreached_map, unused_rule, wall_wins, warp_on_wall, several_doors, which_is_wall, blank_margin, \
  /* Warnings */                                                                                   \
  ignored_side, key_on_wall, key_spelling, no_art, unreachable_key, unused_allow, unwired_trait,   \
  warp_into_wall, door_skipped,                                                                    \
  /* Notes */                                                                                      \
  assumed_glyph, assumed_goal, assumed_start, double_width, far_broken_warps,                      \
  no_route_assumption, picture_reading, skipped_labels, skipped_title, starts_as_goals,            \
  taken_as_safe, unknown_behaviour, mended, buried_exit, no_count,                                 \
  /* Errors */                                                                                     \
  ambiguous_format, ambiguous_map, bad_cell, bad_config, bad_edit, bad_encoding, bad_glyph,        \
  bad_header, bad_image, bad_json, bad_layer, bad_png, bad_route, bad_row, bad_size,               \
  bad_teleport, bad_tileset, bad_trait, bad_value, bad_xml, cannot_read, cannot_write, cut_off,    \
  dangling_link, empty, long_line, mixed_letters, no_goal, no_lattice, no_map, no_start,           \
  no_such_level, no_such_place, no_tiles, off_map, on_wall, out_of_memory, second_end,             \
  stray_text, too_deep, too_large, too_many_glyphs, too_many_key_sets, too_many_keys,              \
  unknown_glyph, unsupported_format, unsupported_grid, bad_baseline
// clang-format on

namespace mazelint {

/// The kind of a finding, warning, note or error. Its name is stable, and its number is not.
enum class Code : std::uint8_t { MAZELINT_CODES };

/// As JSON writes it, such as `unknown-glyph`.
const std::string& name_of(Code code);

std::optional<Code> code_named(std::string_view name);
/// All but `none`.
std::vector<std::string_view> code_names();

std::ostream& operator<<(std::ostream& out, Code code);

}  // namespace mazelint
