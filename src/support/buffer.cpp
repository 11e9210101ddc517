#include "support/buffer.hpp"

#ifndef _WIN32
#include <sys/mman.h>
#endif

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

namespace mazelint::detail {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20U;

/// There `calloc` is slower than `new`, since it passes over the thread's cache.
bool is_tiny(std::size_t bytes) { return bytes <= 4096; }
bool is_large(std::size_t bytes) { return bytes >= kHugePage / 2; }

#ifdef _WIN32
// There a large `calloc` gets untouched pages, and huge ones need a privilege.
void* map_pages(std::size_t bytes) { return std::calloc(bytes, 1); }
void unmap_pages(void* memory, std::size_t /*bytes*/) { std::free(memory); }
#else
std::size_t whole_pages(std::size_t bytes) {
  return (bytes + kHugePage - 1) / kHugePage * kHugePage;
}

// Searches jump between distant rows, so small pages would miss the TLB at most steps.
void* map_pages(std::size_t bytes) {
  void* memory =
      mmap(nullptr, whole_pages(bytes), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return nullptr;
  prefer_huge_pages(memory, whole_pages(bytes));
  return memory;
}

void unmap_pages(void* memory, std::size_t bytes) { munmap(memory, whole_pages(bytes)); }
#endif

}  // namespace

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  const std::size_t lead = -reinterpret_cast<std::uintptr_t>(memory) % 4096;
  if (is_large(bytes)) madvise(static_cast<char*>(memory) + lead, bytes - lead, MADV_HUGEPAGE);
#endif
}

std::unique_ptr<void, ReleaseZeroed> allocate_zeroed(std::size_t bytes) {
  void* memory = nullptr;
  if (is_tiny(bytes))
    memory = std::memset(::operator new(bytes), 0, bytes);
  else
    memory = is_large(bytes) ? map_pages(bytes) : std::calloc(bytes, 1);
  if (memory == nullptr) throw std::bad_alloc();
  return {memory, ReleaseZeroed{bytes}};
}

void ReleaseZeroed::operator()(void* memory) const {
  if (is_large(bytes)) {
    unmap_pages(memory, bytes);
  } else {
    is_tiny(bytes) ? ::operator delete(memory) : std::free(memory);
  }
}

}  // namespace mazelint::detail
