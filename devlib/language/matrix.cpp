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

// Adds the products of one word a lane of each half of A and of B.
template <class Format, class Sums>
DEVICE Sums add_products(unsigned upper, unsigned lower, unsigned b,
                         Sums sums) {
  const unsigned row = __hipparcos_lane() / 4,
                 column = __hipparcos_lane() % 4 * 2;
  for (unsigned part = 0; part < 4; ++part) {
    const unsigned rows[] = {fetch(upper, row, part), fetch(lower, row, part)};
    const unsigned columns[] = {fetch(b, column, part),
                                fetch(b, column + 1, part)};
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

template <class Format>
DEVICE __hipparcos_floats4 multiply(__hipparcos_words4 a, __hipparcos_words2 b,
                                    __hipparcos_floats4 c) {
  return add_products<Format>(a[2], a[3], b[1],
                              add_products<Format>(a[0], a[1], b[0], c));
}

} // namespace

DEVICE __hipparcos_floats4 __hipparcos_native_mma_f16(__hipparcos_words4 a,
                                                      __hipparcos_words2 b,
                                                      __hipparcos_floats4 c) {
  return multiply<Half>(a, b, c);
}

DEVICE __hipparcos_floats4 __hipparcos_native_mma_bf16(__hipparcos_words4 a,
                                                       __hipparcos_words2 b,
                                                       __hipparcos_floats4 c) {
  return multiply<Bfloat16>(a, b, c);
}

DEVICE __hipparcos_floats4 __hipparcos_native_mma_tf32(__hipparcos_words4 a,
                                                       __hipparcos_words2 b,
                                                       __hipparcos_floats4 c) {
  return multiply<Tf32>(a, b, c);
}

DEVICE __hipparcos_ints4 __hipparcos_native_mma_s8(__hipparcos_words2 a,
                                                   unsigned b,
                                                   __hipparcos_ints4 c) {
  return add_products<Bytes<signed char>>(a[0], a[1], b, c);
}

DEVICE __hipparcos_ints4 __hipparcos_native_mma_u8(__hipparcos_words2 a,
                                                   unsigned b,
                                                   __hipparcos_ints4 c) {
  return add_products<Bytes<unsigned char>>(a[0], a[1], b, c);
}

DEVICE __hipparcos_doubles2 __hipparcos_native_mma_f64(double a, double b,
                                                       __hipparcos_doubles2 c) {
  const unsigned row = __hipparcos_lane() / 4,
                 column = __hipparcos_lane() % 4 * 2;
  for (unsigned part = 0; part < 4; ++part) {
    const double factor = fetch(a, row, part);
    c[0] = __builtin_fma(factor, fetch(b, column, part), c[0]);
    c[1] = __builtin_fma(factor, fetch(b, column + 1, part), c[1]);
  }
  return c;
}
