#include "maze/census.hpp"

#include <set>

#include "support/words.hpp"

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
  if (use.count == 1 && !grid_.tile(use.first).wall) return use.first;
  std::string fault = "the cell of that name, " + to_string(use.first) + ", is a wall";
  if (use.count == 0) fault = "no cell has that name";
  if (use.count > 1) fault = counted(use.count, "cell") + " have that name; expected one";
  throw Error("bad-teleport", "the teleporter at " + to_string(first(teleporter)) + " leads to " +
                                  in_quotes(name) + ", but " + fault);
}

}  // namespace mazelint::detail
