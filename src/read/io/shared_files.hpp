#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <typeindex>

namespace mazelint::detail {

/// What was made of the files that many maps refer to, such as tilesets, kept for a whole run.
/// Safe to use from several threads.
class SharedFiles {
 public:
  /// Calls `make` unless the key has a value of that type. A failure is not remembered.
  template <class Value, class Make>
  std::shared_ptr<const Value> get(const std::string& key, Make make) {
    Slot& slot = slot_for(typeid(Value), key);
    const std::scoped_lock lock(slot.mutex);
    if (!slot.value) slot.value = std::make_shared<const Value>(make());
    return std::static_pointer_cast<const Value>(slot.value);
  }

 private:
  struct Slot {
    std::mutex mutex;
    std::shared_ptr<const void> value;
  };

  Slot& slot_for(std::type_index type, const std::string& key) {
    const std::scoped_lock lock(mutex_);
    return slots_[{type, key}];
  }

  std::mutex mutex_;
  std::map<std::pair<std::type_index, std::string>, Slot> slots_;
};

}  // namespace mazelint::detail
