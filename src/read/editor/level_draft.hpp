#pragma once

#include <algorithm>
#include <memory>

#include "read/editor/painted_level.hpp"

namespace mazelint::detail {

/// A level on its way to becoming a map.
struct LevelDraft {
  const Level* level = nullptr;
  std::optional<Error> error{};
  std::vector<Remark> warnings{};
  std::vector<Interpretation> meanings{};
  std::unique_ptr<PaintedLevel> painted{};
  std::vector<PaintedLevel::Patch> patches{};  ///< As first painted.
  std::vector<PaintedLevel::Change> changes{};

  template <class Step>
  void attempt(Step step) {
    try {
      if (!error) step();
    } catch (const Error& fault) {
      error = fault;
    }
  }

  /// The first patch whose tile passes the test. Null if there is none.
  template <class Test>
  [[nodiscard]] const PaintedLevel::Patch* find(Test test) const {
    const auto found =
        std::ranges::find_if(patches, [&](const auto& patch) { return test(*patch.tile); });
    return found != patches.end() ? &*found : nullptr;
  }
};

}  // namespace mazelint::detail
