#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "bits/layout.hpp"
#include "maze/traits.hpp"
#include "mazelint/error.hpp"

namespace mazelint::detail {

/// Cells side by side in one row.
struct CellRun {
  Cell first;
  int length = 0;
};

/// What one rule or convention made of some things of an editor level.
struct Meaning {
  Message origin{};  ///< "rule at mazelint.toml:12", "convention ..."
  Message things{};  ///< "tiles in layer 'Ground'", "object 7 in layer 'Doors'"
  Traits traits{};
  bool is_one_thing = false;   ///< An object, however many cells it covers.
  std::string id{};            ///< That object's, unless `things` tells it.
  bool has_own_words = false;  ///< `things` says all that the editor's user knows of its traits.
  Message complaint{};         ///< Why it does not work, for a way out that seems to.
};

/// The meanings that lie on each cell of a level. Cells that were painted alike share their coats.
struct Painting {
  /// A coat's number. 0 is the bare ground.
  using Top = std::uint32_t;
  struct Coat {
    Top below = 0;
    std::uint32_t meaning = 0;
  };

  explicit Painting(const Layout& cells) : layout(cells), tops(cells.cells()) {}

  [[nodiscard]] Top top(Cell cell) const { return tops[layout.index(cell)]; }
  /// From the bottom up.
  [[nodiscard]] std::vector<const Meaning*> under(Top top) const {
    std::vector<const Meaning*> found;
    for (; top != 0; top = coats[top].below) found.push_back(&meanings[coats[top].meaning]);
    std::ranges::reverse(found);
    return found;
  }
  /// The topmost meaning on the cell whose tile passes the test. Null if there is none.
  template <class Test>
  [[nodiscard]] const Meaning* topmost(Cell cell, Test test) const {
    for (Top at = top(cell); at != 0; at = coats[at].below) {
      if (test(meanings[coats[at].meaning].traits.tile)) return &meanings[coats[at].meaning];
    }
    return nullptr;
  }

  Layout layout;
  Buffer<Top> tops;
  std::vector<Coat> coats{Coat{}};
  std::vector<Meaning> meanings;
  std::vector<Place> idle_rules;  ///< Those of the config that matched nothing.
};

}  // namespace mazelint::detail
