// Each character has arms, which are the ways that its lines point. Upright arms stand in the
// columns of posts and level ones in their rows, so the common divisors of those give the lattice.

#include "read/text/walls/redraw.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

namespace mazelint::detail {
namespace {

using Arms = std::uint8_t;
constexpr Arms kUp = 1;
constexpr Arms kRight = 2;
constexpr Arms kDown = 4;
constexpr Arms kLeft = 8;
constexpr Arms kUpright = kUp | kDown;
constexpr Arms kLevel = kLeft | kRight;
constexpr Arms kAll = kUpright | kLevel;

Arms arms_of(std::string_view glyph) {
  constexpr std::array<std::string_view, 16> kByArms{
      "",   "╵╹",   "╶╺",    "└╰┗╚", "╷╻",   "|│┃║", "┌╭┏╔", "├┣╠",
      "╴╸", "┘╯┛╝", "-_─━═", "┴┻╩",  "┐╮┓╗", "┤┫╣",  "┬┳╦",  "+o*#┼╋╬·"};
  const auto found = std::ranges::find_if(
      kByArms, [&](std::string_view glyphs) { return glyphs.find(glyph) != kNowhere; });
  return found == kByArms.end() ? 0 : static_cast<Arms>(found - kByArms.begin());
}

class Redrawer {
 public:
  Redrawer(const TextLines& lines, const Alphabet& marks, bool marks_hide_walls)
      : lines_(lines.first_filled(lines.count_filled())), marks_hide_walls_(marks_hide_walls) {
    for (const TextLine& line : lines_) {
      const std::vector<std::string_view> glyphs = glyphs_in(line.text);
      std::vector<Arms>& row = arms_.emplace_back(line.end());
      for (std::size_t x = line.begin(); x < row.size(); ++x) {
        const char kind = line.kinds[x];
        const bool is_wide = static_cast<std::uint8_t>(kind) == kForeignKind;
        if (kind == ' ' || (marks.knows(kind) && kind != '.')) continue;
        row[x] = arms_of(is_wide ? glyphs[x] : line.kinds.substr(x, 1));
        if (row[x] != 0) used_[static_cast<std::uint8_t>(kind)] = true;
      }
    }
    has_underscores_ = uses("_") && !uses("+-o*#\xff");
  }

  std::optional<Redrawn> run(const TextLines& original) {
    if (!measure()) return std::nullopt;
    if (!uses("_*#\xff") && has_all_posts()) return std::nullopt;
    pitch_x_ = fitted_to_free_ends(pitch_x_, kLevel);
    if (!has_underscores_) pitch_y_ = fitted_to_free_ends(pitch_y_, kUpright);
    if (pitch_x_ == 0 || pitch_y_ == 0) return std::nullopt;
    for (std::size_t y = 0; y < lines_.size(); ++y) {
      const bool is_on_posts = y % pitch_y_ == 0;
      if (!is_on_posts || (has_underscores_ && y > 0)) add_line(y, &Redrawer::in_cell_row);
      if (is_on_posts) add_line(y, &Redrawer::in_post_row);
      if (pitch_y_ == 1 && !has_underscores_ && y + 1 < lines_.size())
        add_line(y, &Redrawer::under_posts);
    }
    // Where walls and posts look alike and touch, they are blocks.
    const bool is_one_glyph = std::ranges::count(used_, true) == 1 && !uses("\xff");
    if (is_one_glyph && pitch_x_ < 3) return std::nullopt;
    return Redrawn{original.with_kinds(std::move(drawn_)), line_with_hidden_wall_};
  }

 private:
  [[nodiscard]] bool uses(std::string_view kinds) const {
    return std::ranges::any_of(kinds,
                               [&](char kind) { return used_[static_cast<std::uint8_t>(kind)]; });
  }
  [[nodiscard]] Arms at(std::size_t x, std::size_t y) const {
    return y < arms_.size() && x < arms_[y].size() ? arms_[y][x] : 0;
  }
  [[nodiscard]] char kind_at(std::size_t x, std::size_t y) const {
    return x < lines_[y].kinds.size() ? lines_[y].kinds[x] : ' ';
  }

