#include "read/text/surroundings.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "catalogue/text.hpp"
#include "read/io/lines.hpp"
#include "read/text/text_lines.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// No heading is longer, and prose shows itself sooner.
constexpr std::size_t kTellingBytes = 120;
constexpr std::size_t kMostLines = std::size_t{1} << 16U;

/// Such as `样例输入 1`, `## Sample Output:` or `输入 #1 复制`.
struct Heading {
  bool is_input = false;
  bool is_output = false;
  bool is_of_sample = false;
  std::string_view rest{};   ///< What follows on its line.
  bool is_numbered = false;  ///< The rest is nothing, or one number.
};

Heading heading_in(std::string_view line) {
  const std::string lower = lowered(line.substr(0, kTellingBytes));
  std::string_view left = lower;
  const auto take = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) {
      const bool is_there = left.starts_with(word);
      if (is_there) left.remove_prefix(word.size());
      return is_there;
    });
  };
  Heading heading;
  for (bool goes_on = true; goes_on;) {
    if (take({"样例", "示例", "sample", "example"})) {
      heading.is_of_sample = true;
    } else if (take({"输入", "input"})) {
      heading.is_input = true;
    } else if (take({"输出", "output"})) {
      heading.is_output = true;
    } else {
      goes_on = take({" ", "\t", "\u00a0", "\u3000", "#", "*", "[", "]", "【", "】", ":", "：",
                      "复制", "copy"});
    }
  }
  heading.rest = line.substr(lower.size() - left.size());
  left.remove_prefix(std::min(left.find_first_not_of("0123456789"), left.size()));
  while (take({" ", "]", "】", "*", ":", "：", "复制", "copy"})) continue;
  heading.is_numbered = left.empty();
  const bool is_whole = heading.is_numbered || !numbers_in(heading.rest).empty() ||
                        (heading.is_output && heading.is_of_sample);
  return is_whole ? heading : Heading();
}

/// A row has few different letters, and words have many: five capitals, four small letters or three
/// Chinese ones, or one fewer in a key such as `# = wall`. Those of a legend do not count.
bool is_prose(std::string_view line, const IsNamed& is_named) {
  const std::string_view head = line.substr(0, kTellingBytes);
  if (head.starts_with("——")) return true;
  if (std::ranges::none_of(head, [](char byte) { return byte >= 'A' || (byte & 0x80) != 0; }))
    return false;
  std::set<std::string_view> letters;
  std::size_t weight = head.find(" = ") != kNowhere || head.find(": ") != kNowhere ? 5 : 0;
  for (const std::string_view glyph : glyphs_in(head)) {
    const auto first = static_cast<std::uint8_t>(glyph[0]);
    const bool is_capital = first >= 'A' && first <= 'Z';
    const bool is_small = first >= 'a' && first <= 'z';
    // The others in UTF-8 are signs, boxes, full-width forms and emoji.
    const bool is_foreign = first >= 0xc3 && first < 0xee && first != 0xe2;
    if ((is_capital || is_small || is_foreign) && letters.insert(glyph).second &&
        !is_named(std::string(glyph)))
      weight += is_capital ? 4 : is_small ? 5 : 6;
  }
  return weight >= 18;
}

/// Whether they begin as a POJ maze does, so that a number above them is the count of mazes.
bool lacks_count(std::span<const Line> lines) {
  if (lines.empty() || numbers_in(lines.front().text).size() != 2) return false;
  const auto goal = std::ranges::find_if(
      lines, [](const Line& line) { return line.text.find_first_of("ET") != kNowhere; });
  return goal != lines.end() && goal->text.find('T') == kNowhere;
}

bool is_underline(const Line& line, const Line& next) {
  return line.number + 1 < next.number && trimmed(line.text).find_first_not_of("=-") == kNowhere;
}

bool is_separator(char byte) { return kSeparators.find(byte) != kNowhere; }

/// Whether they touch and are equally wide, as the rows of one map are.
bool are_alike(const Line& one, const Line& other) {
  const auto shape = [](const Line& line) {
    const std::string_view text = line.text.substr(0, line.text.find_last_not_of(kBlanks) + 1);
    return std::tuple(glyphs_in(text).size(), std::ranges::count_if(text, is_separator),
                      text.find_first_of(kSeparators));
  };
  return std::max(one.number, other.number) == std::min(one.number, other.number) + 1 &&
         shape(one) == shape(other);
}

/// Whether some of the lines beside a map may be its rows with odd glyphs, or another map.
bool may_hold_rows(std::span<const Line> lines, std::span<const Line> map,
                   const IsNamed& is_named) {
  if (lines.empty()) return false;
  if (are_alike(lines.back(), map.front()) || are_alike(map.back(), lines.front())) return true;
  std::array<bool, 256> is_in_map{};
  for (const char byte : map[map.size() / 2].text)
    is_in_map[static_cast<std::uint8_t>(byte)] = byte != ' ' && !is_separator(byte);
  const Line* previous = nullptr;
  for (const Line& line : lines) {
    const bool may_be_row =
        !is_prose(line.text, is_named) && line.text.find_first_not_of(" ,;\t") != kNowhere;
    const auto shared = static_cast<std::size_t>(std::ranges::count_if(
        line.text, [&](char byte) { return is_in_map[static_cast<std::uint8_t>(byte)]; }));
    if (may_be_row && ((previous != nullptr && are_alike(*previous, line)) ||
                       (shared > 2 && 3 * shared >= count_glyphs(line.text))))
      return true;
    previous = may_be_row ? &line : nullptr;
  }
  return false;
}

