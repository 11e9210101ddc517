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

const CheckResult* Report::checked() const {
  return map() != nullptr ? std::get_if<CheckResult>(&std::get<Analysed>(content_).result)
                          : nullptr;
}

const SolveResult* Report::solved() const {
  return map() != nullptr ? std::get_if<SolveResult>(&std::get<Analysed>(content_).result)
                          : nullptr;
}

}  // namespace mazelint
