#include "mazelint/lint.hpp"

#include "read/source.hpp"

namespace mazelint {

Report::Report(Map map, Result result, bool is_summary)
    : content_(Analysed{std::move(map), std::move(result), is_summary}) {}

Report::Report(std::string file, std::optional<std::string> level, const Error& error)
    : content_(Failed{std::move(file), std::move(level), error}) {
  Failed& failed = std::get<Failed>(content_);
  const Place& place = error.place();
  if (place.file.empty()) failed.error = error.at({failed.file, place.line, place.column});
}

void Report::warn(const std::vector<Remark>& warnings) {
  Analysed* analysed = std::get_if<Analysed>(&content_);
  if (analysed != nullptr)
    analysed->map.warnings.insert(analysed->map.warnings.end(), warnings.begin(), warnings.end());
}

const std::string& Report::file() const {
  return map() != nullptr ? detail::source_of(*map()).file : std::get<Failed>(content_).file;
}

const std::optional<std::string>& Report::level() const {
  return map() != nullptr ? map()->level : std::get<Failed>(content_).level;
}

Conclusion Report::conclusion() const {
  if (error() != nullptr) return Conclusion::failed;
  if (solved() != nullptr) return solved()->shortest ? Conclusion::route : Conclusion::no_route;
  if (fixed() != nullptr) {
    if (fixed()->before.verdict == Verdict::clean) return Conclusion::clean;
    return fixed()->edits ? Conclusion::repaired : Conclusion::no_repair;
  }
  if (checked() == nullptr) return Conclusion::skipped;
  if (checked()->verdict == Verdict::unsolvable) return Conclusion::unsolvable;
  return checked()->verdict == Verdict::clean ? Conclusion::clean : Conclusion::traps;
}

bool Report::is_summary() const {
  return map() != nullptr && std::get<Analysed>(content_).is_summary;
}

bool Report::has_siblings() const {
  return map() != nullptr && detail::source_of(*map()).has_siblings;
}

const Error* Report::error() const {
  const Failed* failed = std::get_if<Failed>(&content_);
  return failed != nullptr ? &failed->error : nullptr;
}

const Map* Report::map() const {
  const Analysed* analysed = std::get_if<Analysed>(&content_);
  return analysed != nullptr ? &analysed->map : nullptr;
}

template <class Wanted>
const Wanted* Report::result() const {
  return map() != nullptr ? std::get_if<Wanted>(&std::get<Analysed>(content_).result) : nullptr;
}

const CheckResult* Report::checked() const { return result<CheckResult>(); }

const SolveResult* Report::solved() const { return result<SolveResult>(); }

const FixResult* Report::fixed() const { return result<FixResult>(); }

const Report::Skipped* Report::skipped() const { return result<Skipped>(); }

}  // namespace mazelint
