#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/editors.hpp"
#include "mazelint/read.hpp"
#include "read/io/file_system.hpp"

namespace mazelint::detail {

inline constexpr std::size_t kMaxDocumentBytes = std::size_t{256} << 20U;
inline constexpr int kMaxNesting = 100;

/// A value in an editor's file, or the lack of one. Asking for a value of the wrong type throws
/// `Error`. XML attributes are text, so numbers and flags are also read from text.
class Node {
 public:
  Node(const nlohmann::json* value, const std::string& file, std::string_view key)
      : value_(value), file_(&file), key_(key) {}

  /// Present and not null.
  [[nodiscard]] bool exists() const;
  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_text() const;
  [[nodiscard]] const std::string& file() const { return *file_; }
  [[nodiscard]] std::string_view key() const { return key_; }

  /// `key` must outlive the result.
  Node operator[](std::string_view key) const;
  /// The elements of a list or the members of an object; none if there is no value.
  [[nodiscard]] std::vector<Node> children() const;
  /// This node if it exists, else the other.
  [[nodiscard]] Node otherwise(const Node& other) const { return exists() ? *this : other; }

  /// Any single value as text; empty if there is none.
  [[nodiscard]] std::string text() const;
  /// The same for a text that many things will carry, and so must be short.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] bool flag(bool missing) const;
  /// Numbers are finite and within 10^15, so that arithmetic on them cannot overflow.
  [[nodiscard]] double number() const;
  [[nodiscard]] double number(double missing) const { return exists() ? number() : missing; }
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] std::uint32_t id() const {
    return static_cast<std::uint32_t>(integer(0, UINT32_MAX));
  }
  [[nodiscard]] std::vector<std::uint32_t> ids() const;

  [[noreturn]] void refuse(const Message& expected) const;

 private:
  const nlohmann::json* value_;
  const std::string* file_;
  std::string_view key_;
};

/// A JSON file, or one of Tiled's XML files in the shape of its JSON twin.
class Document {
 public:
  /// Throws `Error` with the place of a syntax error.
  explicit Document(Input& input);
  ~Document();
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  [[nodiscard]] Node root() const { return {root_.get(), file_, "the file"}; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

 private:
  std::string file_;
  std::filesystem::path folder_;
  std::unique_ptr<nlohmann::json> root_;
};

/// Opens a regular file that `referrer` names. `role` says what it is to that file.
std::unique_ptr<Document> open_referred(const FileSystem& files, const Document& referrer,
                                        const std::string& path, const Phrase<Text>& role);

/// Throws `Error` with the place of a syntax error, or of a value that is nested too deep.
nlohmann::json parse_json(std::string_view text, const std::string& file);

/// `tiled` or `ldtk` if the text is such a map, even a broken one; else `automatic`.
Format editor_of_json(std::string_view text);

/// Reads a TMX map, tileset or template into the shape of Tiled's JSON, so that one reader serves
/// both. Attributes stay text. Throws `Error`.
nlohmann::json parse_tiled_xml(std::string_view text, const std::string& file);

}  // namespace mazelint::detail
