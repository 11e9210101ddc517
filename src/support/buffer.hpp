#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <type_traits>

namespace mazelint::detail {

struct ReleaseZeroed {
  std::size_t bytes = 0;
  void operator()(void* memory) const;
};

/// For large memory that has not been touched yet. It then takes a 500th of the page faults.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// Throws `std::bad_alloc`.
std::unique_ptr<void, ReleaseZeroed> allocate_zeroed(std::size_t bytes);

/// A fixed array of zeros whose pages cost nothing until they are written, so that a size line
/// alone cannot use up memory.
template <class T>
  requires std::is_trivially_copyable_v<T>
class Buffer {
 public:
  Buffer() = default;
  explicit Buffer(std::size_t size) : memory_(allocate_zeroed(size * sizeof(T))) {}

  [[nodiscard]] Buffer copy() const {
    Buffer other = empty() ? Buffer() : Buffer(size());
    std::copy_n(data(), size(), other.data());
    return other;
  }

  [[nodiscard]] bool empty() const { return memory_ == nullptr; }
  [[nodiscard]] std::size_t size() const {
    return empty() ? 0 : memory_.get_deleter().bytes / sizeof(T);
  }
  [[nodiscard]] T* data() { return static_cast<T*>(memory_.get()); }
  [[nodiscard]] const T* data() const { return static_cast<const T*>(memory_.get()); }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }

 private:
  std::unique_ptr<void, ReleaseZeroed> memory_;
};

}  // namespace mazelint::detail
