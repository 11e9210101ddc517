// Method: most maps are drawn in two tones, a wall and a floor, with a mark for each end. A frame
// tells which tone is the wall, and so does a tone that is known to be one.

#include "read/text/legend/guess.hpp"

#include <algorithm>

#include "catalogue/doubts.hpp"
#include "catalogue/text.hpp"
#include "read/text/legend/glyph_counts.hpp"
#include "support/unicode.hpp"

namespace mazelint::detail {
namespace {

using Glyph = GlyphCounts::Glyph;

// Taking one of these for floor, or for an end, would call a level clean that was not understood.
constexpr std::string_view kLikeIce = "~Ii❄🧊";
constexpr std::string_view kLikeKeys = "~kKdDlL🔑🗝🚪";

Meanings two_tones(const Glyph& wall, const Glyph& floor) {
  return {{wall.text, "wall"}, {floor.text, "floor"}};
}

/// The level of a game has things that only its designer can name.
bool has_mechanics(const Meanings& legend) {
  return std::ranges::any_of(legend | std::views::values, [](const std::string& traits) {
    return traits != "wall" && traits != "floor" && traits != "start" && traits != "goal";
  });
}

class LegendGuesser {
 public:
  LegendGuesser(const Reading& reading, const CellRows& cells, const Alphabet& alphabet)
      : reading_(reading),
        cells_(cells),
        counts_(cells, alphabet),
        is_game_(has_mechanics(reading.options.tiles) || has_mechanics(reading.config.legend)) {
    for (const Glyph& glyph : counts_.glyphs()) sort(glyph);
  }

  LegendGuess run() && {
    if (tones_.empty() && walls_.empty()) guess_between_floors();
    if (tones_.empty()) guess_matrix();
    if (!tones_.empty() && !is_game_ && counts_.has_inside()) guess_tones();
    guess_ends();
    return std::move(guess_);
  }

 private:
  void sort(const Glyph& glyph) {
    if (glyph.tile == nullptr) {
      const std::string_view mechanics = glyph.count > 1 ? kLikeIce : kLikeKeys;
      if (printable(glyph.text) != glyph.text || mechanics.find(glyph.text) != kNowhere) return;
      (glyph.count > 1 ? tones_ : marks_).push_back(&glyph);
    } else if (glyph.tile->start || glyph.tile->goal) {
      ends_.push_back(&glyph);
    } else {
      (glyph.tile->wall ? walls_ : floors_).push_back(&glyph);
    }
  }

  [[nodiscard]] const Glyph* unnamed(const std::vector<const Glyph*>& glyphs,
                                     const char* text) const {
    const auto found = std::ranges::find(glyphs, text, &Glyph::text);
    return found == glyphs.end() || is_named(reading_, text) ? nullptr : *found;
  }

  /// Whether a map of some size is drawn in this glyph alone, on blank paper.
  [[nodiscard]] bool is_ink(const Glyph& glyph) const {
    const Glyph* space = unnamed(floors_, " ");
    const auto is_common = [&](const Glyph& each) { return 8 * each.count > counts_.cells(); };
    return walls_.empty() && space != nullptr && !cells_.is_separated() && counts_.cells() >= 20 &&
           is_common(glyph) && is_common(*space);
  }

  /// Of two glyphs for floor, in a map without walls, one is the wall.
  void guess_between_floors() {
    const bool has_spaces = unnamed(floors_, " ") != nullptr && !cells_.is_separated();
    for (const Glyph* glyph : {unnamed(floors_, "0"), unnamed(floors_, ".")}) {
      if (glyph == nullptr || floors_.size() < 2) continue;
      if (glyph->text == "0" ? has_spaces || glyph == counts_.frame() : is_ink(*glyph)) {
        guess_.likelier = {{glyph->text, "wall"}};
        return;
      }
    }
  }

