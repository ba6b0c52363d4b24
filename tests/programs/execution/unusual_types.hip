// Types that no device has give the same bits as on the host.
#include "check.h"
#include <vector>

using Word = unsigned long long;
constexpr int kSamples = 4096, kResults = 9;

template <class Unsigned, class Signed, int Bits>
__host__ __device__ Word integers(Word a, Word b) {
  const Unsigned x = (Unsigned)((unsigned __int128)a << 61 ^ b);
  const Unsigned y = (Unsigned)((unsigned __int128)b << b % 64 ^ a);
  const int shift = a % Bits;
  const Unsigned divisor = y >> 2 | (Unsigned)1;
  const Unsigned all[] = {
      x + y,         x - y,
      x * y,         x << shift,
      x >> shift,    (Unsigned)((Signed)x >> shift),
      x / divisor,   (Unsigned)((Signed)x % (Signed)divisor),
      x < y ? x : y, (Signed)x < (Signed)y ? x : y};
  Word digest = 0;
  for (const Unsigned part : all)
    digest = digest * 31 + (Word)part + (Word)(Signed)(part >> Bits / 2) * 7;
  return digest;
}

__host__ __device__ Word bit_tricks(Word a, Word b) {
  Word product;
  long long sum;
  const int wraps =
      __builtin_mul_overflow(a >> b % 64, b, &product) +
      2 * __builtin_add_overflow((long long)a, (long long)b, &sum);
  return __builtin_bswap64(a) + __builtin_bitreverse16(b) +
         __builtin_rotateleft8(a, b) + __builtin_rotateright64(a, b) +
         __builtin_clzg((unsigned __int128)a << b % 100, 128) +
         __builtin_ctzg((unsigned short)a, 16) * 256 + product + sum + wraps +
         __builtin_elementwise_add_sat((int)a, (int)b) +
         __builtin_elementwise_sub_sat((unsigned)a, (unsigned)b);
}

__host__ __device__ Word vectors(Word a, Word b) {
  using Bytes = signed char __attribute__((ext_vector_type(8)));
  using Triple = unsigned short __attribute__((ext_vector_type(3)));
  using Truths = bool __attribute__((ext_vector_type(8)));
  Bytes x = __builtin_bit_cast(Bytes, a), y = __builtin_bit_cast(Bytes, b);
  x[a % 8] = y[b % 8];
  const Truths less = __builtin_convertvector(x < y, Truths);
  const Triple triple = __builtin_convertvector(x.s702, Triple) >> 3;
  return __builtin_bit_cast(Word, x.s76543210 ^ y) + triple.x + triple.z * 5 +
         __builtin_bit_cast(unsigned char, less) + __builtin_reduce_max(y);
}

__host__ __device__ Word bits_of(_Float16 x) {
  return x != x ? 0x7fff : __builtin_bit_cast(unsigned short, x);
}

// The doubles lie on, just under and just over the middle between two halves.
__host__ __device__ Word halves(Word a, Word b) {
  const _Float16 x = __builtin_bit_cast(_Float16, (unsigned short)a);
  const _Float16 y = __builtin_bit_cast(_Float16, (unsigned short)b);
  const _Float16 sum = x + y, product = x * y, quotient = x / y;
  const double middle =
      (1 + (a % 1024 + 0.5) / 1024) * 0x1p16 / (1ll << b % 44);
  const double near = middle * (1 + ((int)(b >> 20 & 3) - 1) * 0x1p-40);
  return (bits_of(sum) << 48 | bits_of(product) << 32 |
          bits_of(quotient) << 16 | bits_of((_Float16)near)) +
         bits_of((_Float16)(int)(a >> 47)) * 3 + (x < y) +
         __builtin_isnormal(x) * 2 + __builtin_isinf(y) * 4;
}

__host__ __device__ Word moves(Word a, Word b) {
  unsigned char bytes[40];
  for (int i = 0; i < 40; ++i)
    bytes[i] = a >> i;
  __builtin_memmove(bytes + a % 8, bytes + b % 8, b >> 8 & 31);
  __builtin_memset(bytes + b % 16, a, a >> 8 & 7);
  Word digest = 0;
  for (const unsigned char byte : bytes)
    digest = digest * 131 + byte;
  return digest;
}

template <int Bits> __host__ __device__ Word odd(Word a, Word b) {
  return integers<unsigned _BitInt(Bits), _BitInt(Bits), Bits>(a, b);
}

__host__ __device__ void compute(Word a, Word b, Word *out) {
  *out++ = odd<7>(a, b);
  *out++ = odd<24>(a, b);
  *out++ = odd<33>(a, b);
  *out++ = odd<100>(a, b);
  *out++ = integers<unsigned __int128, __int128, 128>(a, b);
  *out++ = bit_tricks(a, b);
  *out++ = vectors(a, b);
  *out++ = halves(a, b);
  *out++ = moves(a, b);
}

__global__ void compute_all(const Word *in, Word *out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  compute(in[i], in[i + 1], out + i * kResults);
}

struct Narrow {
  unsigned char bytes[4];
  short highest, sum;
  int quotients;
};

// Neighbours in one word do not disturb each other, and no division traps.
__global__ void narrow_atomics(Narrow *cells, int minus_one, int lowest) {
  const int t = threadIdx.x;
  __atomic_fetch_add(&cells->bytes[t % 4], t % 4 + 2, __ATOMIC_RELAXED);
  __atomic_fetch_max(&cells->highest, (short)(t - 50), __ATOMIC_RELAXED);
  __atomic_fetch_sub(&cells->sum, (short)t, __ATOMIC_SEQ_CST);
  atomicOr(&cells->quotients, lowest / (minus_one + t) + t % (t + minus_one));
}

int main() {
  std::vector<Word> in(kSamples + 1), out(kSamples * kResults);
  Word state = 1, *d_in, *d_out, want[kResults] = {};
  for (size_t i = 0; i < in.size(); ++i) {
    state = state * 6364136223846793005 + 1442695040888963407;
    in[i] = i % 17 < 2 ? 0 : i % 17 < 4 ? ~0ull : state ^ state >> 29;
  }
  CHECK(hipMalloc(&d_in, in.size() * 8));
  CHECK(hipMalloc(&d_out, out.size() * 8));
  CHECK(hipMemcpy(d_in, in.data(), in.size() * 8, hipMemcpyHostToDevice));
  compute_all<<<kSamples / 64, 64>>>(d_in, d_out);
  CHECK(hipMemcpy(out.data(), d_out, out.size() * 8, hipMemcpyDeviceToHost));
  for (int i = 0; i < kSamples; ++i) {
    compute(in[i], in[i + 1], want);
    for (int result = 0; result < kResults; ++result) {
      if (out[i * kResults + result] != want[result])
        std::printf("result %d of %llx and %llx\n", result, in[i], in[i + 1]);
      EXPECT_EQ(out[i * kResults + result], want[result]);
    }
  }

  Narrow cells;
  CHECK(hipMemset(d_out, 0, sizeof cells));
  narrow_atomics<<<1, 256>>>((Narrow *)d_out, -1, -2147483647 - 1);
  CHECK(hipMemcpy(&cells, d_out, sizeof cells, hipMemcpyDeviceToHost));
  for (int i = 0; i < 4; ++i)
    EXPECT_EQ(cells.bytes[i], 64 * (i + 2) % 256);
  EXPECT_EQ(cells.highest, 205);
  EXPECT_EQ(cells.sum, -255 * 128);
  std::puts("ok");
}
