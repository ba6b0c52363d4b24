// Arithmetic and conversions with a named rounding give the very bits that the
// host's processor gives in that mode.
#include "samples.h"
#include <cfenv>

template <class T> __host__ __device__ uint64_t bits_of(T x) {
  uint64_t pattern = 0;
  memcpy(&pattern, &x, sizeof x);
  return x == x ? pattern : ~uint64_t(0);
}

// An integer with as many significant bits as its type has, or fewer.
template <class Integer, class T>
__host__ __device__ Integer integer(T x, T y) {
  const uint64_t mixed = bits_of(x) * 0x9e3779b97f4a7c15u;
  const Integer largest = Integer(~0ull >> (Integer(-1) < Integer(1)) >>
                                  (64 - 8 * sizeof(Integer)));
  return x == y ? largest : Integer(mixed) >> bits_of(y) % 16;
}

template <class Integer, class T> Integer saturated(T x) {
  using Limits = std::numeric_limits<Integer>;
  if (std::isnan(x))
    return sizeof(T) + sizeof(Integer) == 8
               ? 0
               : Integer(1ull << (8 * sizeof(Integer) - 1));
  const long double whole = std::nearbyint(x);
  return whole < Limits::min()   ? Limits::min()
         : whole > Limits::max() ? Limits::max()
                                 : Integer(whole);
}

// Compilers convert unsigned integers by steps that ignore the rounding mode.
template <class Integer> long double exactly(Integer x) {
  const volatile long double wide = x;
  return fabsl(wide);
}

using Long = long long;
using ULong = unsigned long long;

// clang-format off
#define FLOATS(ROW)                                                        \
  ROW(__fadd, (x, y), x + y)                                               \
  ROW(__fsub, (x, y), x - y)                                               \
  ROW(__fmul, (x, y), x * y)                                               \
  ROW(__fdiv, (x, y), x / y)                                               \
  ROW(__frcp, (x), 1 / x)                                                  \
  ROW(__fsqrt, (x), std::sqrt(x))                                          \
  ROW(__fmaf, (x, y, z), std::fma(x, y, z))                                \
  ROW(__float2int, (x), saturated<int>(x))                                 \
  ROW(__float2uint, (x), saturated<unsigned>(x))                           \
  ROW(__float2ll, (x), saturated<Long>(x))                                 \
  ROW(__float2ull, (x), saturated<ULong>(x))                               \
  ROW(__int2float, (integer<int>(x, y)), float(integer<int>(x, y)))        \
  ROW(__uint2float, (integer<unsigned>(x, y)), float(exactly(integer<unsigned>(x, y)))) \
  ROW(__ll2float, (integer<Long>(x, y)), float(integer<Long>(x, y)))       \
  ROW(__ull2float, (integer<ULong>(x, y)), float(exactly(integer<ULong>(x, y))))

#define DOUBLES(ROW)                                                       \
  ROW(__dadd, (x, y), x + y)                                               \
  ROW(__dsub, (x, y), x - y)                                               \
  ROW(__dmul, (x, y), x * y)                                               \
  ROW(__ddiv, (x, y), x / y)                                               \
  ROW(__drcp, (x), 1 / x)                                                  \
  ROW(__dsqrt, (x), std::sqrt(x))                                          \
  ROW(__fma, (x, y, z), std::fma(x, y, z))                                 \
  ROW(__double2float, (x), float(x))                                       \
  ROW(__double2int, (x), saturated<int>(x))                                \
  ROW(__double2uint, (x), saturated<unsigned>(x))                          \
  ROW(__double2ll, (x), saturated<Long>(x))                                \
  ROW(__double2ull, (x), saturated<ULong>(x))                              \
  ROW(__ll2double, (integer<Long>(x, y)), double(integer<Long>(x, y)))     \
  ROW(__ull2double, (integer<ULong>(x, y)), double(exactly(integer<ULong>(x, y))))
// clang-format on

