// Each family of PTX instructions agrees with plain C++, on operands that
// differ by thread.
#include "device_check.h"

using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using u128 = unsigned __int128;

// One instruction with a result and up to three operands, whose constraints are
// given as letters.
#define PTX1(T, out, text, in, a)                                              \
  [&] {                                                                        \
    T d;                                                                       \
    asm(text " %0, %1;" : "=" #out(d) : #in(a));                               \
    return d;                                                                  \
  }()
#define PTX2(T, out, text, in, a, b)                                           \
  [&] {                                                                        \
    T d;                                                                       \
    asm(text " %0, %1, %2;" : "=" #out(d) : #in(a), #in(b));                   \
    return d;                                                                  \
  }()
#define PTX3(T, out, text, in, a, b, c)                                        \
  [&] {                                                                        \
    T d;                                                                       \
    asm(text " %0, %1, %2, %3;" : "=" #out(d) : #in(a), #in(b), #in(c));       \
    return d;                                                                  \
  }()

__device__ u32 add_and_carry(u32 a, u32 b) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

__device__ u32 add_with_carry(u32 a, u32 b) {
  asm volatile("addc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

__device__ void integers(u32 a, u32 b, u32 c) {
  const u64 x = u64(a) << 32 | b, y = u64(c) << 32 | a;
  REQUIRE(PTX2(u32, r, "mul.hi.u32", r, a, b) == u64(a) * b >> 32);
  REQUIRE(PTX2(long long, l, "mul.wide.s32", r, a, b) ==
          (long long)int(a) * int(b));
  REQUIRE(PTX3(u64, l, "mad.hi.u64", l, x, y, x) == u64(u128(x) * y >> 64) + x);
  REQUIRE(PTX2(u32, r, "mul24.hi.u32", r, a, b) ==
          u32(u64(a & 0xffffff) * (b & 0xffffff) >> 16));
  REQUIRE(PTX2(int, r, "add.sat.s32", r, a, b) ==
          max(min((long long)int(a) + int(b), 0x7fffffffll), -0x80000000ll));
  REQUIRE(PTX2(int, r, "rem.s32", r, a, b | 2) == int(a) % int(b | 2));
  REQUIRE(PTX3(u32, r, "sad.u32", r, a, b, c) == c + (a < b ? b - a : a - b));
  REQUIRE(PTX3(int, r, "dp2a.hi.s32.u32", r, a, b, 0) ==
          short(a) * int(b >> 16 & 255) + short(a >> 16) * int(b >> 24));
  REQUIRE(PTX3(u32, r, "vshl.u32.u32.u32.clamp.add", r, a, b % 40, c) ==
          u32(u64(a) << min(b % 40, 32u)) + c);
  u32 low, high;
  asm("sub.cc.u32 %0, %2, %3; subc.u32 %1, %4, %5;"
      : "=&r"(low), "=r"(high)
      : "r"(b), "r"(a), "r"(a), "r"(c));
  REQUIRE((u64(high) << 32 | low) == x - y);
  asm("mad.lo.cc.u32 %0, %2, %3, %3; madc.hi.u32 %1, %2, %3, %2;"
      : "=&r"(low), "=r"(high)
      : "r"(a), "r"(b));
  REQUIRE((u64(high) << 32 | low) == u64(a) * b + x);
  // With -G, NVIDIA's compiler loses the carry between two calls.
#if defined(__HIPPARCOS__) || !defined(__CUDACC_DEBUG__)
  low = add_and_carry(b, a);
  high = add_with_carry(a, c);
  REQUIRE((u64(high) << 32 | low) == x + y);
#endif
  asm("mov.b64 {%0, %1}, %2;" : "=r"(low), "=r"(high) : "l"(x));
  REQUIRE(low == b && high == a);
}

__device__ void bits(u32 a, u32 b, u32 count) {
  const u64 both = u64(b) << 32 | a;
  const u32 start = count % 32, length = b % 12,
            field = u32(((1ull << length) - 1) << start);
  REQUIRE(PTX2(u32, r, "shl.b32", r, a, count) == u32(u64(a) << count));
  REQUIRE(PTX2(int, r, "shr.s32", r, a, count) == (long long)int(a) >> count);
  REQUIRE(PTX3(u32, r, "shf.l.clamp.b32", r, a, b, count) ==
          both << min(count, 32u) >> 32);
  REQUIRE(PTX3(u32, r, "bfe.u32", r, a, start, length) == (a & field) >> start);
  REQUIRE(PTX3(int, r, "bfe.s32", r, a, start, 0) == 0);
  REQUIRE(PTX3(int, r, "bfe.s32", r, a, 28, 9) == int(a) >> 28);
  REQUIRE(PTX1(u32, r, "bfind.u32", r, a >> start) == 31u - __clz(a >> start));
  REQUIRE(PTX1(u32, r, "bfind.shiftamt.s32", r, ~(1u << start % 31)) ==
          31 - start % 31);
  REQUIRE(PTX1(u32, r, "popc.b64", l, both) == __popc(a) + __popc(b));
  REQUIRE(PTX1(u32, r, "brev.b32", r, 1u << start) == 1u << (31 - start));
  REQUIRE(PTX2(u32, r, "bmsk.clamp.b32", r, start, length) == field);
  REQUIRE(PTX3(u32, r, "prmt.b32.f4e", r, a, b, count) ==
          u32(both >> count % 4 * 8));
  REQUIRE(PTX3(u32, r, "prmt.b32.b4e", r, 0x03020100, 0x07060504, 1) ==
          0x06070001);
  REQUIRE(PTX3(u32, r, "fns.b32", r, 0xaaaaaaaau, 3, -2) == 1);
  u32 inserted;
  asm("bfi.b32 %0, %1, %2, %3, %4;"
      : "=r"(inserted)
      : "r"(a), "r"(b), "r"(start), "r"(length));
  REQUIRE(inserted == ((b & ~field) | (a << start & field)));
}

__device__ void reals(float x) {
  const float tiny = opaque(1e-40f), third = opaque(1.0f / 3);
  REQUIRE(PTX2(float, f, "add.rp.f32", f, x, tiny) == nextafterf(x, INFINITY));
  REQUIRE(PTX3(float, f, "fma.rm.f32", f, x, 1.0f, -tiny) ==
          nextafterf(x, -INFINITY));
  REQUIRE(PTX2(float, f, "mul.ftz.f32", f, tiny, 1e30f) == 0);
  REQUIRE(PTX2(float, f, "add.sat.f32", f, x, 0.0f) == fminf(fmaxf(x, 0), 1));
  REQUIRE(PTX2(double, d, "div.rn.f64", d, double(x), 3.0) == x / 3.0);
  REQUIRE(fabsf(PTX1(float, f, "ex2.approx.ftz.f32", f, x) / exp2f(x) - 1) <
          1e-6f);
  REQUIRE(PTX1(int, r, "cvt.rmi.s32.f32", f, x) == int(floorf(x)));
  REQUIRE(PTX1(int, r, "cvt.rni.sat.u8.f32", f, x * 100) ==
          min(max(int(x * 100), 0), 255));
  REQUIRE(PTX1(int, r, "cvt.sat.s8.s32", r, int(x * 100)) ==
          min(max(int(x * 100), -128), 127));
  REQUIRE(PTX1(float, f, "cvt.rz.f32.u32", r, opaque(~0u)) == 0x1.fffffep31f);
  REQUIRE(PTX1(u16, h, "cvt.rn.f16.f32", f, third) == 0x3555);
  REQUIRE(PTX1(u16, h, "cvt.rp.f16.f32", f, third) == 0x3556);
  REQUIRE(PTX1(u16, h, "cvt.rn.f16.f64", d, opaque(1 + 0x1p-11 + 0x1p-40)) ==
          0x3c01);
  REQUIRE(PTX2(u32, r, "cvt.rn.bf16x2.f32", f, third, -2.0f) == 0x3eabc000);
  REQUIRE(PTX3(u32, r, "fma.rn.f16x2", r, opaque(0x40003c00), 0x42004200,
               0x3c003c00) == 0x47004400);
  REQUIRE(PTX3(u16, h, "fma.rn.relu.bf16", h, opaque(u16(0xc000)), u16(0x4000),
               u16(0x3f80)) == 0);
  REQUIRE(PTX2(u32, r, "set.gtu.u32.f32", f, x, NAN) == ~0u);
  float halved;
  asm("mul.f32 %0, %1, 0f3F000000;" : "=f"(halved) : "f"(x));
  REQUIRE(halved == x / 2);
}

__device__ uint4 records[64];
__device__ u32 total, halves;

__device__ void memory(u32 a, u32 t) {
  __shared__ uint4 staged[64];
  asm volatile("st.global.cg.v4.u32 [%0], {%1, %2, 3, -4};" ::"l"(records + t),
               "r"(a), "r"(t)
               : "memory");
  u64 first, second;
  asm volatile("ld.volatile.v2.u64 {%0, %1}, [%2];"
               : "=l"(first), "=l"(second)
               : "l"(records + t)
               : "memory");
  REQUIRE(first == (u64(t) << 32 | a) && second == 0xfffffffc00000003);
  int byte;
  asm volatile("ld.acquire.gpu.s8 %0, [%1+12];"
               : "=r"(byte)
               : "l"(records + t)
               : "memory");
  REQUIRE(byte == -4);
  asm volatile(
      "{ .reg .u64 wide; .reg .u32 place; cvta.to.shared.u64 wide, %0; "
      "cvt.u32.u64 place, wide;"
      "cp.async.cg.shared.global [place], [%1], 16, 8; cp.async.wait_all; }" ::
          "l"(staged + t),
      "l"(records + t)
      : "memory");
  asm volatile("red.global.add.u32 [%0], %1;" ::"l"(&total), "r"(t) : "memory");
  asm volatile("red.global.add.noftz.f16x2 [%0], %1;" ::"l"(&halves),
               "r"(0x3c004000)
               : "memory");
  asm volatile("membar.gl; barrier.sync 0;" ::: "memory");
  REQUIRE(staged[63 - t].y == 63 - t && staged[63 - t].z == 0);
  REQUIRE(total == 63 * 32 && halves == 0x54005800);
  u32 pair;
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%1];"
               : "=r"(pair)
               : "r"(u32(__cvta_generic_to_shared(staged + t % 8)))
               : "memory");
  REQUIRE(pair == (&staged[t % 32 / 4].x)[t % 4]);
}

__device__ void warps(u32 t) {
  const u32 lane = t % 32;
  u32 sum = lane;
  asm volatile("{ .reg .u32 other; .reg .pred p; shfl.sync.up.b32 other|p, %0, "
               "3, 0x1800, -1; @p add.u32 %0, %0, other; }"
               : "+r"(sum));
  REQUIRE(sum == (lane % 8 < 3 ? lane : 2 * lane - 3));
  u32 votes, peers, count, warp;
  asm volatile("{ .reg .pred p, q; setp.lt.u32 p|q, %1, 5; "
               "vote.sync.ballot.b32 %0, q, 0xffffffff; }"
               : "=r"(votes)
               : "r"(lane));
  asm volatile("match.any.sync.b32 %0, %1, -1;" : "=r"(peers) : "r"(lane / 4));
  asm volatile(
      "{ .reg .pred p; setp.ge.u32 p, %1, 10; bar.red.popc.u32 %0, 0, !p; }"
      : "=r"(count)
      : "r"(t));
  asm("mov.u32 %0, %%tid.x;" : "=r"(warp));
  REQUIRE(votes == ~31u && peers == 15u << lane / 4 * 4 && count == 10 &&
          warp == t);
}

__device__ void flow(u32 t) {
  u32 sum;
  asm("{ .reg .u32 i<2>; .reg .pred done; mov.u32 i0, 0; mov.u32 i1, 0;\n"
      "again: add.u32 i1, i1, i0; add.u32 i0, i0, 1; // counts\n"
      "setp.gt.u32 done, i0, %1; @!done bra again; mov.u32 %0, i1; }"
      : "=r"(sum)
      : "r"(t));
  REQUIRE(sum == t * (t + 1) / 2);
  asm volatile("{ .reg .u32 kept;");
  asm volatile("mul.lo.u32 kept, %0, 3;" ::"r"(t));
  asm volatile("mov.u32 %0, kept; }" : "=r"(sum));
  REQUIRE(sum == 3 * t);
}

int main() {
  check_on_device(64, [] __device__ {
    const u32 t = threadIdx.x, a = (t + 1) * 0x9e3779b9u, b = ~a * 0x85ebca6bu;
    integers(a, b, a ^ b << 3);
    bits(a, b, t);
    reals(t * 0.5f - 7.25f);
    memory(a, t);
    warps(t);
    flow(t);
  });
  std::puts("ok");
}
