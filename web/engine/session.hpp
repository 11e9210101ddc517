#pragma once

#include <memory>
#include <optional>
#include <string>

#include "gallery.hpp"
#include "opened.hpp"
#include "voice.hpp"

namespace mazelint::web {

/// The page's files, and the map that it last asked about.
class Session {
 public:
  /// All are forgotten before any is kept again.
  void keep_file(const std::string& name, std::string content);
  void forget_files();

  /// JSON for JSON. A fault is a reply too.
  std::string answer(std::string_view text);

  /// The pixels that belong to the last answer, if it had any.
  [[nodiscard]] const std::vector<std::uint8_t>& attachment() const { return attachment_; }

 private:
  Json reply_to(const Json& request, const Voice& voice);
  Opened& open(const Json& reading);

  std::shared_ptr<MemoryFiles> files_ = std::make_shared<MemoryFiles>();
  Json reading_;
  std::optional<Opened> opened_;
  Gallery gallery_;
  std::vector<std::uint8_t> attachment_;
};

}  // namespace mazelint::web