  void guess_matrix() {
    const Glyph* zero = unnamed(floors_, "0");
    const Glyph* one = unnamed(walls_, "1");
    if (zero == nullptr || one == nullptr || walls_.size() + floors_.size() > 2 ||
        zero != counts_.frame() || has_given_end_on('0') || !counts_.frame_holds_corridors())
      return;
    // A small map, or one with a margin, may as well be open ground around one long wall.
    constexpr std::size_t kTellingSide = 7;
    const bool is_large = std::min(cells_.width(), cells_.rows().size()) >= kTellingSide &&
                          5 * one->count > 2 * (counts_.cells() - counts_.border());
    const bool has_openings_as_ends = ends_.empty() && marks_.empty() && one->on_border > 1;
    const bool is_told = has_openings_as_ends || (is_large && !counts_.has_second_frame());
    guess_ = is_told ? LegendGuess{two_tones(*zero, *one)}
                     : LegendGuess{two_tones(*one, *zero), two_tones(*zero, *one)};
  }

  [[nodiscard]] bool has_given_end_on(char kind) const {
    const auto is_on = [&](Cell cell) {
      const auto x = static_cast<std::size_t>(cell.x);
      const auto y = static_cast<std::size_t>(cell.y);
      return y < cells_.rows().size() && x < cells_.rows()[y].cells.size() &&
             cells_.rows()[y].cells[x] == kind;
    };
    return std::ranges::any_of(reading_.options.starts, is_on) ||
           std::ranges::any_of(reading_.options.goals, is_on);
  }

  void guess_tones() {
    // The letter of an end that covers much of the map is a tone, such as `P` for path.
    std::erase_if(ends_, [&](const Glyph* end) {
      const bool is_tone =
          end->count > 4 && 8 * end->count > counts_.cells() && !is_named(reading_, end->text);
      if (is_tone) tones_.push_back(end);
      return is_tone;
    });
    std::ranges::stable_sort(tones_, std::greater(), &Glyph::on_border);
    const Glyph& tone = *tones_.front();
    const bool is_frame = &tone == counts_.frame();
    if (tones_.size() == 2 && walls_.empty() && floors_.empty()) {
      guess_between(tone, *tones_.back());
    } else if (tones_.size() == 1 && !floors_.empty() && (is_frame || walls_.empty())) {
      guess_.likelier = {{tone.text, "wall"}};
      if (!is_frame && !is_ink(tone)) guess_.other = {{tone.text, "floor"}};
    } else if (tones_.size() == 1 && floors_.empty() && !walls_.empty()) {
      guess_floor_beside(*walls_.front(), tone);
    }
  }

  /// `outer` has more of the border.
  void guess_between(const Glyph& outer, const Glyph& inner) {
    constexpr std::string_view kLikeWalls = "XxWw";  // The likeliest first.
    const bool is_inner_likelier = kLikeWalls.find(inner.text) < kLikeWalls.find(outer.text);
    guess_ = {two_tones(outer, inner), two_tones(inner, outer)};
    if (is_inner_likelier) std::swap(guess_.likelier, guess_.other);
    if (!is_inner_likelier && counts_.frame_holds_corridors()) guess_.other = {};
  }

  void guess_floor_beside(const Glyph& wall, const Glyph& tone) {
    guess_.likelier = {{tone.text, "floor"}};
    const bool may_be_floor = wall.text == "1"
                                  ? &wall != counts_.frame()
                                  : &tone == counts_.frame() && counts_.frame_holds_corridors();
    if (may_be_floor && !is_named(reading_, wall.text))
      guess_ = {two_tones(wall, tone), two_tones(tone, wall)};
  }

  /// A mark is an end that the map lacks, if it is a letter for that, or nothing else can be.
  void guess_ends() {
    struct Role {
      const char* trait;
      bool Tile::* is_it;
      bool is_given;
      std::string_view usual;
      std::string_view likely;
    };
    const ReadOptions& options = reading_.options;
    const bool has_opening = has_frame_of_walls() && !is_frame_closed();
    std::vector<const char*> lacking;
    for (const Role& role :
         {Role{"start", &Tile::start, !options.starts.empty(), "2s", "2s@aiImMprR起入"},
          Role{"goal", &Tile::goal, !options.goals.empty(), "F3eg", "F3egftbxXcC$终出"}}) {
      if (std::ranges::any_of(ends_, [&](const Glyph* end) { return end->tile->*role.is_it; }))
        continue;
      const bool is_wary = is_game_ || role.is_given || has_opening;
      const auto rank = [&](const Glyph* mark) {
        return (is_wary ? role.usual : role.likely).find(mark->text);
      };
      if (const auto best = std::ranges::min_element(marks_, {}, rank);
          best != marks_.end() && rank(*best) != kNowhere) {
        guess_.likelier[(*best)->text] = role.trait;
        marks_.erase(best);
      } else if (!is_wary) {
        lacking.push_back(role.trait);
      }
    }
    const bool has_other_end = lacking.size() == 1 && counts_.has_inside();
    if (marks_.size() != lacking.size() || !(has_other_end || has_frame_of_walls())) return;
    for (std::size_t index = 0; index < marks_.size(); ++index)
      guess_.likelier[marks_[index]->text] = lacking[index];
  }