constexpr int modes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};

template <class T> struct Row {
  const char *name;
  uint64_t (*reference)(T, T, T);
};

#define DEVICE_MODE(call)                                                      \
  if (row-- == 0)                                                              \
    return bits_of(call);
#define DEVICE_ROW(name, arguments, reference)                                 \
  DEVICE_MODE(name##_rn arguments)                                             \
  DEVICE_MODE(name##_rz arguments)                                             \
  DEVICE_MODE(name##_ru arguments) DEVICE_MODE(name##_rd arguments)
#define HOST_ROW(name, arguments, reference)                                   \
  {#name, [](T x, T y, T z) { return bits_of(reference); }},
#define TABLE(Name, Type, ROWS)                                                \
  struct Name {                                                                \
    using T = Type;                                                            \
    static __device__ uint64_t apply(int row, T x, T y, T z) {                 \
      ROWS(DEVICE_ROW) return 0;                                               \
    }                                                                          \
    static std::vector<Row<T>> rows() { return {ROWS(HOST_ROW)}; }             \
  };

TABLE(Floats, float, FLOATS)
TABLE(Doubles, double, DOUBLES)

int failures = 0;

template <class Table> void check() {
  using T = typename Table::T;
  int number = 0;
  for (const Row<T> &row : Table::rows()) {
    auto in = samples<T>(-4, 4);
    // Some third operands nearly cancel the product.
    for (size_t index = 0; index < in.size(); index += 3)
      in[index].z = -in[index].x * in[index].y;
    // Through a volatile pointer, the work stays between the changes of mode.
    const auto volatile reference = row.reference;
    for (int mode = 0; mode < 4; ++mode) {
      const auto out = on_device<Table, uint64_t>(number++, in);
      for (size_t index = 0; index < in.size(); ++index) {
        const auto [x, y, z] = in[index];
        std::fesetround(modes[mode]);
        const ULong want = reference(x, y, z), got = out[index];
        std::fesetround(FE_TONEAREST);
        if (got == want)
          continue;
        std::printf("%s_r%c(%a, %a, %a) has the bits %llx, not %llx\n",
                    row.name, "nzud"[mode], double(x), double(y), double(z),
                    got, want);
        ++failures;
        break;
      }
    }
  }
}

// (1 + 2^-12)^2 loses its last term when the product is rounded.
struct Fusing {
  static __device__ float apply(int row, float x, float y, float z) {
    return row == 0   ? __fmul_rn(x, x) + z
           : row == 1 ? __fadd_rn(x * y, z)
                      : __fmaf_rn(x, y, z);
  }
};

// NVIDIA's compiler has mistaken such a store for a conversion.
template <class Narrow> struct LowBits {
  template <class T> static __device__ Narrow apply(int, T x, T y, T) {
    const T product = x * y;
    Narrow low;
    memcpy(&low, &product, sizeof low);
    return low;
  }
};

template <class Narrow, class T> void check_low_bits() {
  const T x = T(1.1), y = T(7.3);
  const std::vector<Operands<T>> in = {{x, y, 0}};
  EXPECT_EQ((on_device<LowBits<Narrow>, Narrow>(0, in)[0]),
            Narrow(bits_of(x * y)));
}

int main(int count, char **arguments) {
  read_arguments(count, arguments);
  check<Floats>();
  check<Doubles>();
  const std::vector<Operands<float>> in = {{0x1.001p0f, 0x1.001p0f, -1}};
  EXPECT_EQ((on_device<Fusing, float>(0, in)[0]), 0x1p-11f);
  EXPECT_EQ((on_device<Fusing, float>(1, in)[0]), 0x1p-11f);
  EXPECT_EQ((on_device<Fusing, float>(2, in)[0]), 0x1p-11f + 0x1p-24f);
  check_low_bits<uint32_t, double>();
  check_low_bits<uint8_t, float>();
  EXPECT_EQ(failures, 0);
  std::puts("ok");
}