class Surroundings {
 public:
  explicit Surroundings(std::string_view text) : text_(text) {
    Input input(text, kNoFile);
    LineReader reader(input);
    while (const std::optional<Line> line = reader.next_filled(text.size())) {
      if (lines_.size() == kMostLines) return;
      lines_.push_back(*line);
    }
    map_ = lines_;
  }

  std::optional<BareMap> run(const IsNamed& is_named) && {
    find_sample();
    find_among_prose(is_named);
    if (notes_.empty()) return std::nullopt;
    const auto begin = static_cast<std::size_t>(map_.front().text.data() - text_.data());
    const auto end =
        static_cast<std::size_t>(map_.back().text.data() - text_.data()) + map_.back().text.size();
    const Place place = place_of(text_, begin, {});
    std::string bare = std::string(place.line - 1, '\n') + std::string(place.column - 1, ' ');
    return BareMap{bare.append(text_.substr(begin, end - begin)) + "\n", std::move(notes_),
                   named_ends_};
  }

 private:
  /// A whole statement has bare headings too, and one over both halves of the sample.
  void find_sample() {
    const auto rank = [](const Line& line) {
      const Heading heading = heading_in(line.text);
      return !heading.is_input ? 0 : heading.is_output ? 1 : heading.is_of_sample ? 3 : 2;
    };
    auto first = std::ranges::max_element(map_, {}, rank);
    const bool has_heading = first != map_.end() && rank(*first) > 0;
    if (!has_heading) {
      first = map_.begin();
    } else if (const Heading heading = heading_in(first->text);
               heading.is_numbered &&
               (heading.rest.empty() || !lacks_count({first + 1, map_.end()}))) {
      ++first;
    } else {
      first->text = heading.rest;
    }
    if (has_heading && first != map_.end() &&
        (trimmed(first->text) == "复制" || lowered(trimmed(first->text)) == "copy"))
      ++first;
    const auto last = std::find_if(
        first, map_.end(), [](const Line& line) { return heading_in(line.text).is_output; });
    if (first == last || (!has_heading && last == map_.end())) return;
    const Message note = say::took_sample(first->number, std::prev(last)->number);
    notes_.push_back(std::any_of(last, map_.end(), [&](const Line& line) { return rank(line) > 1; })
                         ? say::more_samples(note)
                         : note);
    map_ = {first, last};
  }

  /// The map is the longest run of lines that are no prose.
  void find_among_prose(const IsNamed& is_named) {
    const auto prose = [&](const Line& line) { return is_prose(line.text, is_named); };
    std::span<Line> run;
    for (auto first = map_.begin(); first != map_.end();) {
      const auto last = std::find_if(first, map_.end(), prose);
      if (last - first > std::ssize(run)) run = {first, last};
      first = std::find_if_not(last, map_.end(), prose);
    }
    if (run.data() != map_.data() && run.size() > 2 && is_underline(run[0], run[1]))
      run = run.subspan(1);
    if (run.size() < 2 || run.size() == map_.size()) return;
    const std::span<Line> above(map_.data(), run.data());
    const std::span<Line> below = map_.subspan(above.size() + run.size());
    // The reader of arrays knows code, and that of rows knows a title of one line.
    const auto is_code = [](const Line& line) {
      return line.text.find_first_of("[]{}()") != kNowhere;
    };
    if (std::ranges::any_of(run, is_code) || may_hold_rows(below, run, is_named) ||
        (above.size() > 1 && may_hold_rows(above, run, is_named)))
      return;
    for (const std::span<Line> part : {above.size() > 1 ? above : above.first(0), below}) {
      if (part.empty()) continue;
      const Message note = part.size() == 1
                               ? say::skipped_line(part.front().number)
                               : say::skipped_lines(part.front().number, part.back().number);
      const bool names_ends = std::ranges::any_of(part, names_an_end, &Line::text);
      named_ends_ = named_ends_ || names_ends;
      notes_.push_back(names_ends ? say::with_its_ends(note) : note);
    }
    map_ = {above.size() > 1 ? run.data() : map_.data(), below.data()};
  }

  std::string_view text_;
  std::vector<Line> lines_;  ///< Those that are neither blank nor a fence.
  std::span<Line> map_;
  std::vector<Message> notes_;
  bool named_ends_ = false;
};

}  // namespace

bool names_an_end(std::string_view line) {
  const std::string_view written = line.substr(0, kTellingBytes);
  const std::string text = lowered(written);
  const auto is_letter = [](std::string_view in, std::size_t at) {
    return at < in.size() && in[at] >= 'a' && in[at] <= 'z';
  };
  const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
  // As in `(1, 1) is the start`.
  const std::size_t comma = text.find(',');
  const bool has_cell = comma != kNowhere && text.find('(') < comma && is_digit(text[comma - 1]);
  for (const std::string_view word : {"start", "starts", "starting", "end", "ends", "goal", "entry",
                                      "entrance", "exit", "起点", "终点", "入口", "出口"}) {
    for (std::size_t at = text.find(word); at != kNowhere; at = text.find(word, at + 1)) {
      // A capital letter begins a new word, as in `startX`.
      if (is_letter(word, 0) && (is_letter(text, at - 1) || is_letter(written, at + word.size())))
        continue;
      if (has_cell || std::ranges::count_if(text.substr(at), is_digit) > 1) return true;
    }
  }
  return false;
}

std::optional<BareMap> without_surroundings(std::string_view text, const IsNamed& is_named) {
  // This bit is in every letter, and in none of `#`, `.` and the digits.
  const bool has_words =
      std::ranges::count_if(text, [](char byte) { return (byte & 0x40) != 0; }) >= 3;
  return has_words ? Surroundings(text).run(is_named) : std::nullopt;
}

}  // namespace mazelint::detail
