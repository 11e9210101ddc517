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
};

/// In the order in which they are tried.
std::span<const FormatRow> formats();

/// Not for `Format::automatic`.
const FormatRow& row_of(Format format);

}  // namespace mazelint::detail
