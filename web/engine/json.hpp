#pragma once

#include <nlohmann/json.hpp>

namespace mazelint::web {

/// web/src/engine/protocol.ts describes the requests and replies.
using Json = nlohmann::json;

}  // namespace mazelint::web
