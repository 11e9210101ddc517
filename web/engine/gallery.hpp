#pragma once

#include <optional>
#include <vector>

#include "choices.hpp"
#include "voice.hpp"

namespace mazelint::web {

/// Reads maps again for their art, which a check has no use for.
class Gallery {
 public:
  /// For a `Source` of protocol.ts. The pixels are too many for JSON, and go into `rgba`.
  Json art_of(const Choices& choices, const Json& source, const Voice& voice,
              std::vector<std::uint8_t>& rgba);

 private:
  /// A project is read whole, so it is kept for its other maps.
  std::optional<Game> game_;
};

}  // namespace mazelint::web
