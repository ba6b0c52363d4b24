// The portable bodies of the warp-wide tile products. Lane `4g + t` computes
// rows g and g + 8 of columns 2t and 2t + 1. A row of A or a column of B lies
// in four neighbouring lanes, from which it is fetched a word at a time.
#include <hipparcos/native.h>

#define DEVICE __attribute__((device))

namespace {

// Each format says how many elements a word holds, and reads one.
struct Half {
  static constexpr int packed = 2;
  static DEVICE float read(unsigned word, int index) {
    return __builtin_bit_cast(_Float16, (unsigned short)(word >> 16 * index));
  }
};
struct Bfloat16 {
  static constexpr int packed = 2;
  static DEVICE float read(unsigned word, int index) {
    return __builtin_bit_cast(float, word >> 16 * index << 16);
  }
};
struct Tf32 {
  static constexpr int packed = 1;
  static DEVICE float read(unsigned word, int) {
    return __builtin_bit_cast(float, word & ~0x1fffu);
  }
};
template <class Byte> struct Bytes {
  static constexpr int packed = 4;
  static DEVICE int read(unsigned word, int index) {
    return Byte(word >> 8 * index);
  }
};

DEVICE float multiply_add(float a, float b, float sum) {
  return __builtin_fmaf(a, b, sum);
}
DEVICE int multiply_add(int a, int b, int sum) { return unsigned(sum) + a * b; }

DEVICE unsigned fetch(unsigned word, unsigned line, unsigned part) {
  return __hipparcos_shuffle(~0u, word, 4 * line + part);
}

DEVICE double fetch(double value, unsigned line, unsigned part) {
  const auto bits = __builtin_bit_cast(unsigned long long, value);
  const unsigned long long high = fetch(unsigned(bits >> 32), line, part);
  return __builtin_bit_cast(double,
                            high << 32 | fetch(unsigned(bits), line, part));
}

// Adds the products of `Words` words a lane of each half of A and of B.
// Programs unroll hundreds of tile products, so each stays a loop: unrolled
// too, they would take minutes to compile.
template <class Format, unsigned Words, class Sums>
DEVICE Sums add_products(__hipparcos_words4 a, __hipparcos_words2 b,
                         Sums sums) {
  const unsigned row = __hipparcos_lane() / 4,
                 column = __hipparcos_lane() % 4 * 2;
#pragma nounroll
  for (unsigned step = 0; step < 4 * Words; ++step) {
    const unsigned part = step % 4, right = step < 4 ? b.x : b.y;
    const unsigned rows[] = {fetch(step < 4 ? a.x : a.z, row, part),
                             fetch(step < 4 ? a.y : a.w, row, part)};
    const unsigned columns[] = {fetch(right, column, part),
                                fetch(right, column + 1, part)};
#pragma unroll
    for (int index = 0; index < Format::packed; ++index)
#pragma unroll
      for (int cell = 0; cell < 4; ++cell)
        sums[cell] =
            multiply_add(Format::read(rows[cell / 2], index),
                         Format::read(columns[cell % 2], index), sums[cell]);
  }
  return sums;
}

} // namespace

DEVICE __hipparcos_floats4 __hipparcos_native_mma_f16(__hipparcos_words4 a,
                                                      __hipparcos_words2 b,
                                                      __hipparcos_floats4 c) {
  return add_products<Half, 2>(a, b, c);
}

DEVICE __hipparcos_floats4 __hipparcos_native_mma_bf16(__hipparcos_words4 a,
                                                       __hipparcos_words2 b,
                                                       __hipparcos_floats4 c) {
  return add_products<Bfloat16, 2>(a, b, c);
}

DEVICE __hipparcos_floats4 __hipparcos_native_mma_tf32(__hipparcos_words4 a,
                                                       __hipparcos_words2 b,
                                                       __hipparcos_floats4 c) {
  return add_products<Tf32, 2>(a, b, c);
}

DEVICE __hipparcos_ints4 __hipparcos_native_mma_s8(__hipparcos_words2 a,
                                                   unsigned b,
                                                   __hipparcos_ints4 c) {
  return add_products<Bytes<signed char>, 1>(a.xyxy, b, c);
}

DEVICE __hipparcos_ints4 __hipparcos_native_mma_u8(__hipparcos_words2 a,
                                                   unsigned b,
                                                   __hipparcos_ints4 c) {
  return add_products<Bytes<unsigned char>, 1>(a.xyxy, b, c);
}

DEVICE __hipparcos_doubles2 __hipparcos_native_mma_f64(double a, double b,
                                                       __hipparcos_doubles2 c) {
  const unsigned row = __hipparcos_lane() / 4,
                 column = __hipparcos_lane() % 4 * 2;
#pragma nounroll
  for (unsigned part = 0; part < 4; ++part) {
    const double factor = fetch(a, row, part);
    c[0] = __builtin_fma(factor, fetch(b, column, part), c[0]);
    c[1] = __builtin_fma(factor, fetch(b, column + 1, part), c[1]);
  }
  return c;
}
