#include "support/buffer.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace mazelint::detail {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20U;

bool is_large(std::size_t bytes) { return bytes >= kHugePage / 2; }

std::size_t whole_pages(std::size_t bytes) {
  return (bytes + kHugePage - 1) / kHugePage * kHugePage;
}

// Searches jump between distant rows, so small pages would miss the TLB at most steps.
void* map_huge_pages(std::size_t bytes) {
  void* memory =
      mmap(nullptr, whole_pages(bytes), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
  madvise(memory, whole_pages(bytes), MADV_HUGEPAGE);
#endif
  return memory;
}

}  // namespace

std::unique_ptr<void, ReleaseZeroed> allocate_zeroed(std::size_t bytes) {
  void* memory =
      is_large(bytes) ? map_huge_pages(bytes) : std::calloc(std::max<std::size_t>(bytes, 1), 1);
  if (memory == nullptr) throw std::bad_alloc();
  return {memory, ReleaseZeroed{bytes}};
}

void ReleaseZeroed::operator()(void* memory) const {
  if (is_large(bytes)) {
    munmap(memory, whole_pages(bytes));
  } else {
    std::free(memory);
  }
}

}  // namespace mazelint::detail
