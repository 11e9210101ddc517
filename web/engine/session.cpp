#include "session.hpp"

#include "replies.hpp"

namespace mazelint::web {

void Session::keep_file(const std::string& name, std::string content) {
  (*files_)[name] = std::move(content);
}

void Session::forget_files() {
  opened_.reset();
  gallery_ = {};
  files_->clear();
}

Opened& Session::open(const Json& reading) {
  if (opened_ && reading == reading_) return *opened_;
  opened_.reset();  // If the reading is refused, it must not pass for the new one.
  reading_ = reading;
  return opened_.emplace(Choices(reading, files_));
}

Json Session::reply_to(const Json& request, const Voice& voice) {
  const std::string kind = request.at("kind");
  if (kind == "style") return style();
  if (kind == "sprites") return sprites(request.at("traits"), request.at("letters"));
  const Json& reading = request.at("reading");
  if (kind == "survey") return survey(Choices(reading, files_), voice);
  if (kind == "json") return json_lines(Choices(reading, files_), request.at("analysis"), voice);
  if (kind == "draft") return draft(Choices(reading, files_), voice);
  if (kind == "art")
    return gallery_.art_of(Choices(reading, files_), request.at("source"), voice, attachment_);
  Opened& opened = open(reading);
  if (kind == "look")
    return look(opened, request.at("wantsSheet"), request.value("shown", Json()), voice);
  if (kind == "trace") return trace(opened, request.at("card"));
  if (kind == "play") return play(opened, request.at("route"));
  if (kind == "working") return working(opened);
  if (kind == "fix") return fix_of(opened, request.at("edits"), voice);
  if (kind == "report") return to_text(opened.checked(), voice.options);
  return picture(opened, request.at("analysis"), voice);
}

std::string Session::answer(std::string_view text) {
  const Json request = Json::parse(text);
  const Voice voice(request.at("voice"));
  Json reply;
  attachment_ = {};

  try {
    reply["value"] = reply_to(request, voice);
  } catch (const Error& error) {
    reply = {{"fault", voice(error)}};
  } catch (const std::bad_alloc&) {
    opened_.reset();
    reply = {{"fault", {{"code", name_of(Code::out_of_memory)}, {"message", ""}}}};
  }
  return reply.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace mazelint::web