  /// A `*` or `#` points at its like and at a `+` or `o`. Otherwise it is a post itself.
  [[nodiscard]] Arms joined_arms(std::size_t x, std::size_t y) const {
    if (at(x, y) != kAll || (kind_at(x, y) != '*' && kind_at(x, y) != '#')) return at(x, y);
    const auto joins = [&](std::size_t column, std::size_t row) { return at(column, row) == kAll; };
    const bool is_level = joins(x - 1, y) || joins(x + 1, y);
    const bool is_upright = joins(x, y - 1) || joins(x, y + 1);
    return is_level == is_upright ? kAll : is_level ? kLevel : kUpright;
  }

  bool measure() {
    for (std::size_t y = 0; y < arms_.size(); ++y) {
      for (std::size_t x = 0; x < arms_[y].size(); ++x) {
        const Arms arms = joined_arms(x, y);
        // A mark may hide all the underscores of a row, but an upright also ends only at a post.
        const bool ends_upright =
            has_underscores_ && (arms == kUpright) != (at(x, y + 1) == kUpright);
        if ((arms & kLevel) != 0 || ends_upright) pitch_y_ = std::gcd(pitch_y_, y);
        const bool is_dot_post = y == 0 && !has_underscores_ && kind_at(x, y) == '.';
        if ((arms & kUpright) == 0 && !is_dot_post) continue;
        if (left_ != SIZE_MAX)
          pitch_x_ = std::gcd(pitch_x_, std::max(x, left_) - std::min(x, left_));
        left_ = std::min(left_, x);
        right_ = std::max(right_, x);
      }
    }
    return pitch_x_ >= least_pitch() && pitch_y_ >= (has_underscores_ ? 1 : least_pitch()) &&
           is_compact() && has_whole_rows();
  }

  /// Only box-drawing characters tell which posts are joined without a character between them.
  [[nodiscard]] std::size_t least_pitch() const { return uses("\xff") ? 1 : 2; }

  /// The two places along a wall's axis where the post at its end may be.
  using End = std::pair<std::size_t, std::size_t>;

  /// If a wall along this axis stops here in the open. The step is 1 or wraps around to -1.
  [[nodiscard]] std::optional<End> free_end(std::size_t x, std::size_t y, Arms axis,
                                            std::size_t step) const {
    const auto [place, last, across, down] =
        axis == kLevel ? std::array<std::size_t, 4>{x - left_, right_ - left_, step, 0}
                       : std::array<std::size_t, 4>{y, arms_.size() - 1, 0, step};
    if (place + step > last || kind_at(x + across, y + down) != ' ') return std::nullopt;
    const Arms beyond = has_underscores_ ? 0 : at(x + 2 * across, y + 2 * down);
    std::size_t length = 0;
    for (; at(x, y) != 0 && (joined_arms(x, y) & ~axis) == 0; x -= across, y -= down) ++length;
    const bool floats = at(x, y) == 0;
    // Some drawings leave a blank between each wall and its posts, and some walls are dashed.
    if (length == 0 || (beyond & (floats ? kAll : axis)) != 0) return std::nullopt;
    return End(floats && length == 1 ? place + step : place, place + step);
  }

  [[nodiscard]] std::set<End> free_ends(Arms axis) const {
    std::set<End> ends;
    for (std::size_t y = 0; y < arms_.size(); ++y) {
      for (std::size_t x = left_; x < std::min(right_ + 1, arms_[y].size()); ++x) {
        for (const std::size_t step : {std::size_t{1}, SIZE_MAX}) {
          if (const std::optional<End> end = free_end(x, y, axis, step)) ends.insert(*end);
        }
      }
    }
    return ends;
  }

  /// A wall ends at a post, or just before one, even where no other wall meets it. Returns the
  /// largest part of the pitch for which that holds, or 0.
  [[nodiscard]] std::size_t fitted_to_free_ends(std::size_t pitch, Arms axis) const {
    const std::set<End> ends = free_ends(axis);
    for (std::size_t part = pitch, least = least_pitch(); part >= least; --part) {
      if (pitch % part == 0 && std::ranges::all_of(ends, [&](const auto& end) {
            return end.first % part == 0 || end.second % part == 0;
          }))
        return part;
    }
    return 0;
  }

  /// Lines of nothing would grow to the width of the drawing.
  [[nodiscard]] bool is_compact() const {
    std::size_t written = 0;
    for (const std::vector<Arms>& row : arms_) written += row.size();
    return right_ * arms_.size() <= 8 * written;
  }

