#include "gallery.hpp"

#include <algorithm>

namespace mazelint::web {
namespace {

/// Each pixel is like the next.
bool is_blank(const std::vector<std::uint8_t>& rgba) {
  return rgba.empty() || std::equal(rgba.begin() + 4, rgba.end(), rgba.begin());
}

}  // namespace

Json Gallery::art_of(const Choices& choices, const Json& source, const Voice& voice,
                     std::vector<std::uint8_t>& rgba) {
  const std::string file = source.at("file");
  if (!game_ || game_->format != Format::porymap || game_->file != file) {
    ReadOptions read = choices.reading_for({file});
    read.keep_art = read.allow_missing_ends = true;
    read.starts = read.goals = {};
    if (source.at("level").is_string()) read.level = source.at("level");
    game_ = read_file(file, read).at(0);
  }
  Json reply{{"warnings", Json::array()}};
  for (const Remark& warning : game_->warnings) {
    if (warning.code == Code::no_art) reply["warnings"].push_back(voice(warning));
  }
  std::optional<Artwork> art = artwork_of(*game_, source.at("map"));
  if (!art || is_blank(art->rgba)) return reply;
  rgba = std::move(art->rgba);
  reply["frame"] = {{"width", art->width},
                    {"left", art->frame.left},
                    {"top", art->frame.top},
                    {"cellWidth", art->frame.cell_width},
                    {"cellHeight", art->frame.cell_height}};
  return reply;
}

}  // namespace mazelint::web
