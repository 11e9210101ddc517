#include "voice.hpp"

namespace mazelint::web {

namespace {

/// The words of a parser or a decoder, which are in English and for programmers.
std::string complaint_in(const Message& whole) {
  for (const Message* message = &whole; message != nullptr;
       message = std::get_if<Message>(message->value("fault"))) {
    if (const auto* words = std::get_if<std::string>(message->value("complaint"))) return *words;
  }
  return "";
}

}  // namespace

Voice::Voice(const Json& given) {
  options.language = given.at("language") == "en" ? Language::english : Language::chinese;
  options.wording = [controls = given.at("controls")](const Advice& advice) {
    std::string values;
    for (const std::string& value : advice.values) values += (values.empty() ? "" : ", ") + value;
    const std::string control = controls.value(name_of(advice.option), controls.at("other"));
    return values.empty() ? control : control + " (" + values + ")";
  };
}

std::string Voice::operator()(const Message& message) const {
  return message.text(options.language, options.wording);
}

Json Voice::operator()(const Explanation& explanation) const {
  Json notes = Json::array();
  for (const Message& note : explanation.notes) notes.push_back((*this)(note));
  return {{"headline", (*this)(explanation.headline)},
          {"cause", (*this)(explanation.cause)},
          {"notes", notes}};
}

Json Voice::operator()(const Error& error) const {
  Json fault = (*this)(Remark{error.message(), {}, error.advice(), error.place()});
  for (const Advice& advice : error.advice()) {
    if (advice.values.size() == 1 || advice.option == Option::invert ||
        advice.option == Option::world)
      fault["remedies"].push_back({{"option", name_of(advice.option)},
                                   {"value", advice.values.empty() ? "" : advice.values[0]}});
    if (advice.option != Option::tiles || error.code() != Code::unknown_glyph) continue;
    for (const std::string& value : advice.values)
      fault["suggestedTiles"][value.substr(0, value.rfind('='))] =
          value.substr(value.rfind('=') + 1);
  }
  return fault;
}

Json Voice::operator()(const Remark& remark) const {
  std::string message = worded(remark.message, remark.advice, options.wording, options.language);
  const std::string complaint = complaint_in(remark.message);
  const std::string told = (options.language == Language::english ? ": " : "：") + complaint;
  if (const std::size_t at = message.rfind(told); !complaint.empty() && at != std::string::npos)
    message.erase(at, told.size());
  return {{"code", name_of(remark.code)}, {"message", message},
          {"complaint", complaint},       {"file", remark.place.file},
          {"line", remark.place.line},    {"column", remark.place.column}};
}

}  // namespace mazelint::web
