#include "read/sample.hpp"

#include <algorithm>

#include "read/io/lines.hpp"
#include "read/text/legend/guess.hpp"
#include "read/text/surroundings.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

constexpr std::size_t kHeadBytes = std::size_t{1} << 16U;

/// The most bytes that a text map of this many cells could need, however it is spaced.
std::size_t text_limit(std::uint64_t max_cells) {
  constexpr std::size_t kBytesACell = 64;
  constexpr std::size_t kSlack = std::size_t{1} << 20U;
  const auto cells = std::min<std::uint64_t>(max_cells, (kMaxHeldBytes - kSlack) / kBytesACell);
  return static_cast<std::size_t>(cells) * kBytesACell + kSlack;
}

std::string_view whole_lines(std::string_view text) {
  return text.substr(0, text.find_last_of("\r\n") + 1);
}

std::string_view after_first_string(std::string_view text) {
  const std::size_t end = text.find('"', text.find('"') + 1);
  return end == std::string_view::npos ? "" : trimmed(text.substr(end + 1));
}

}  // namespace

std::string_view Sample::head() {
  input_.fill(kHeadBytes);
  return input_.window().substr(0, kHeadBytes);
}

bool Sample::is_whole() { return is_held_ || !input_.fill(kHeadBytes + 1); }

std::set<std::uint64_t> Sample::invalid_lines() {
  const std::string_view text = is_whole() ? head() : whole_lines(head());
  std::set<std::uint64_t> numbers;
  if (is_utf8(text)) return numbers;
  Input copy(text, input_.name());
  for (LineReader lines(copy); const std::optional<Line> line = lines.next(text.size());) {
    if (!is_utf8(line->text)) numbers.insert(line->number);
  }
  return numbers;
}

bool Sample::is_json() {
  const std::string_view text = trimmed(head());
  if (!text.starts_with('{') || !trimmed(text.substr(1)).starts_with('"')) return false;
  const std::string_view after = after_first_string(text);
  if (after.starts_with(',')) return false;
  // A map in rows may be all that an object holds.
  const std::string_view value = trimmed(after.substr(after.empty() ? 0 : 1));
  const bool has_rows = value.starts_with('[') &&
                        trimmed(value.substr(1)).find_first_of("[\"") == 0 &&
                        !value.starts_with("[[[");
  return !has_rows || std::ranges::count(text, ':') > 1;
}

std::optional<std::size_t> Sample::buried_json() {
  const std::string_view text = head();
  const std::size_t brace = text.find('{');
  if (brace == std::string_view::npos || trimmed(text.substr(0, brace)).empty())
    return std::nullopt;
  const std::string_view object = text.substr(brace);
  const bool is_object = trimmed(object.substr(1)).starts_with('"') &&
                         after_first_string(object).starts_with(':') &&
                         std::ranges::count(object, ':') > 1;
  return is_object ? std::optional(brace) : std::nullopt;
}

const Document& Sample::document() {
  if (!document_) document_ = std::make_unique<Document>(input_);
  return *document_;
}

const Alphabet& Sample::alphabet() {
  if (!alphabet_) {
    alphabet_ = std::make_unique<Alphabet>(
        with_tiles(with_tiles(text_glyphs(), request_.config.legend), options().tiles));
  }
  return *alphabet_;
}

void Sample::hold_whole() {
  if (is_whole()) return;
  survey_.reset();  // The window is about to move.
  input_.whole(text_limit(options().max_cells));
  is_held_ = true;
}

std::vector<Message> Sample::drop_surroundings() {
  if (!is_whole() || std::exchange(is_bare_, true)) return {};
  std::optional<BareMap> bare = without_surroundings(
      input_.window(), [&](const std::string& glyph) { return is_named(request_, glyph); });
  if (!bare) return {};
  survey_.reset();
  input_.replace(bare->text);
  skipped_ends_ = bare->named_ends;
  return std::move(bare->notes);
}

const Survey* Sample::survey() {
  if (survey_) return survey_.get();
  const bool whole = is_whole();
  const std::string_view text =
      whole ? input_.window() : whole_lines(input_.window().substr(0, 4 * kHeadBytes));
  // All that can be told from a head begins with a size.
  if (!whole && text.find_first_of("0123456789") == std::string_view::npos) return nullptr;
  survey_ = std::make_unique<Survey>(TextLines(text, input_.name(), alphabet()), alphabet());
  return survey_.get();
}

TextLines Sample::lines(const Alphabet& alphabet) {
  hold_whole();
  const bool is_known = survey_ && (&alphabet == alphabet_.get() || survey_->all.is_ascii());
  TextLines all = is_known ? survey_->all : TextLines(input_.window(), input_.name(), alphabet);
  if (const std::optional<Error>& fault = all.fault()) throw Error(*fault);
  return all;
}

}  // namespace mazelint::detail
