#include "replies.hpp"

#include "cells.hpp"

namespace mazelint::web {
namespace {

/// The file with only those glyphs changed, as `fix --output` writes it.
std::optional<std::string> rewritten_file(const Opened& opened,
                                          const std::vector<Edit>& edits) try {
  ReadOptions read = opened.choices.options.read;
  read.keep_text = true;
  // Naming the format of a text would turn off its dialects.
  if (opened.game().format == Format::csp) read.format = Format::csp;
  return rewritten(read_file(opened.choices.file, read).at(0), edits);
} catch (const Error&) {
  return std::nullopt;
}

/// What is not in glyphs keeps its files, and has the edits laid over them.
void add_fixed_map(const Opened& opened, const std::vector<Edit>& edits, Json& reply) {
  Game fixed = opened.game();
  if (fixed.world || !is_in_glyphs(fixed.format) || !opened.choices.edits.empty()) return;
  if (const std::optional<std::string> bytes = rewritten_file(opened, edits)) {
    reply["file"] = std::vector<std::uint8_t>(bytes->begin(), bytes->end());
    return;
  }
  fixed.maze = edited(fixed.maze, edits);
  if (Json sheet = sheet_of(fixed, opened); !sheet.contains("isPartial"))
    reply["sheet"] = std::move(sheet);
}

}  // namespace

Json fix_of(const Opened& opened, const std::string& edits, const Voice& voice) {
  const std::map<std::string, EditKinds> kinds{
      {"any", EditKinds::any}, {"open", EditKinds::open}, {"close", EditKinds::close}};
  const Report report = lint_map(opened.game(), FixOptions{.edits = kinds.at(edits)});
  Json reply{{"verdict", verdict_in(report, voice)},
             {"isClean", report.conclusion() == Conclusion::clean}};
  const FixResult* result = report.fixed();
  if (result == nullptr || !result->edits) return reply;
  const std::vector<Edit>& found = *result->edits;
  reply["edits"] = Json::array();
  for (const Edit& edit : found) {
    reply["edits"].push_back({{"edit",
                               {{"edit", name_of(edit.kind)},
                                {"cell", {edit.cell.x, edit.cell.y}},
                                {"side", edit.side ? Json(name_of(*edit.side)) : Json()}}},
                              {"cell", index_of(opened.game().maze, edit.cell)},
                              {"headline", voice(explain(report, edit).headline)}});
  }
  add_fixed_map(opened, found, reply);
  return reply;
}

}  // namespace mazelint::web
