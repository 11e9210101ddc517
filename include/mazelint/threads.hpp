#pragma once

#include <cstddef>
#include <functional>

namespace mazelint {

/// Calls `work(from, to)` for each share of the range from 0 to `count`, in no fixed order. A share
/// has at most `share` items. The caller's thread is one of the `threads`, where 0 means one for
/// each core, and no thread is started for a single share.
/// If `work` throws, no more shares are begun, and the exception is passed on when the others end.
void parallel_for(std::size_t count, std::size_t share, unsigned threads,
                  const std::function<void(std::size_t from, std::size_t to)>& work);

}  // namespace mazelint
