// SARIF 2.1.0, which code scanning services read.

#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "report/notices.hpp"

namespace mazelint {
namespace detail {
namespace {

using SarifJson = nlohmann::ordered_json;

std::string uri_of(std::string_view path) {
  std::string uri;
  for (const char letter : path) {
    const bool is_plain = (letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'Z') ||
                          (letter >= 'a' && letter <= 'z') ||
                          std::string_view("-._~/").find(letter) != std::string_view::npos;
    uri +=
        is_plain ? std::string{letter} : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return uri;
}

/// A viewer would take `[words](target)` for a link.
std::string without_links(std::string text) {
  for (std::size_t at = 0; (at = text.find("](", at)) != std::string::npos; at += 3)
    text.insert(at + 1, " ");
  return text;
}

SarifJson result_of(const Notice& notice) {
  SarifJson result{{"ruleId", mazelint::name_of(notice.code)},
                   {"level", notice.is_error ? "error" : "warning"},
                   {"message", {{"text", without_links(notice.text)}}}};
  if (notice.place.file.empty()) return result;
  // Services want a line even of a file that is no text to its user.
  SarifJson region{{"startLine", std::max<std::uint64_t>(notice.place.line, 1)}};
  if (notice.place.line != 0 && notice.place.column != 0)
    region["startColumn"] = notice.place.column;
  SarifJson location;
  location["physicalLocation"] = {
      {"artifactLocation", {{"uri", uri_of(notice.place.file)}, {"uriBaseId", "%SRCROOT%"}}},
      {"region", region}};
  result["locations"] = SarifJson::array({location});
  if (!notice.address.empty()) result["partialFingerprints"]["cell/v1"] = notice.address;
  return result;
}

}  // namespace
}  // namespace detail

Sarif::Sarif(const Report& report, const ReportOptions& options)
    : notices_(detail::notices_of(report, options)), has_failure_(report.error() != nullptr) {}

void Sarif::add(const Sarif& more) {
  notices_.insert(notices_.end(), more.notices_.begin(), more.notices_.end());
  has_failure_ = has_failure_ || more.has_failure_;
}

std::string Sarif::text(std::string_view version) const {
  using detail::SarifJson;
  SarifJson results = SarifJson::array();
  std::set<Code> codes;
  for (const detail::Notice& notice : notices_) {
    results.push_back(detail::result_of(notice));
    codes.insert(notice.code);
  }
  SarifJson driver{{"name", "mazelint"}, {"version", version}, {"rules", SarifJson::array()}};
  for (const Code code : codes) {
    const std::string_view help = help_for(code);
    driver["rules"].push_back({{"id", name_of(code)},
                               {"shortDescription", {{"text", help.substr(0, help.find('\n'))}}},
                               {"help", {{"text", help}}}});
  }
  const SarifJson run{{"tool", {{"driver", driver}}},
                      {"invocations", SarifJson::array({{{"executionSuccessful", !has_failure_}}})},
                      {"columnKind", "unicodeCodePoints"},
                      {"results", std::move(results)}};
  const SarifJson log{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                      {"version", "2.1.0"},
                      {"runs", SarifJson::array({run})}};
  return log.dump(2, ' ', true, SarifJson::error_handler_t::replace) + "\n";
}

}  // namespace mazelint