  [[nodiscard]] bool has_frame_of_walls() const {
    const Glyph* frame = counts_.frame();
    if (frame == nullptr) return false;
    const auto guessed = guess_.likelier.find(frame->text);
    return guessed != guess_.likelier.end() ? guessed->second == "wall"
                                            : frame->tile != nullptr && frame->tile->wall;
  }

  [[nodiscard]] bool is_frame_closed() const {
    const Glyph* frame = counts_.frame();
    return std::ranges::all_of(counts_.glyphs(), [&](const Glyph& glyph) {
      return &glyph == frame || glyph.on_border == 0 || glyph.count == 1;
    });
  }

  const Reading& reading_;
  const CellRows& cells_;
  GlyphCounts counts_;
  bool is_game_;
  // Those without a meaning, by whether they stand more than once, and then those with one.
  std::vector<const Glyph*> tones_;
  std::vector<const Glyph*> marks_;
  std::vector<const Glyph*> walls_;
  std::vector<const Glyph*> floors_;
  std::vector<const Glyph*> ends_;
  LegendGuess guess_;
};

/// So that a large map in the usual glyphs is not gone through again.
bool needs_no_guess(const CellRows& cells, const Alphabet& alphabet) {
  bool has_wall = false;
  for (Kind kind = 0; kind < 256; ++kind) {
    if (cells.count(static_cast<char>(kind)) == 0) continue;
    if (!alphabet.knows(static_cast<char>(kind))) return false;
    has_wall = has_wall || alphabet.is_wall(static_cast<char>(kind));
  }
  const auto is_used = [&](char glyph) { return cells.count(glyph) > 0; };
  if (!has_wall) return std::ranges::count_if(std::string_view("0. "), is_used) < 2;
  const auto zeros = static_cast<std::size_t>(std::ranges::count(cells.rows().front().cells, '0'));
  return 2 * zeros < cells.width();
}

}  // namespace

bool is_named(const Request& request, const std::string& glyph) {
  return std::ranges::any_of(std::array{"", "\ufe0e", "\ufe0f"}, [&](const char* selector) {
    return request.options.tiles.contains(glyph + selector) ||
           request.config.legend.contains(glyph + selector);
  });
}

LegendGuess guess_legend(const Reading& reading, const CellRows& cells, const Alphabet& alphabet) {
  return needs_no_guess(cells, alphabet) ? LegendGuess()
                                         : LegendGuesser(reading, cells, alphabet).run();
}

void tell_guess(Reading& reading, const LegendGuess& guess) {
  if (guess.likelier.empty()) return;
  Message taken;
  std::string wall;
  List likelier;
  List other;
  for (const auto& [glyph, trait] : guess.likelier) {
    const bool is_end = trait == "start" || trait == "goal";
    const Message part = is_end ? say::glyph_as_end(glyph, trait == "start")
                                : say::glyph_as_tone(glyph, trait == "wall");
    taken = taken.empty() ? part : say::and_next(taken, part);
    if (!guess.other.contains(glyph)) continue;
    if (trait == "wall") wall = glyph;
    likelier.push_back((glyph + "=").append(trait));
    other.push_back(glyph + "=" + guess.other.at(glyph));
  }
  reading.assume(say::took_glyphs(taken), {{.option = Option::tiles}});
  if (other.empty()) return;
  reading.doubt_glyphs(say::wall_may_be_floor(wall), Doubt::Second::opens,
                       {say::as_wall(), likelier}, {say::as_floor(), other});
}

}  // namespace mazelint::detail
