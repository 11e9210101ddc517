#pragma once

namespace mazelint::cli {

/// Defers the signals that end this program while any such object lives, on any thread. When the
/// last one goes, they act.
class DeferredSignals {
 public:
  DeferredSignals();
  ~DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;

  static bool is_one_waiting();
};

}  // namespace mazelint::cli
