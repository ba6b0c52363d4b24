// Lets device code name `long double`, as nvcc and AMD's compiler do. The
// lowering computes with it in `double`.
#pragma once

#include <clang/Basic/TargetInfo.h>

namespace hipparcos {

struct WideFloats : clang::TargetInfo {
  static void allow(TargetInfo &target) {
    target.*(&WideFloats::HasFloat128) = true;
  }
};

} // namespace hipparcos