  /// A row of posts that stops short was cut off.
  [[nodiscard]] bool has_whole_rows() const {
    for (std::size_t y = 0; y < arms_.size() && !has_underscores_; y += pitch_y_) {
      if (arms_[y].size() <= right_) return false;
    }
    return true;
  }

  [[nodiscard]] bool has_all_posts() const {
    for (std::size_t y = 0; y < arms_.size(); ++y) {
      // Cells of unequal sizes are fine if every row of posts is like the first.
      if (std::ranges::none_of(arms_[y], [](Arms arms) { return (arms & kLevel) != 0; })) continue;
      for (std::size_t x = left_; x <= right_; x += pitch_x_) {
        const bool is_wall_between_posts = at(x, 0) != kAll && at(x, y + 1) == kUpright;
        if ((at(x, y) == kAll) != (at(x, 0) == kAll) || is_wall_between_posts) return false;
      }
    }
    return at(left_, 0) == kAll;
  }

  [[nodiscard]] bool is_on_column(std::size_t x) const {
    return x >= left_ && x <= right_ && (x - left_) % pitch_x_ == 0;
  }

  char in_post_row(std::size_t x, std::size_t y) {
    const char kind = kind_at(x, y);
    const bool is_mark = at(x, y) == 0 && kind != ' ' && kind != '.';
    if (has_underscores_ && is_mark && y > 0) {
      if (y + 1 < lines_.size() && pitch_x_ == 2) line_with_hidden_wall_ = lines_[y].number;
      return y + 1 == lines_.size() || (marks_hide_walls_ && pitch_x_ == 2) ? '-' : ' ';
    }
    if (is_on_column(x)) return is_mark ? kind : '+';
    return at(x, y) != 0 ? '-' : kind;
  }
  char in_cell_row(std::size_t x, std::size_t y) {
    const char kind = kind_at(x, y);
    if (has_underscores_ && (kind == '_' || kind == '.')) return ' ';
    return is_on_column(x) && (at(x, y) & kUpright) != 0 ? '|' : kind;
  }
  char under_posts(std::size_t x, std::size_t y) {
    return (at(x, y) & kDown) != 0 && (at(x, y + 1) & kUp) != 0 ? '|' : ' ';
  }

  void add_line(std::size_t y, char (Redrawer::*draw)(std::size_t, std::size_t)) {
    std::string kinds;
    for (std::size_t x = 0; x < std::max(right_ + 1, arms_[y].size()); ++x) {
      kinds += (this->*draw)(x, y);
      if (pitch_x_ > 1 || x < left_ || x >= right_) continue;
      const bool is_joined = (at(x, y) & kRight) != 0 && (at(x + 1, y) & kLeft) != 0;
      kinds += is_joined && draw == &Redrawer::in_post_row ? '-' : ' ';
    }
    drawn_.emplace_back(lines_[y], std::move(kinds));
  }

  std::vector<TextLine> lines_;
  bool marks_hide_walls_;
  std::vector<std::vector<Arms>> arms_;
  std::array<bool, 256> used_{};  ///< The kinds that draw.
  bool has_underscores_ = false;  ///< Each is the floor of the cell that it stands in.
  std::size_t left_ = SIZE_MAX;
  std::size_t right_ = 0;
  std::size_t pitch_x_ = 0;
  std::size_t pitch_y_ = 0;
  std::vector<std::pair<TextLine, std::string>> drawn_;
  std::uint64_t line_with_hidden_wall_ = 0;
};

}  // namespace

bool is_drawing(const TextLine& line) {
  const std::vector<std::string_view> glyphs = glyphs_in(line.text);
  for (std::size_t x = line.begin(); x < line.end(); ++x) {
    const bool is_wide = static_cast<std::uint8_t>(line.kinds[x]) == kForeignKind;
    if (line.kinds[x] != ' ' && line.kinds[x] != '.' &&
        arms_of(is_wide ? glyphs[x] : line.kinds.substr(x, 1)) == 0) {
      return false;
    }
  }
  return true;
}

std::optional<Redrawn> redraw(const TextLines& lines, const Alphabet& marks,
                              bool marks_hide_walls) {
  if (!is_drawing(lines.lines().front())) return std::nullopt;
  return Redrawer(lines, marks, marks_hide_walls).run(lines);
}

}  // namespace mazelint::detail
