#include "arrays.hpp"

#include <cstring>

#include "maze/builder.hpp"
#include "maze/glyphs.hpp"
#include "maze/traits.hpp"
#include "read/source.hpp"

namespace mazelint::python {
namespace {

using detail::Kind;

template <class Number>
void widen(const char* first, Py_ssize_t stride, std::span<std::int64_t> out) {
  for (std::size_t index = 0; index < out.size(); ++index) {
    Number number{};
    std::memcpy(&number, first + static_cast<Py_ssize_t>(index) * stride, sizeof number);
    out[index] = number;  // NOLINT(bugprone-signed-char-misuse): int8 is a number
  }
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

ValueLegend::ValueLegend(const std::vector<Item>& items, bool are_text) : are_characters(are_text) {
  std::vector<std::optional<detail::Legend::Item>> tiles;
  small_.fill(static_cast<Kind>(items.size()));
  for (const auto& [value, glyph, traits] : items) {
    const auto kind = static_cast<Kind>(tiles.size());
    (static_cast<std::uint64_t>(value) < small_.size() ? small_[static_cast<std::size_t>(value)]
                                                       : others_[value]) = kind;
    Tile tile = parse_tile(traits);
    tile.names.push_back(glyph);
    // Reports draw numbers as the tiles that they stand for.
    tiles.emplace_back(detail::Legend::Item{tile, are_characters ? glyph : ""});
  }
  legend = std::make_shared<const detail::Legend>(std::move(tiles));
}

Levels::Levels(nb::handle cells, const ValueLegend& legend, nb::handle starts, nb::handle goals)
    : cells_(cells), legend_(legend), starts_(starts), goals_(goals) {
  detail::check_size(cells_.size(2), cells_.size(1), ReadOptions().max_cells);
  for (const Numbers* ends : {&starts_, &goals_}) {
    if (ends->size(0) != count() || ends->size(2) != 2)
      throw nb::type_error("expected cells for each level");
  }
}

void Levels::refuse_value(std::int64_t value, std::size_t x, std::size_t y) const {
  std::string shown = cells_.is_signed() ? std::to_string(value)
                                         : std::to_string(static_cast<std::uint64_t>(value));
  if (legend_.are_characters)
    shown = value >= ' ' && value < 127 ? std::string{'\'', static_cast<char>(value), '\''}
                                        : "number " + shown;
  throw Error(Code::unknown_glyph,
              (legend_.are_characters ? "the glyph " : "the value ") + shown + " at (" +
                  std::to_string(x) + ", " + std::to_string(y) + ") is not in the legend",
              {.line = y + 1, .column = x + 1});
}

std::vector<Cell> Levels::ends(const Numbers& given, std::size_t level, const char* role) const {
  std::vector<Cell> cells;
  std::vector<std::int64_t> row;
  for (std::size_t number = 0; number < given.size(1); ++number) {
    std::array<std::int64_t, 2> at{};
    given.read_row(level, number, at);
    const auto refuse = [&](Code code, const std::string& fault) {
      throw Error(code, std::string("the ") + role + " (" + std::to_string(at[0]) + ", " +
                            std::to_string(at[1]) + ") is " + fault);
    };
    const auto x = static_cast<std::size_t>(at[0]);
    const auto y = static_cast<std::size_t>(at[1]);
    if (x >= cells_.size(2) || y >= cells_.size(1))
      refuse(Code::off_map, "off the map; a cell is (x, y), with the column first");
    row.resize(x + 1);
    cells_.read_row(level, y, row);
    const Kind kind = legend_.kind_of(row.back());
    if (!legend_.legend->knows(kind) || legend_.legend->tile(kind).wall)
      refuse(Code::on_wall, "on a wall; a cell is (x, y), with the column first");
    cells.push_back({static_cast<int>(x), static_cast<int>(y)});
  }
  return cells;
}

Maze Levels::maze(std::size_t level, bool keep_tiles) const {
  const std::size_t width = cells_.size(2);
  detail::Builder builder({static_cast<int>(width), static_cast<int>(cells_.size(1)), {}},
                          legend_.legend, keep_tiles);
  std::vector<std::int64_t> values(width);
  const auto add_rows = [&]<class AnyKind>(std::vector<AnyKind> kinds) {
    for (std::size_t y = 0; y < cells_.size(1); ++y) {
      cells_.read_row(level, y, values);
      std::ranges::transform(values, kinds.begin(), [&](std::int64_t value) {
        return static_cast<AnyKind>(legend_.kind_of(value));
      });
      if (const auto x = builder.add_row(std::span<const AnyKind>(kinds)))
        refuse_value(values[*x], *x, y);
    }
  };
  if (legend_.legend->size() < 256) {
    add_rows(std::vector<std::uint8_t>(width));
  } else {
    add_rows(std::vector<Kind>(width));
  }
  std::vector<Cell> starts =
      starts_.size(1) > 0 ? ends(starts_, level, "start") : builder.grid().starts;
  std::vector<Cell> goals = goals_.size(1) > 0 ? ends(goals_, level, "goal") : builder.grid().goals;
  return std::move(builder).finish(std::move(starts), std::move(goals));
}

void bind_arrays(nb::module_& module) {
  nb::class_<ValueLegend>(module, "Legend")
      .def(nb::init<const std::vector<ValueLegend::Item>&, bool>());
  module.def("text_legend", [] {
    std::map<std::string, std::string> legend;
    for (const auto& [glyph, tile] : text_glyphs()) legend[glyph] = detail::to_string(tile);
    return legend;
  });
  module.def("from_array", [](nb::handle cells, const ValueLegend& legend, nb::handle starts,
                              nb::handle goals) {
    const Levels levels(cells, legend, starts, goals);
    if (levels.count() != 1) throw nb::type_error("expected one level");
    static const auto source = std::make_shared<const detail::Source>(detail::Source{"<maze>", ""});
    return Map{.maze = levels.maze(0, true), .format = Format::text, .source = source};
  });
}

}  // namespace mazelint::python
