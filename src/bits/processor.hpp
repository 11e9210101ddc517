#pragma once

// What an x86 processor can do. Zig, which builds the releases, has no `__builtin_cpu_supports`.

#include <cpuid.h>

namespace mazelint::detail {

struct Processor {
  bool ssse3 = false;
  bool avx2 = false;  ///< With BMI2 and FMA, which Highway's target lets the compiler use too.
  bool avx512 = false;
};

inline Processor this_processor() {
  const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  unsigned basic = 0;
  unsigned extended = 0;
  unsigned ignored = 0;
  __get_cpuid(1, &ignored, &ignored, &basic, &ignored);
  __get_cpuid_count(7, 0, &ignored, &extended, &ignored, &ignored);
  // Wide registers are of use only if the system saves them.
  constexpr unsigned kSavesAvx = 0x06;
  constexpr unsigned kSavesAvx512 = 0xe6;
  unsigned saved = 0;
  if (has(basic, bit_OSXSAVE)) __asm__ volatile("xgetbv" : "=a"(saved), "=d"(ignored) : "c"(0));
  const bool avx2 =
      has(saved, kSavesAvx) && has(basic, bit_FMA) && has(extended, bit_AVX2 | bit_BMI2);
  return {has(basic, bit_SSSE3), avx2,
          avx2 && has(saved, kSavesAvx512) &&
              has(extended, bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL)};
}

}  // namespace mazelint::detail
