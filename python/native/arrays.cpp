#include "arrays.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "keywords.hpp"

namespace mazelint::python {
namespace {

template <class Number>
void widen(const char* first, Py_ssize_t stride, std::span<std::int64_t> out) {
  for (std::size_t index = 0; index < out.size(); ++index) {
    Number number{};
    std::memcpy(&number, first + static_cast<Py_ssize_t>(index) * stride, sizeof number);
    out[index] = number;  // NOLINT(bugprone-signed-char-misuse): int8 is a number
  }
}

/// A coordinate that no `int` holds is still off the map.
std::vector<Cell> cells_of(const Numbers& given, std::size_t level) {
  const auto narrowed = [](std::int64_t number) {
    using Limits = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<std::int64_t>(number, Limits::min(), Limits::max()));
  };
  std::vector<Cell> cells(given.size(1));
  for (std::size_t number = 0; number < cells.size(); ++number) {
    std::array<std::int64_t, 2> at{};
    given.read_row(level, number, at);
    cells[number] = {narrowed(at[0]), narrowed(at[1])};
  }
  return cells;
}

/// `kind` is NumPy's letter for the array's type.
ArrayLegend legend_of(nb::handle entries, const std::string& kind) {
  const auto given =
      argument<std::vector<std::tuple<std::int64_t, std::string, std::string>>>("legend", entries);
  std::vector<LegendItem> items;
  items.reserve(given.size());
  for (const auto& [number, traits, glyph] : given)
    items.push_back({number, parse_tile(traits), glyph});
  if (kind == "S" || kind == "U") return ArrayLegend(items, NumberType::character);
  return ArrayLegend(items,
                     kind == "i" ? NumberType::signed_integer : NumberType::unsigned_integer);
}

}  // namespace

Numbers::Numbers(nb::handle array) {
  if (PyObject_GetBuffer(array.ptr(), &view_, PyBUF_RECORDS_RO) != 0) throw nb::python_error();
  const char type = std::string_view(view_.format).back();
  is_signed_ = std::string_view("bhilq").find(type) != std::string_view::npos;
  if (view_.ndim == 3 &&
      (is_signed_ || std::string_view("BHILQ?").find(type) != std::string_view::npos))
    return;
  PyBuffer_Release(&view_);
  throw nb::type_error("expected whole numbers in three dimensions");
}

void Numbers::read_row(std::size_t level, std::size_t row, std::span<std::int64_t> out) const {
  const char* first = static_cast<const char*>(view_.buf) +
                      static_cast<Py_ssize_t>(level) * view_.strides[0] +
                      static_cast<Py_ssize_t>(row) * view_.strides[1];
  const Py_ssize_t stride = view_.strides[2];
  if (*view_.format == '?') {
    widen<std::uint8_t>(first, stride, out);
    for (std::int64_t& value : out) value = value != 0 ? 1 : 0;
    return;
  }
  switch (view_.itemsize) {
    case 1: return (is_signed_ ? widen<std::int8_t> : widen<std::uint8_t>)(first, stride, out);
    case 2: return (is_signed_ ? widen<std::int16_t> : widen<std::uint16_t>)(first, stride, out);
    case 4: return (is_signed_ ? widen<std::int32_t> : widen<std::uint32_t>)(first, stride, out);
    default: return widen<std::int64_t>(first, stride, out);
  }
}

Levels::Levels(nb::handle cells, ArrayLegend legend, nb::handle starts, nb::handle goals)
    : cells_(cells), legend_(std::move(legend)), starts_(starts), goals_(goals) {
  for (const Numbers* ends : {&starts_, &goals_}) {
    if (ends->size(0) != count() || ends->size(2) != 2)
      throw nb::type_error("expected cells for each level");
  }
}

Maze Levels::maze(std::size_t level, bool keep_tiles) const {
  return legend_.maze(
      cells_.size(2), cells_.size(1),
      [this, level](std::size_t y, std::span<std::int64_t> row) { cells_.read_row(level, y, row); },
      {cells_of(starts_, level), cells_of(goals_, level), keep_tiles});
}

void bind_arrays(nb::module_& module) {
  const nb::class_<ArrayLegend> type(module, "Legend");
  module.def("legend", legend_of);
  module.def("text_legend", [] {
    std::map<std::string, std::string> legend;
    for (const auto& [glyph, tile] : text_glyphs()) legend[glyph] = to_string(tile);
    return legend;
  });
  module.def("from_array", [](nb::handle cells, const ArrayLegend& legend, nb::handle starts,
                              nb::handle goals) {
    const Levels levels(cells, legend, starts, goals);
    if (levels.count() != 1) throw nb::type_error("expected one level");
    return Game{
        .maze = levels.maze(0, true), .file = "<maze>", .format = Format::text, .config = ""};
  });
}

}  // namespace mazelint::python
