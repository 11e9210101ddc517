// The instruction sets for which Highway compiles a file, once each. Only its headers are used: its
// shared library takes longer to start than a small map takes to solve.
// No `#pragma once`: a file names itself in HWY_TARGET_INCLUDE, and then includes this.

#ifndef HWY_DISABLED_TARGETS
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS \
  (~(HWY_AVX3 | HWY_AVX2 | HWY_SSSE3 | HWY_WASM | HWY_EMU128 | HWY_SCALAR))
#endif

#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>
