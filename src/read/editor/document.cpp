#include "read/editor/document.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "mazelint/error.hpp"
#include "read/editor/json_text.hpp"
#include "read/editor/tiled/xml.hpp"
#include "support/words.hpp"

namespace mazelint::detail {

using nlohmann::json;

bool Node::exists() const { return value_ != nullptr && !value_->is_null(); }
bool Node::is_list() const { return exists() && value_->is_array(); }
bool Node::is_object() const { return exists() && value_->is_object(); }

bool Node::is_text() const { return exists() && value_->is_string(); }

void Node::refuse(std::string_view expected) const {
  std::string found = "missing";
  if (exists()) found = is_list() ? "a list" : "an object";
  if (exists() && value_->is_primitive()) found = in_quotes(text());
  throw Error(Code::bad_value, fmt::format("{} is {}; expected {}", in_quotes(key_), found, expected),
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
    throw Error(Code::bad_value, in_quotes(key_) + " holds several values; expected one", {*file_});
  }
  if (value_->is_number_float()) return fmt::format("{}", value_->get<double>());
  return value_->is_string() ? value_->get<std::string>() : value_->dump();
}

std::string Node::name() const {
  std::string result = text();
  if (result.size() > 1024) refuse("a name of at most 1,024 bytes");
  return result;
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

std::unique_ptr<Document> open_referred(const FileSystem& files, const Document& referrer,
                                        const std::string& path, const std::string& role) {
  Input input = files.open_regular(referrer.folder() / path,
                                   fmt::format("{} of {}", role, referrer.root().file()));
  input.decode_text();
  return std::make_unique<Document>(input);
}

}  // namespace mazelint::detail
