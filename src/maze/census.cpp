#include "maze/census.hpp"

#include <set>

#include "catalogue/core.hpp"

namespace mazelint::detail {

Census::Census(const Grid& grid) : grid_(grid), uses_(grid.legend->size()) {
  grid.layout.for_each_cell([&](Cell cell) {
    const Kind kind = grid.kind(cell);
    if (uses_[kind].count++ != 0) return;
    uses_[kind].first = cell;
    kinds_.push_back(kind);
  });
  for (const Kind kind : kinds_) {
    const auto& names = grid.legend->tile(kind).names;
    for (const std::string& name : std::set(names.begin(), names.end())) {
      named_[name] = {named_[name].count + uses_[kind].count, uses_[kind].first};
    }
  }
}

Census::Use Census::named(const std::string& name) const {
  const auto found = named_.find(name);
  return found == named_.end() ? Use{} : found->second;
}

Cell Census::target_of(Kind teleporter) const {
  const std::string& name = grid_.legend->tile(teleporter).teleport;
  const Use use = named(name);
  const Cell from = first(teleporter);
  if (use.count == 0) throw Error(say::teleporter_without_target(from, name));
  if (use.count > 1) throw Error(say::teleporter_with_targets(from, name, use.count));
  if (grid_.tile(use.first).wall) throw Error(say::teleporter_into_wall(from, name, use.first));
  return use.first;
}

}  // namespace mazelint::detail
