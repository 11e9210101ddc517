#include "mazelint/lint.hpp"

namespace mazelint {

using detail::Analysed;

Analysed* Analysed::of(Report& report) { return std::get_if<Analysed>(&report.content_); }
const Analysed* Analysed::of(const Report& report) {
  return std::get_if<Analysed>(&report.content_);
}

Report::Report(std::string file, std::optional<std::string> level, const Error& error)
    : content_(Failed{std::move(file), std::move(level), error}) {
  Failed& failed = std::get<Failed>(content_);
  const Place& place = error.place();
  if (place.file.empty()) failed.error = error.at({failed.file, place.line, place.column});
}

const std::string& Report::file() const {
  return map() != nullptr ? map()->file : std::get<Failed>(content_).file;
}

const std::optional<std::string>& Report::level() const {
  return map() != nullptr ? map()->level : std::get<Failed>(content_).level;
}

Conclusion Report::verdict() const {
  if (error() != nullptr) return Conclusion::failed;
  if (!doubts().empty()) return Conclusion::unchecked;
  if (solved() != nullptr) return solved()->shortest ? Conclusion::route : Conclusion::no_route;
  const CheckResult* result = check_result();
  const Analysed& whole = std::get<Analysed>(content_);
  if (result != nullptr && result->verdict == Verdict::traps) return Conclusion::traps;
  if (result != nullptr && result->verdict == Verdict::unsolvable && !whole.is_unsolvable_allowed)
    return Conclusion::unsolvable;
  if (!whole.faults.empty() || (result != nullptr && result->breach_count > 0))
    return Conclusion::broken;
  return result != nullptr ? Conclusion::clean : Conclusion::skipped;
}

Conclusion Report::conclusion() const {
  if (fixed() == nullptr || fixed()->before.verdict == Verdict::clean ||
      fixed()->before.verdict == Verdict::broken)
    return verdict();
  return fixed()->edits ? Conclusion::fixable : Conclusion::no_fix;
}

std::span<const Doubt> Report::doubts() const {
  return map() != nullptr ? std::span(std::get<Analysed>(content_).doubts)
                          : std::span<const Doubt>();
}

bool Report::is_summary() const {
  return map() != nullptr && std::get<Analysed>(content_).is_summary;
}

bool Report::has_siblings() const { return map() != nullptr && map()->has_siblings; }

const Error* Report::error() const {
  const Failed* failed = std::get_if<Failed>(&content_);
  return failed != nullptr ? &failed->error : nullptr;
}

const Game* Report::map() const {
  const Analysed* analysed = Analysed::of(*this);
  return analysed != nullptr ? &analysed->game : nullptr;
}

template <class Wanted>
const Wanted* Report::result() const {
  return map() != nullptr ? std::get_if<Wanted>(&std::get<Analysed>(content_).result) : nullptr;
}

const CheckResult* Report::checked() const { return result<CheckResult>(); }

const SolveResult* Report::solved() const { return result<SolveResult>(); }

const FixResult* Report::fixed() const { return result<FixResult>(); }

const CheckResult* Report::check_result() const {
  return fixed() != nullptr ? &fixed()->before : checked();
}

}  // namespace mazelint
