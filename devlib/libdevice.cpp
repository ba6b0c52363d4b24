// The functions of NVIDIA's libdevice that our maths has under no name. The
// lowering binds `__nv_NAME` to `__hipparcos_nv_NAME`, or else to
// `__hipparcos_NAME`.
#include "services.h"

#include <hipparcos/integers.h>

using namespace hipparcos;

namespace {

using i64 = long long;
using u16 = unsigned short;

} // namespace

#define UNARY(name, Result, A, value)                                          \
  DEVICE Result __hipparcos_nv_##name(A a) { return value; }
#define BINARY(name, Result, A, value)                                         \
  DEVICE Result __hipparcos_nv_##name(A a, A b) { return value; }
#define TERNARY(name, A)                                                       \
  DEVICE u32 __hipparcos_nv_##name(A a, A b, u32 c) {                          \
    return __##name(a, b, c);                                                  \
  }
#define SAME_BITS(name, Result, A)                                             \
  UNARY(name, Result, A, __builtin_bit_cast(Result, a))
#define EXTREMES(prefix, A)                                                    \
  BINARY(prefix##min, A, A, a < b ? a : b)                                     \
  BINARY(prefix##max, A, A, a < b ? b : a)

extern "C" {

UNARY(brev, u32, u32, __brev(a))
UNARY(brevll, u64, u64, __brevll(a))
UNARY(clz, int, int, __clz(a))
UNARY(clzll, int, i64, __clzll(a))
UNARY(ffs, int, int, __ffs(a))
UNARY(ffsll, int, i64, __ffsll(a))
UNARY(popc, int, u32, __popc(a))
UNARY(popcll, int, u64, __popcll(a))

EXTREMES(, int)
EXTREMES(u, u32)
EXTREMES(ll, i64)
EXTREMES(ull, u64)

BINARY(hadd, int, int, (i64(a) + b) >> 1)
BINARY(rhadd, int, int, (i64(a) + b + 1) >> 1)
BINARY(uhadd, u32, u32, (u64(a) + b) >> 1)
BINARY(urhadd, u32, u32, (u64(a) + b + 1) >> 1)
BINARY(mul24, int, int, __mul24(a, b))
BINARY(umul24, u32, u32, __umul24(a, b))
BINARY(mulhi, int, int, __mulhi(a, b))
BINARY(umulhi, u32, u32, __umulhi(a, b))
BINARY(mul64hi, i64, i64, __mul64hi(a, b))
BINARY(umul64hi, u64, u64, __umul64hi(a, b))
TERNARY(sad, int)
TERNARY(usad, u32)
TERNARY(byte_perm, u32)

SAME_BITS(float_as_int, int, float)
SAME_BITS(float_as_uint, u32, float)
SAME_BITS(int_as_float, float, int)
SAME_BITS(uint_as_float, float, u32)
SAME_BITS(double_as_longlong, i64, double)
SAME_BITS(longlong_as_double, double, i64)
UNARY(double2hiint, int, double, __builtin_bit_cast(u64, a) >> 32)
UNARY(double2loint, int, double, __builtin_bit_cast(u64, a))
BINARY(hiloint2double, double, u32,
       __builtin_bit_cast(double, u64(a) << 32 | b))

UNARY(int2double_rn, double, int, a)
UNARY(uint2double_rn, double, u32, a)
UNARY(float2half_rn, u16, float, __builtin_bit_cast(u16, _Float16(a)))
UNARY(half2float, float, u16, __builtin_bit_cast(_Float16, a))

UNARY(finitef, int, float, __builtin_isfinite(a))
UNARY(isfinited, int, double, __builtin_isfinite(a))
UNARY(isinff, int, float, __builtin_isinf(a))
UNARY(isinfd, int, double, __builtin_isinf(a))
UNARY(isnanf, int, float, __builtin_isnan(a))
UNARY(isnand, int, double, __builtin_isnan(a))
UNARY(signbitf, int, float, __builtin_bit_cast(u32, a) >> 31)
UNARY(signbitd, int, double, __builtin_bit_cast(u64, a) >> 63)
}
