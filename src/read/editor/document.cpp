#include "read/editor/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "maze/words.hpp"
#include "mazelint/error.hpp"
#include "read/editor/tiled_xml.hpp"
#include "read/lines.hpp"

namespace mazelint::detail {
namespace {

using nlohmann::json;

/// Calls `visit(depth, offset, token)` for each opening bracket and each string outside strings.
/// The parser's own callback would do, but takes quadratic time on long lists of objects.
/// Returns the depth at the end.
template <class Visit>
int scan_structure(std::string_view text, Visit visit) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = at;
    if (text[at] == '"') {
      for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1U : 0U;
      visit(depth, start, text.substr(start, at - start));
    } else if (text[at] == '{' || text[at] == '[') {
      visit(++depth, start, text.substr(start, 1));
    } else if (text[at] == '}' || text[at] == ']') {
      --depth;
    }
  }
  return depth;
}

json parse_json(std::string_view text, const std::string& file) {
  scan_structure(text, [&](int depth, std::size_t offset, std::string_view) {
    if (depth <= kMaxNesting) return;
    throw Error("too-deep", fmt::format("the file nests more than {} deep", kMaxNesting),
                place_of(text, offset, file));
  });
  const auto refuse = [&](std::string_view what, const Place& place) {
    // The library's messages begin with their own id and, for syntax, their own idea of the place.
    for (const std::string_view end_of_preamble : {"] ", ": "}) {
      const std::size_t at = what.find(end_of_preamble);
      if (at != std::string_view::npos) what.remove_prefix(at + 2);
    }
    return Error("bad-json", "not valid JSON: " + std::string(what.substr(0, 200)), place);
  };
  try {
    return json::parse(text);
  } catch (const json::parse_error& error) {
    throw refuse(error.what(), place_of(text, error.byte - 1, file));
  } catch (const json::exception& error) {
    throw refuse(error.what(), {file});
  }
}

}  // namespace

bool Node::exists() const { return value_ != nullptr && !value_->is_null(); }
bool Node::is_list() const { return exists() && value_->is_array(); }
bool Node::is_object() const { return exists() && value_->is_object(); }

void Node::refuse(std::string_view expected) const {
  std::string found = "missing";
  if (exists()) found = is_list() ? "a list" : "an object";
  if (exists() && value_->is_primitive()) found = in_quotes(text());
  throw Error("bad-value", fmt::format("{} is {}; expected {}", in_quotes(key_), found, expected),
              {*file_});
}

Node Node::operator[](std::string_view key) const {
  if (!exists()) return {nullptr, *file_, key};
  if (!is_object()) refuse("an object");
  const auto member = value_->find(key);
  return {member == value_->end() ? nullptr : &*member, *file_, key};
}

std::vector<Node> Node::children() const {
  std::vector<Node> nodes;
  if (!exists()) return nodes;
  if (value_->is_primitive()) refuse("a list");
  for (auto child = value_->begin(); child != value_->end(); ++child) {
    nodes.emplace_back(&*child, *file_, is_object() ? child.key() : key_);
  }
  return nodes;
}

std::string Node::text() const {
  if (!exists()) return {};
  if (!value_->is_primitive()) {
    throw Error("bad-value", in_quotes(key_) + " holds several values; expected one", {*file_});
  }
  if (value_->is_number_float()) return fmt::format("{}", value_->get<double>());
  return value_->is_string() ? value_->get<std::string>() : value_->dump();
}

bool Node::flag(bool missing) const {
  if (!exists()) return missing;
  const std::string word = text();
  if (word != "true" && word != "1" && word != "false" && word != "0") refuse("true or false");
  return word == "true" || word == "1";
}

double Node::number() const {
  double result = NAN;
  if (exists() && value_->is_number()) {
    result = value_->get<double>();
  } else if (exists() && value_->is_string()) {
    result = parse_number<double>(value_->get_ref<const std::string&>()).value_or(NAN);
  }
  if (std::isnan(result) || std::abs(result) > 1e15) refuse("a number");
  return result;
}

std::int64_t Node::integer(std::int64_t least, std::int64_t most) const {
  const double value = number();
  const auto whole = static_cast<std::int64_t>(value);
  if (value != std::floor(value) || whole < least || whole > most) {
    refuse(fmt::format("a whole number from {} to {}", least, most));
  }
  return whole;
}

std::vector<std::uint32_t> Node::ids() const {
  if (!is_list()) refuse("a list of numbers");
  std::vector<std::uint32_t> numbers;
  numbers.reserve(value_->size());
  for (const json& each : *value_) numbers.push_back(Node(&each, *file_, key_).id());
  return numbers;
}

Document::Document(Input& input) : file_(input.name()), folder_(input.folder()) {
  std::string_view text = input.whole(kMaxDocumentBytes);
  if (text.ends_with('\x1a')) text.remove_suffix(1);
  root_ = std::make_unique<json>(trimmed(text).starts_with('<') ? parse_tiled_xml(text, file_)
                                                                : parse_json(text, file_));
}

Document::~Document() = default;

std::unique_ptr<Document> open_referred(const Document& referrer, const std::string& path,
                                        const std::string& role) {
  Input input = Input::open_regular(referrer.folder() / path,
                                    fmt::format("{} of {}", role, referrer.root().file()));
  input.decode_text();
  return std::make_unique<Document>(input);
}

Outline outline_of(std::string_view text) {
  std::set<std::string> keys;
  if (!trimmed(text).starts_with('{')) return {};
  const int depth_at_end =
      scan_structure(text, [&](int depth, std::size_t offset, std::string_view token) {
        const std::size_t next = text.find_first_not_of(" \t\r\n", offset + token.size() + 1);
        if (depth == 1 && token.starts_with('"') && next < text.size() && text[next] == ':') {
          keys.emplace(token.substr(1));
        }
      });
  return {keys, depth_at_end > 0};
}

}  // namespace mazelint::detail
