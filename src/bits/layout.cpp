#include "bits/layout.hpp"

#include <algorithm>
#include <utility>

namespace mazelint::detail {

Layout::Layout(const std::vector<Layout>& maps) : Layout(maps[0].width_, maps[0].height_, {}) {
  if (maps.size() == 1) return;
  auto world = std::make_shared<Stack>();
  // The first block and the last are empty, and stand for all that lies off a map.
  world->blocks.emplace_back();
  cells_ = 0;
  for (const Layout& own : maps) {
    const auto number = static_cast<std::uint32_t>(world->maps.size());
    Layout& map = world->maps.emplace_back(own.width_, own.height_,
                                           Cell{0, static_cast<int>(world->map_of_row.size())});
    map.first_block_ = world->blocks.size();
    map.first_index_ = std::exchange(cells_, cells_ + map.cells_);
    const std::size_t end = map.first_block_ + map.blocks_ - 2 * map.stride_;
    for (std::size_t block = map.first_block_; block < end; ++block) {
      world->blocks.push_back(
          {number,
           static_cast<std::uint32_t>(block < map.first_block_ + map.stride_ ? 0
                                                                             : block - map.stride_),
           static_cast<std::uint32_t>(block + map.stride_ < end ? block + map.stride_ : 0)});
    }
    world->map_of_row.insert(world->map_of_row.end(), size(map.height_) + 1, number);
    width_ = std::max(width_, map.width_);
  }
  world->blocks.emplace_back();
  height_ = static_cast<int>(world->map_of_row.size()) - 1;
  stride_ = 1;
  blocks_ = world->blocks.size();
  stack_ = std::move(world);
}

}  // namespace mazelint::detail
