#pragma once

// GitHub Actions workflow commands, which show findings beside the files of a pull request.

#include <filesystem>
#include <optional>
#include <string>

#include "mazelint/read.hpp"

namespace mazelint::detail {

class Annotator {
 public:
  /// Paths are written relative to `root`, the top of the repository.
  explicit Annotator(std::filesystem::path root) : root_(std::move(root)) {}

  [[nodiscard]] std::string findings(const Map& map, const CheckResult& result) const;
  [[nodiscard]] std::string warnings(const Map& map) const;
  [[nodiscard]] std::string error(const std::optional<std::string>& level,
                                  const Error& error) const;

 private:
  [[nodiscard]] std::string command(std::string_view kind, const Place& place,
                                    const std::optional<std::string>& level, std::string_view title,
                                    std::string_view message) const;

  std::filesystem::path root_;
};

}  // namespace mazelint::detail
