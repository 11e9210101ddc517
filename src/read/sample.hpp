#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "read/editor/document.hpp"
#include "read/reading.hpp"
#include "read/text/text_lines.hpp"

namespace mazelint::detail {

/// What the formats look at to tell a file for their own. Each view is parsed when it is first
/// asked for, and kept for the reader. A large file is first shown only by its head, so that a
/// format which can be sure of it there can stream the rest.
class Sample {
 public:
  Sample(Input& input, const Request& request) : input_(input), request_(request) {}

  [[nodiscard]] const ReadOptions& options() const { return request_.options; }
  [[nodiscard]] const Request& request() const { return request_; }
  /// The first 64 KiB.
  std::string_view head();
  /// The lines of the head that are not UTF-8.
  std::set<std::uint64_t> invalid_lines();

  /// Whether the head begins an object of JSON.
  bool is_json();
  /// Where an object of JSON begins under something else, such as a comment.
  std::optional<std::size_t> buried_json();
  /// The whole file as JSON or XML. Throws `Error`.
  const Document& document();

  /// The text format's glyphs, under the config's legend, under the options' tiles.
  const Alphabet& alphabet();
  /// Of the head, or of the whole file once that is held. Null if the head has nothing to go by.
  const Survey* survey();
  /// Null until the whole file is held.
  const Survey* whole_survey() { return is_whole() ? survey() : nullptr; }
  void hold_whole();
  /// Once the file is held whole, blanks the text around its map. Returns what to say of that.
  std::vector<Message> drop_surroundings();
  /// Whether skipped text said where an end is, so that no opening may stand in for one.
  [[nodiscard]] bool skipped_ends() const { return skipped_ends_; }
  void skip_ends() { skipped_ends_ = true; }
  /// All lines, in the kinds of this alphabet. Throws `Error`.
  TextLines lines(const Alphabet& alphabet);

 private:
  bool is_whole();

  Input& input_;
  const Request& request_;
  bool is_held_ = false;
  bool is_bare_ = false;
  bool skipped_ends_ = false;
  std::unique_ptr<Document> document_;
  std::unique_ptr<Alphabet> alphabet_;
  std::unique_ptr<Survey> survey_;
};

}  // namespace mazelint::detail
