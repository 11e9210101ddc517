#include "read/text/legend/glyph_counts.hpp"

#include <algorithm>

namespace mazelint::detail {
namespace {

/// Some ends and openings may be missing from it, and more from a long one.
bool fills(std::size_t cells, std::size_t ring) {
  return ring > 0 && 4 * cells >= 3 * ring && ring - cells <= 4 + ring / 10;
}

/// Joins runs of cells that touch, and counts the largest group.
class RunGroups {
 public:
  void begin_row() {
    above_ = std::exchange(row_, {});
    next_above_ = 0;
  }

  void add(std::size_t x) {
    if (row_.empty() || row_.back().end != x) {
      row_.push_back({x, x, parents_.size()});
      parents_.push_back(parents_.size());
      sizes_.push_back(0);
    }
    ++row_.back().end;
    const std::size_t group = root(row_.back().group);
    while (next_above_ < above_.size() && above_[next_above_].end <= x) ++next_above_;
    if (next_above_ < above_.size() && above_[next_above_].begin <= x) {
      const std::size_t other = root(above_[next_above_].group);
      if (other != group) sizes_[group] += sizes_[other];
      parents_[other] = group;
    }
    largest_ = std::max(largest_, ++sizes_[group]);
  }

  [[nodiscard]] std::size_t largest() const { return largest_; }

 private:
  struct Run {
    std::size_t begin;
    std::size_t end;
    std::size_t group;
  };

  std::size_t root(std::size_t group) {
    while (parents_[group] != group) group = parents_[group] = parents_[parents_[group]];
    return group;
  }

  std::vector<Run> above_;
  std::vector<Run> row_;
  std::size_t next_above_ = 0;
  std::vector<std::size_t> parents_;
  std::vector<std::size_t> sizes_;
  std::size_t largest_ = 0;
};

}  // namespace

/// Calls `visit(x, y, kind, text)`. Only a foreign kind has a text, since they all share one.
template <class Visit>
void GlyphCounts::for_each_cell(Visit visit) const {
  constexpr auto kForeign = static_cast<char>(kForeignKind);
  for (std::size_t y = 0; const CellRow& row : cells_.rows()) {
    const auto written = row.cells.find(kForeign) != kNowhere ? glyphs_in(cells_.line(row).text)
                                                              : std::vector<std::string_view>();
    for (std::size_t x = 0; x < row.cells.size(); ++x)
      visit(x, y, row.cells[x],
            row.cells[x] == kForeign ? written[cells_.column(row, x) - 1] : std::string_view());
    ++y;
  }
}

GlyphCounts::GlyphCounts(const CellRows& cells, const Alphabet& alphabet) : cells_(cells) {
  constexpr std::size_t kMostForeign = 100;
  // Numbers count from 1 here.
  std::array<std::size_t, 256> by_kind{};
  std::map<std::string_view, std::size_t> by_text;
  for_each_cell([&](std::size_t x, std::size_t y, char kind, std::string_view text) {
    ++total_;
    if (!text.empty() && by_text.size() == kMostForeign && !by_text.contains(text)) return;
    const auto byte = static_cast<std::uint8_t>(kind);
    std::size_t& number = text.empty() ? by_kind[byte] : by_text[text];
    if (number == 0) {
      glyphs_.push_back(alphabet.knows(kind)
                            ? Glyph{alphabet.legend()->glyph(byte), &alphabet.legend()->tile(byte)}
                            : Glyph{text.empty() ? std::string{kind} : std::string(text)});
      number = glyphs_.size();
    }
    Glyph& glyph = glyphs_[number - 1];
    const std::size_t depth = std::min({x, y, cells.width() - 1 - x, cells.rows().size() - 1 - y});
    ++glyph.count;
    glyph.on_border += depth == 0 ? 1 : 0;
    glyph.inside_border += depth == 1 ? 1 : 0;
  });
}

std::size_t GlyphCounts::ring(std::size_t depth) const {
  const auto area_within = [&](std::size_t margin) {
    const auto less = [&](std::size_t side) { return side - std::min(side, 2 * margin); };
    return less(cells_.width()) * less(cells_.rows().size());
  };
  return area_within(depth) - area_within(depth + 1);
}

const GlyphCounts::Glyph* GlyphCounts::frame() const {
  const auto most = std::ranges::max_element(glyphs_, {}, &Glyph::on_border);
  return has_inside() && fills(most->on_border, border()) ? &*most : nullptr;
}

bool GlyphCounts::has_second_frame() const {
  const auto most = std::ranges::max_element(glyphs_, {}, &Glyph::inside_border);
  return &*most != frame() && ring(2) > 0 && most->inside_border + 2 >= ring(1);
}

bool GlyphCounts::frame_holds_corridors() const {
  const Glyph* wall = frame();
  if (wall == nullptr) return false;
  RunGroups groups;
  bool has_open_corner = false;
  for_each_cell([&](std::size_t x, std::size_t y, char kind, std::string_view text) {
    if (x == 0) groups.begin_row();
    if ((text.empty() ? std::string_view(&kind, 1) : text) == wall->text) return;
    groups.add(x);
    has_open_corner =
        has_open_corner || (x % (cells_.width() - 1) == 0 && y % (cells_.rows().size() - 1) == 0);
  });
  const std::size_t open = total_ - wall->count;
  return !has_open_corner && 4 * groups.largest() >= 3 * open && 4 * open + border() >= total_;
}

}  // namespace mazelint::detail
