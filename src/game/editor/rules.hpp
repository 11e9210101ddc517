#pragma once

#include <map>
#include <optional>
#include <string>

#include "config/config.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

/// The texts that a rule's `{word}`s matched, by the word in lower case.
using Captures = std::map<std::string, std::string>;

/// Empty unless all of the rule's conditions hold for the thing. `file` is its map's path from the
/// config's folder.
std::optional<Captures> match(const Rule& rule, const Thing& thing, const std::string& file);

}  // namespace mazelint::detail
