#include "read/editor/document.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "support/words.hpp"

namespace mazelint::detail {

using nlohmann::json;

namespace {

std::string written(const json& value) {
  if (value.is_number_float()) return fmt::format("{}", value.get<double>());
  return value.is_string() ? value.get<std::string>() : value.dump();
}

}  // namespace

bool Node::exists() const { return value_ != nullptr && !value_->is_null(); }
bool Node::is_list() const { return exists() && value_->is_array(); }
bool Node::is_object() const { return exists() && value_->is_object(); }

bool Node::is_text() const { return exists() && value_->is_string(); }

void Node::refuse(const Message& expected) const {
  if (!exists()) throw Error(say::value_is_missing(key_, expected), {*file_});
  if (!value_->is_primitive())
    throw Error(say::value_is_several(key_, is_list(), expected), {*file_});
  throw Error(say::value_is_wrong(key_, written(*value_), expected), {*file_});
}

Node Node::operator[](std::string_view key) const {
  if (!exists()) return {nullptr, *file_, key};
  if (!is_object()) refuse(say::an_object());
  const auto member = value_->find(key);
  return {member == value_->end() ? nullptr : &*member, *file_, key};
}

std::vector<Node> Node::children() const {
  std::vector<Node> nodes;
  if (!exists()) return nodes;
  if (value_->is_primitive()) refuse(say::a_list());
  for (auto child = value_->begin(); child != value_->end(); ++child) {
    nodes.emplace_back(&*child, *file_, is_object() ? child.key() : key_);
  }
  return nodes;
}

std::string Node::text() const {
  if (!exists()) return {};
  if (!value_->is_primitive()) refuse(say::one_value());
  return written(*value_);
}

std::string Node::name() const {
  std::string result = text();
  if (result.size() > 1024) refuse(say::a_short_name());
  return result;
}

bool Node::flag(bool missing) const {
  if (!exists()) return missing;
  const std::string word = text();
  if (word != "true" && word != "1" && word != "false" && word != "0")
    refuse(say::one_of_values({"true"}, "false"));
  return word == "true" || word == "1";
}

double Node::number() const {
  double result = NAN;
  if (exists() && value_->is_number()) {
    result = value_->get<double>();
  } else if (exists() && value_->is_string()) {
    result = parse_number<double>(value_->get_ref<const std::string&>()).value_or(NAN);
  }
  if (std::isnan(result) || std::abs(result) > 1e15) refuse(say::a_number());
  return result;
}

std::int64_t Node::integer(std::int64_t least, std::int64_t most) const {
  const double value = number();
  const auto whole = static_cast<std::int64_t>(value);
  if (value != std::floor(value) || whole < least || whole > most) {
    refuse(say::a_whole_number(least, most));
  }
  return whole;
}

std::vector<std::uint32_t> Node::ids() const {
  if (!is_list()) refuse(say::a_list_of_numbers());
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
                                        const std::string& path, const Phrase<Text>& role) {
  std::string portable = path;  // On Windows, an editor opens a path with either.
  std::ranges::replace(portable, '\\', '/');
  Input input = files.open_regular(referrer.folder() / portable, role(referrer.root().file()));
  input.decode_text();
  return std::make_unique<Document>(input);
}

}  // namespace mazelint::detail
