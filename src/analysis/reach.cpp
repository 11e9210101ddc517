#include "analysis/reach.hpp"

#include "analysis/floods/forced_floods.hpp"
#include "analysis/floods/plain_floods.hpp"

namespace mazelint::detail {

Reach::Reach(Search& search, unsigned threads)
    : reached_(search.grid.layout.blocks()), winning_(reached_.size()) {
  if (search.has_keys()) {
    trapped_ = Plane(reached_.size());
    keys_ = std::make_unique<KeySearch>(search);
    keys_->mark_cells(reached_, winning_, trapped_);
  } else if (search.grid.mechanics) {
    flood_with_mechanics(search, threads, reached_, winning_);
  } else {
    PlainFloods(search.grid, threads).copy_to(reached_, winning_);
  }
}

}  // namespace mazelint::detail
