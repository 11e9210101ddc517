// An answer's key is a word for the question, and the path. Of a file, only what has been read is
// kept, since many are opened just to see how they begin.

#include <sstream>

#include "read/io/file_system.hpp"

namespace mazelint::detail {
namespace {

class RememberedFile final : public Stream {
 public:
  /// Throws `Error` if the file is new to the snapshot, and cannot be opened.
  RememberedFile(const FileSystem& files, Snapshot& snapshot, std::string name)
      : files_(files), snapshot_(snapshot), name_(std::move(name)) {
    const std::scoped_lock lock(snapshot_.mutex);
    if (snapshot_.answers.contains("size " + name_)) return;
    const std::optional<std::size_t> size = real_.emplace(files_.open(name_)).size();
    snapshot_.answers["size " + name_] = size ? std::to_string(*size) : "";
  }

  std::size_t read(char* bytes, std::size_t room) override {
    const std::scoped_lock lock(snapshot_.mutex);
    std::string& known = snapshot_.answers["content " + name_];
    while (given_ == known.size() && !snapshot_.answers.contains("ended " + name_)) add_to(known);
    const std::size_t count = known.copy(bytes, room, given_);
    given_ += count;
    return count;
  }

  [[nodiscard]] std::optional<std::size_t> size() const override {
    const std::scoped_lock lock(snapshot_.mutex);
    const std::string& digits = snapshot_.answers.at("size " + name_);
    return digits.empty() ? std::nullopt : std::optional<std::size_t>(std::stoull(digits));
  }

 private:
  void add_to(std::string& known) {
    Input& real = real_ ? *real_ : real_.emplace(files_.open(name_));
    if (!real.fill(1)) snapshot_.answers["ended " + name_] = "";
    const std::string_view piece = real.window();
    known += piece.substr(std::min(piece.size(), known.size() - taken_));
    taken_ += piece.size();
    real.consume(piece.size());
  }

  const FileSystem& files_;
  Snapshot& snapshot_;
  std::string name_;
  std::optional<Input> real_;
  std::size_t taken_ = 0;  ///< From the real file.
  std::size_t given_ = 0;
};

class Remembering final : public FileSystem {
 public:
  Remembering(std::unique_ptr<const FileSystem> files, std::shared_ptr<Snapshot> snapshot)
      : files_(std::move(files)), snapshot_(std::move(snapshot)) {}

  void mention(const Path& file) const override { files_->mention(file); }

  [[nodiscard]] Input open(const Path& file) const override {
    return {std::make_unique<RememberedFile>(*files_, *snapshot_, file.generic_string()),
            file.generic_string()};
  }

  [[nodiscard]] FileKind kind_of(const Path& path) const override {
    const auto ask = [&] { return std::string(1, static_cast<char>(files_->kind_of(path))); };
    return static_cast<FileKind>(answer("kind ", path, ask).at(0));
  }

  [[nodiscard]] std::vector<Entry> list(const Path& folder) const override {
    std::istringstream listing(answer("list ", folder, [&] {
      std::string text;
      for (const Entry& entry : files_->list(folder))
        text += std::string{static_cast<char>('0' + static_cast<int>(entry.kind)),
                            entry.is_link ? 'L' : '-'} +
                entry.path.generic_string() + '\0';
      return text;
    }));
    std::vector<Entry> entries;
    for (std::string line; std::getline(listing, line, '\0');)
      entries.push_back({line.substr(2), static_cast<FileKind>(line[0] - '0'), line[1] == 'L'});
    return entries;
  }

  [[nodiscard]] Path resolved(const Path& path) const override {
    return answer("resolved ", path, [&] { return files_->resolved(path).generic_string(); });
  }

 private:
  template <class Ask>
  std::string answer(const char* question, const Path& path, Ask ask) const {
    const std::string key = question + path.generic_string();
    const std::scoped_lock lock(snapshot_->mutex);
    const auto known = snapshot_->answers.find(key);
    return known != snapshot_->answers.end() ? known->second
                                             : snapshot_->answers.emplace(key, ask()).first->second;
  }

  std::unique_ptr<const FileSystem> files_;
  std::shared_ptr<Snapshot> snapshot_;
};

}  // namespace

std::unique_ptr<const FileSystem> remembering(std::unique_ptr<const FileSystem> files,
                                              std::shared_ptr<Snapshot> snapshot) {
  return std::make_unique<Remembering>(std::move(files), std::move(snapshot));
}

}  // namespace mazelint::detail
