#pragma once

// Include this before any header of Highway's.
//
// The kernels keep vectors in arrays, which SVE and RVV do not allow, and SSSE3 adds nothing.
#define HWY_DISABLED_TARGETS                                                                       \
    (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Unrolling keeps vectors in registers. Under a sanitizer it only makes compiling take minutes.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define LIFE_UNROLL(factor)
#else
#define LIFE_UNROLL(factor) HWY_UNROLL(factor)
#endif

#include <string_view>
#include <vector>

namespace life {

/// An instruction set that the kernels are compiled for.
enum class Target { avx512, avx2, sse4, neon, portable };

/// Those that this processor runs, fastest first.
///
/// This does not use Highway's detection, whose shared library spends several milliseconds
/// calibrating a timer whenever it is loaded.
std::vector<Target> supported_targets();
/// The fastest, unless the variable LIFE_SIMD names another of them.
Target best_target();

std::string_view name_of(Target target);

/// Use it through LIFE_FOR_TARGET.
template <typename Function>
Function* choose_for_target(Target target, std::type_identity_t<Function>* avx512,
                            std::type_identity_t<Function>* avx2,
                            std::type_identity_t<Function>* sse4,
                            std::type_identity_t<Function>* neon, Function* portable)
{
    Function* const compiled[] = {avx512, avx2, sse4, neon, portable};
    Function* const chosen = compiled[static_cast<int>(target)];
    return chosen ? chosen : portable;
}

} // namespace life

/// The address of the target's copy of a function in life::HWY_NAMESPACE. It takes the place of
/// HWY_EXPORT and HWY_DYNAMIC_DISPATCH.
#define LIFE_FOR_TARGET(target, function)                                                          \
    choose_for_target(target, HWY_CHOOSE_AVX3(function), HWY_CHOOSE_AVX2(function),                \
                      HWY_CHOOSE_SSE4(function), HWY_CHOOSE_NEON(function),                        \
                      &HWY_STATIC_DISPATCH(function))
