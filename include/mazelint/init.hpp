#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "mazelint/read.hpp"

namespace mazelint {

struct Proposal {
  std::string config{};  ///< A commented `mazelint.toml`, for the top of the folder.
  /// What to check as a world: the folder, the `.world` files in it, or both.
  std::vector<std::string> paths{};
  std::vector<Remark> guesses{};  ///< What the user should confirm, with its line in `config`.
};

/// Studies the Tiled and LDtk maps under a folder, and says how their doors, walls and start are
/// likely written. It goes by no config, and writes nothing. Throws `Error` if it can read no map.
Proposal propose_config(const std::filesystem::path& folder, const ReadOptions& options = {},
                        Language language = {});

}  // namespace mazelint
