#include "read/editor/document.hpp"

#include <istream>
#include <nlohmann/json.hpp>

#include "read/io/lines.hpp"

namespace mazelint::detail {
namespace {

using nlohmann::json;

/// Builds the tree from the parser's events. The library's own builder has no limit on depth, and
/// with a callback it takes quadratic time on long lists of objects. It is also the parser's input,
/// so that it knows how far that has come.
class TreeBuilder final : public json::json_sax_t, private std::streambuf {
 public:
  /// What lies inside more than `kept_depth` brackets is parsed, but not kept.
  TreeBuilder(std::string_view text, const std::string& file, std::size_t kept_depth)
      : text_(text), file_(file), kept_depth_(kept_depth) {
    char* begin = const_cast<char*>(text.data());
    setg(begin, begin, begin + text.size());
  }

  /// Throws `Error`. `root` then has what came before the fault.
  void parse() {
    std::istream stream(this);
    json::sax_parse(stream, this);
  }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(string_t& name) override {
    key_ = name;
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const json::exception& error) override {
    // The library's messages begin with their own id and, for syntax, their own idea of the place.
    std::string_view what = error.what();
    for (const std::string_view end_of_preamble : {"] ", ": "}) {
      const std::size_t at = what.find(end_of_preamble);
      if (at != std::string_view::npos) what.remove_prefix(at + 2);
    }
    const auto& phrase = position > text_.size() ? say::json_cut_off : say::json_syntax;
    throw Error(phrase(what.substr(0, 200)), place_of(text_, position - 1, file_));
  }

  json root;

 private:
  /// Where the next value goes. Null if it is not kept.
  json* next_slot() {
    if (open_.empty()) return &root;
    if (open_.size() > kept_depth_) return nullptr;
    return open_.back()->is_array() ? &open_.back()->emplace_back() : &(*open_.back())[key_];
  }

  bool add(json value) {
    if (json* slot = next_slot()) *slot = std::move(value);
    return true;
  }

  bool open(json empty) {
    if (open_.size() == kMaxNesting) {
      throw Error(say::nests_too_deep(kMaxNesting),
                  place_of(text_, static_cast<std::size_t>(gptr() - eback()) - 1, file_));
    }
    if (json* slot = open_.emplace_back(next_slot())) *slot = std::move(empty);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  std::string_view text_;
  std::string file_;
  std::size_t kept_depth_;
  std::vector<json*> open_;
  std::string key_;
};

}  // namespace

json parse_json(std::string_view text, const std::string& file) {
  TreeBuilder builder(text, file, kMaxNesting);
  builder.parse();
  return std::move(builder.root);
}

Format editor_of_json(std::string_view text) {
  TreeBuilder outline(text, {}, 1);
  bool is_broken = false;
  try {
    outline.parse();
  } catch (const Error&) {
    is_broken = true;
  }
  // A broken map must be reported, and its telling keys may lie beyond the fault.
  const auto has = [&](const std::string& key) {
    return is_broken ? text.find('"' + key + '"') != std::string_view::npos
                     : outline.root.contains(key);
  };
  if (has("jsonVersion") || has("layerInstances")) return Format::ldtk;
  // Tiled sorts its keys, so a map that is cut off has only the early ones.
  const bool begins_like_a_map = outline.root.contains("compressionlevel") ||
                                 outline.root.contains("infinite") ||
                                 outline.root.contains("layers");
  const bool is_map = (has("layers") && has("tilewidth")) || (is_broken && begins_like_a_map);
  return is_map ? Format::tiled : Format::automatic;
}

}  // namespace mazelint::detail
