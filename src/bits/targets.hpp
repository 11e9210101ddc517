// The instruction sets for which Highway compiles a file, once each. Only its headers are used: its
// shared library takes longer to start than a small map takes to solve.
// No `#pragma once`: a file names itself in HWY_TARGET_INCLUDE, and then includes this.

#ifndef HWY_DISABLED_TARGETS
#if defined(__x86_64__) || defined(__i386__)
#define HWY_COMPILE_ALL_ATTAINABLE
#else
#define HWY_COMPILE_ONLY_STATIC
#endif
// The second bit is NEON without AES, which Highway names only from version 1.0.4.
#define MAZELINT_NEON (HWY_NEON | HWY_NEON << 1)
#define HWY_DISABLED_TARGETS \
  (~(HWY_AVX3 | HWY_AVX2 | HWY_SSSE3 | MAZELINT_NEON | HWY_WASM | HWY_EMU128 | HWY_SCALAR))
#endif

#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>
