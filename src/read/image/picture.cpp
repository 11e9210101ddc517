// Decodes a picture, takes it through the numbered steps of this folder, and makes the map.

#include "read/formats.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catalogue/pictures.hpp"
#include "read/image/colours.hpp"
#include "read/image/texture.hpp"
#include "read/sample.hpp"
#include "read/thin_walls.hpp"

namespace mazelint::detail {
namespace {

void check_picture_size(const Reading& reading, std::size_t width, std::size_t height) {
  constexpr std::size_t kLongestSide = 1'000'000;  // As libpng has it.
  const std::uint64_t limit = std::min(reading.options.max_cells, kMaxCells);
  if (width == 0 || height == 0) reading.fail(say::no_pixels(width, height));
  if (std::max(width, height) > kLongestSide)
    reading.fail(say::too_long_a_picture(width, height, kLongestSide));
  if (width * height > limit)
    reading.fail(say::too_many_pixels(width, height, limit), 0, 0, raise_limit(Option::max_cells));
}

void feed(const Pixels& pixels, const PixelSink& sink) {
  sink.size(pixels.width, pixels.height);
  const std::size_t row = 4 * pixels.width;
  if (pixels.rgba.size() != row * pixels.height)
    throw Error(say::wrong_pixel_bytes(pixels.rgba.size(), pixels.width, pixels.height));
  for (std::size_t y = 0; y < pixels.height; ++y) sink.row({pixels.rgba.subspan(y * row, row), y});
}

/// Also fills `original`, if there is one.
std::unique_ptr<Bitmap> decode(Reading& reading, Texture* original) {
  std::unique_ptr<Bitmap> bitmap;
  const PixelSink copy = original != nullptr ? sink_into(*original) : PixelSink{};
  const PixelSink sink{[&](std::size_t width, std::size_t height) {
                         check_picture_size(reading, width, height);
                         if (copy.size) copy.size(width, height);
                         bitmap = std::make_unique<Bitmap>(width, height,
                                                           reading.options.invert ? 0 : 255);
                       },
                       [&](const PixelRow& row) {
                         bitmap->add(row);
                         if (copy.row) copy.row(row);
                       }};
  if (reading.pixels != nullptr) {
    feed(*reading.pixels, sink);
  } else {
    const std::string_view bytes = reading.input.whole(kMaxHeldBytes);
    reading.map.format = is_png_file(bytes) ? Format::png : Format::image;
    const Orientation orientation = decode_picture(bytes, sink);
    bitmap->turn(orientation);
    if (original != nullptr) turn(*original, orientation);
  }
  return bitmap;
}

double cell_size_of(const Reading& reading) {
  return reading.options.cell_size >= 1 ? reading.options.cell_size : 0;
}

/// A margin would be a thick outer wall, so that is no sign of it.
bool reads_inverted(const Reading& reading, const Bitmap& bitmap) {
  const std::optional<Drawing> drawing =
      read_drawing(estimate_tones(bitmap, !reading.options.invert).front(), cell_size_of(reading),
                   reading.options);
  return drawing && border_of(drawing->cells).is_walled &&
         (drawing->cells.is_thin || thickness_of(drawing->cells).deep < 0.05);
}

Advice swap_tones(const ReadOptions& options) {
  return {options.invert ? say::for_dark_walls() : say::for_light_walls(), Option::invert};
}

/// Advises only what would give a reading.
[[noreturn]] void refuse(const Reading& reading, const Bitmap& bitmap, const Inks& inks) {
  const ReadOptions& options = reading.options;
  const std::optional<Area> area = inked_area(inks);
  if (!area)
    reading.fail(say::picture_without_walls(), 0, 0, {{say::to_swap_tones(), Option::invert}});
  std::vector<Advice> advice;
  if (reads_inverted(reading, bitmap)) advice.push_back(swap_tones(options));
  if (const double given = cell_size_of(reading); given > 0) {
    advice.push_back({say::choose_another_size(), Option::cell_size});
    reading.fail(say::cells_do_not_fit(given), 0, 0, advice);
  }
  if (const std::size_t side = common_divisor(edge_profiles(inks, *area)); side > 1)
    advice.push_back({say::for_blocks(), Option::cell_size, {std::to_string(side)}});
  advice.push_back({say::for_a_pixel_a_cell(), Option::cell_size, {"1"}});
  advice.push_back({say::crop_or_give_side(), Option::cell_size});
  reading.fail(say::no_lattice_fits(), 0, 0, advice);
}

/// Its corridors are as narrow as a maze's, and not those of a field.
bool is_tangle(const Cells& cells) {
  return !cells.is_thin && cells.kinds.size() > 120 && thickness_of(cells).narrow > 0.5;
}

/// A drawn route or a dark margin can pass for the walls' tone, but gives no outer wall.
Drawing understand(const Reading& reading, const Bitmap& bitmap) {
  const std::vector<Inks> tones = estimate_tones(bitmap, reading.options.invert);
  std::optional<Drawing> first;
  for (const Inks& inks : tones) {
    std::optional<Drawing> drawing = read_drawing(inks, cell_size_of(reading), reading.options);
    if (drawing && border_of(drawing->cells).is_walled) return std::move(*drawing);
    if (drawing && !drawing->marks.empty()) {
      if (!is_tangle(drawing->cells) || !reads_inverted(reading, bitmap))
        return std::move(*drawing);
      reading.fail(say::marks_in_walls(), 0, 0, {swap_tones(reading.options)});
    }
    if (&inks == &tones.front()) first = std::move(drawing);
  }
  if (!first) refuse(reading, bitmap, tones.front());
  return std::move(*first);
}

Message shape_of(const Cells& cells) {
  const auto rounded = [](double pixels) { return std::round(100 * pixels) / 100; };
  const Lattice& lattice = cells.lattice;
  if (lattice.is_oblong()) {
    return (cells.is_thin ? say::oblong_thin_walls : say::oblong_blocks)(
        rounded(lattice.rulers[0].pitch), rounded(lattice.rulers[1].pitch));
  }
  const double pitch = rounded(lattice.pitch());
  return cells.is_thin ? say::square_thin_walls(pitch) : say::square_blocks(pitch, pitch == 1);
}

void note_reading(Reading& reading, const Drawing& drawing) {
  const Cells& cells = drawing.cells;
  List colours;
  for (const auto& [rgb, is_dark, is_wall] : drawing.inks.colours) {
    if (is_wall && colours.size() < 3)
      colours.push_back(fmt::format("#{:02x}{:02x}{:02x}", rgb[0], rgb[1], rgb[2]));
  }
  Message tones = say::wall_tone(reading.options.invert);
  if (!colours.empty()) tones = say::tone_and_colours(tones, colours);
  reading.assume(say::read_as(cells.width(), cells.height(), shape_of(cells), tones),
                 {{.option = Option::cell_size}, {say::or_else_use(), Option::invert}});
}

/// The ends that the marks stand for.
MissingEnds ends_of(const Drawing& drawing, const ReadOptions& options) {
  const bool is_unmarked = !drawing.has_other_marks && !drawing.cells.has_stray_ink;
  MissingEnds ends{.openings = true, .micromouse = drawing.cells.is_thin && is_unmarked};
  if (drawing.marks.empty()) return ends;
  const auto is_red = [](const ColourMark& mark) {
    return mark.rgb[0] > 2 * std::max(mark.rgb[1], mark.rgb[2]) - 64 && mark.rgb[0] > 96;
  };
  const auto is_green = [](const ColourMark& mark) {
    return 4 * mark.rgb[1] > 5 * mark.rgb[0] && 10 * mark.rgb[1] > 11 * mark.rgb[2];
  };
  const ColourMark& first = drawing.marks[0];
  if (drawing.marks.size() == 1) {
    const auto is_marked = [&](Cell cell) { return std::ranges::count(first.cells, cell) > 0; };
    const bool is_start = std::ranges::any_of(options.starts, is_marked) ||
                          (is_green(first) && std::ranges::none_of(options.goals, is_marked));
    (is_start ? ends.marked_starts : ends.marked_goals) = first.cells;
    return ends;
  }
  const ColourMark& second = drawing.marks[1];
  const bool by_red = is_red(first) != is_red(second);
  const bool by_green = is_green(first) != is_green(second);
  if (!by_red && !by_green && border_of(drawing.cells).openings == 2) return ends;
  const bool is_swapped = by_red ? is_red(first) : by_green && is_green(second);
  ends.marked_starts = (is_swapped ? second : first).cells;
  ends.marked_goals = (is_swapped ? first : second).cells;
  return ends;
}

SharedLegend legend_for(const Cells& cells) {
  if (cells.is_thin) return thin_wall_legend();
  Palette palette;
  palette.kind_of({});
  palette.kind_of({.wall = true});
  return palette.legend();
}

std::shared_ptr<const Art> art_of(std::shared_ptr<const Texture> original, const Lattice& lattice) {
  const auto& [across, down] = lattice.rulers;
  const Point size{1.0 * original->width, 1.0 * original->height};
  const Sprite whole{std::move(original), {{}, size}, {}, {{size.x, 0}, {0, size.y}}};
  return std::make_shared<const Art>(
      Art{{whole}, {across.origin, down.origin}, {across.pitch, down.pitch}, true});
}

}  // namespace

bool is_png(Sample& sample) { return is_png_file(sample.head()); }

bool is_image(Sample& sample) { return is_picture_file(sample.head()); }

void read_picture(Reading& reading) {
  const auto original = reading.options.keep_art ? std::make_shared<Texture>() : nullptr;
  std::unique_ptr<Bitmap> bitmap = decode(reading, original.get());
  Drawing drawing = understand(reading, *bitmap);
  bitmap.reset();  // It is as large as the map may be.
  note_reading(reading, drawing);
  Cells& cells = drawing.cells;

  const MissingEnds ends = ends_of(drawing, reading.options);
  Builder builder =
      builder_of({static_cast<int>(cells.width()), static_cast<int>(cells.height()), {}},
                 legend_for(cells), cells.kinds.data());
  cells.kinds = {};
  if (!cells.unclear.empty()) reading.keep_input();
  reading.emit(std::move(builder), ends, original ? art_of(original, cells.lattice) : nullptr,
               std::move(cells.unclear));
}

}  // namespace mazelint::detail
