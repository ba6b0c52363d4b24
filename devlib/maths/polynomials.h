// Written by fit.py, which derives each polynomial by a minimax fit.
#pragma once
#include "core.h"

namespace maths {

template <class T>
constexpr Pair<T> pi = constant<T>(0x1.921fb54442d18p+1, 0x1.1a62633145c07p-53);
template <class T>
constexpr Pair<T> half_pi =
    constant<T>(0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54);
template <class T>
constexpr Pair<T> two_over_pi =
    constant<T>(0x1.45f306dc9c883p-1, -0x1.6b01ec5417056p-55);
template <class T>
constexpr Pair<T> half_root_pi =
    constant<T>(0x1.c5bf891b4ef6bp-1, -0x1.618f13eb7ca89p-55);
template <class T>
constexpr Pair<T> log_pi =
    constant<T>(0x1.250d048e7a1bdp+0, 0x1.7abf2ad8d5088p-57);
template <class T>
constexpr Pair<T> root_two =
    constant<T>(0x1.6a09e667f3bcdp+0, -0x1.bdd3413b26456p-54);
template <class T>
constexpr Pair<T> twelfth =
    constant<T>(0x1.5555555555555p-4, 0x1.5555555555555p-58);
template <class T>
constexpr Pair<T> ln2 =
    constant<T>(0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56);
template <class T>
constexpr Pair<T> ln10 =
    constant<T>(0x1.26bb1bbb55516p+1, -0x1.f48ad494ea3e9p-53);
template <class T>
constexpr Pair<T> log2_e =
    constant<T>(0x1.71547652b82fep+0, 0x1.777d0ffda0d24p-56);
template <class T>
constexpr Pair<T> log2_10 =
    constant<T>(0x1.a934f0979a371p+1, 0x1.7f2495fb7fa6dp-53);
template <class T>
constexpr Pair<T> log10_2 =
    constant<T>(0x1.34413509f79ffp-2, -0x1.9dc1da994fd21p-59);
template <class T>
constexpr Pair<T> log10_e =
    constant<T>(0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57);
template <class T>
constexpr Pair<T> euler_gamma =
    constant<T>(0x1.2788cfc6fb619p-1, -0x1.6cb90701fbfabp-58);
template <class T>
constexpr Pair<T> stirling_constant =
    constant<T>(0x1.acfe390c97d69p-2, 0x1.3494bc9001442p-56);

template <class T>
constexpr T half_pi_third_part =
    by_format<T>(-0x1.ee59dap-50, -0x1.f1976b7ed8fbcp-110);

// log(2), with a high part whose product with any exponent is exact.
template <class T>
constexpr Pair<T> short_ln2 = {
    by_format<T>(0x1.62e4p-1, 0x1.62e42fefa38p-1),
    by_format<T>(0x1.7f7d1cf79abcap-20, 0x1.ef35793c7673p-45)};

// The binary digits of 2 / pi, after some zeros.
constexpr int two_over_pi_padding = 32;
__attribute__((device)) constexpr u32 two_over_pi_bits[] = {
    0x00000000, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599,
    0x3c439041, 0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea,
    0x09d1921c, 0xfe1deb1c, 0xb129a73e, 0xe88235f5, 0x2ebb4484, 0xe99c7026,
    0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b, 0x1ff897ff,
    0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66,
    0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1,
    0x1f8d5d08, 0x56033046, 0xfc7b6bab};

// (e^x - 1 - x) / x^2
HELPER float exp_tail(float x) {
  return horner(x, 0x1.fffffep-2f, 0x1.5554bp-3f, 0x1.555674p-5f, 0x1.1227fp-7f,
                0x1.6bec8p-10f);
}
HELPER double exp_tail(double x) {
  return horner(x, 0x1.0000000000005p-1, 0x1.5555555555539p-3,
                0x1.5555555552264p-5, 0x1.11111111191c7p-7,
                0x1.6c16c17ef52c7p-10, 0x1.a01a017461243p-13,
                0x1.a019a71ad238p-16, 0x1.71de896d8c475p-19,
                0x1.28a239926dd05p-22, 0x1.ae69d37998a5bp-26);
}

// (2^x - 1) / x
HELPER float exp2_tail(float x) {
  return horner(x, 0x1.62e43p-1f, 0x1.ebfbdcp-3f, 0x1.c6aee8p-5f,
                0x1.3b2d4ep-7f, 0x1.5f3e5p-10f, 0x1.41fb14p-13f);
}
HELPER double exp2_tail(double x) {
  return horner(
      x, 0x1.62e42fefa39efp-1, 0x1.ebfbdff82c5a4p-3, 0x1.c6b08d7049fe6p-5,
      0x1.3b2ab6fba014bp-7, 0x1.5d87fe78cdafap-10, 0x1.4309130ed187ap-13,
      0x1.ffcbfba8ebef8p-17, 0x1.62bfc7aa8d3ccp-20, 0x1.b5267d0e57953p-24,
      0x1.e61b3f9444e84p-28, 0x1.e79c86c366fbcp-32);
}

// (10^x - 1 - x log(10)) / x^2
HELPER float exp10_tail(float x) {
  return horner(x, 0x1.53524ap+1f, 0x1.046fc2p+1f, 0x1.2bdabp+0f,
                0x1.1557dep-1f, 0x1.a58df2p-3f);
}
HELPER double exp10_tail(double x) {
  return horner(x, 0x1.53524c73cea76p+1, 0x1.0470591de2c5bp+1,
                0x1.2bd7609fd53b3p+0, 0x1.1429ffd1ec9c8p-1,
                0x1.a7ed70a104d8cp-3, 0x1.16e4df71f30f2p-4,
                0x1.41165f7c4087bp-6, 0x1.48989a0120eb2p-8,
                0x1.2f7373b7ffab4p-10, 0x1.f9bc3eec469p-13);
}

// (log(1 + x) - x) / x^2
HELPER float log1p_tail(float x) {
  return horner(x, -0x1.fffff8p-2f, 0x1.55555p-2f, -0x1.00042cp-2f,
                0x1.99a406p-3f, -0x1.5426c4p-3f, 0x1.226ffp-3f, -0x1.0f3a54p-3f,
                0x1.085316p-3f, -0x1.383d48p-4f);
}

// log2(1 + x) / x
HELPER float log2_ratio(float x) {
  return horner(x, 0x1.715476p+0f, -0x1.71547p-1f, 0x1.ec73dap-2f,
                -0x1.715c38p-2f, 0x1.26d328p-2f, -0x1.e95f4p-3f, 0x1.b9d31cp-3f,
                -0x1.a86b22p-3f, 0x1.01878ap-3f);
}

// (2 atanh(r / 2) / r - 1) / x, where x = r^2
HELPER float log_odd_tail(float x) {
  return horner(x, 0x1.55557ap-4f, 0x1.995ebp-7f, 0x1.31e48ap-9f);
}
HELPER double log_odd_tail(double x) {
  return horner(x, 0x1.5555555555593p-4, 0x1.999999997fc96p-7,
                0x1.2492494204edep-9, 0x1.c71c51f66b079p-12,
                0x1.74664359d78c8p-14, 0x1.39a13a81132ddp-16,
                0x1.2f0af0cc3e8cbp-18);
}

// (2 atanh(r / 2) - r - r^3 / 12) / r^5, where x = r^2
HELPER float log_fifth_tail(float x) {
  return horner(x, 0x1.999ap-7f, 0x1.24527ep-9f, 0x1.dfa248p-12f);
}
HELPER double log_fifth_tail(double x) {
  return horner(x, 0x1.9999999999b32p-7, 0x1.249249245790cp-9,
                0x1.c71c722dd052dp-12, 0x1.745ce9bc24c61p-14,
                0x1.3b1ef3946a01p-16, 0x1.0f7f30269b7d2p-18,
                0x1.0e49b84720636p-20);
}

// (sinh(r) / r - 1) / x, where x = r^2
HELPER float sinh_tail(float x) {
  return horner(x, 0x1.55555p-3f, 0x1.1112a2p-7f, 0x1.9f8fa6p-13f,
                0x1.846cep-19f);
}
HELPER double sinh_tail(double x) {
  return horner(x, 0x1.5555555555555p-3, 0x1.1111111111134p-7,
                0x1.a01a01a01748dp-13, 0x1.71de3a5713af9p-19,
                0x1.ae645563e7843p-26, 0x1.6124cf7cebdcbp-33,
                0x1.ae4da20423b35p-41, 0x1.a1206f81aa2ffp-49);
}

// (tanh(r) / r - 1) / x, where x = r^2
HELPER float tanh_tail(float x) {
  return horner(x, -0x1.55555p-2f, 0x1.110f3cp-3f, -0x1.b9b88cp-5f,
                0x1.616c5ap-6f, -0x1.025476p-7f, 0x1.f0fbb6p-10f);
}
HELPER double tanh_tail(double x) {
  return horner(
      x, -0x1.555555555551ap-2, 0x1.111111110dc53p-3, -0x1.ba1ba1b8109c7p-5,
      0x1.664f483093c12p-6, -0x1.226e2daf5888fp-7, 0x1.d6d2e1ad4d37bp-9,
      -0x1.7d9968ebeefb4p-10, 0x1.350c6e0df8ee6p-11, -0x1.f23d0bf63bd98p-13,
      0x1.8965ae05765ccp-14, -0x1.22bbc21a295fcp-15, 0x1.6df84b1799de3p-17,
      -0x1.4ca57dde52e5p-19, 0x1.386553f6a2739p-22);
}

// (sin(r) / r - 1) / x, where x = r^2
HELPER float sin_tail(float x) {
  return horner(x, -0x1.555544p-3f, 0x1.11067ap-7f, -0x1.99024cp-13f);
}
HELPER double sin_tail(double x) {
  return horner(x, -0x1.5555555555545p-3, 0x1.111111110f2b6p-7,
                -0x1.a01a019b570c3p-13, 0x1.71de34d48a925p-19,
                -0x1.ae5de59a8480fp-26, 0x1.5d6d853835085p-33);
}

// (cos(r) - 1 + x / 2) / x^2, where x = r^2
HELPER float cos_tail(float x) {
  return horner(x, 0x1.555548p-5f, -0x1.6c0b64p-10f, 0x1.99b03p-16f);
}
HELPER double cos_tail(double x) {
  return horner(x, 0x1.5555555555548p-5, -0x1.6c16c16c149b8p-10,
                0x1.a01a019bf0d0bp-16, -0x1.27e4f77f71eedp-22,
                0x1.1ee98e5539d16p-29, -0x1.8f7e7003cc63bp-37);
}

// (sin(pi r) / r - pi) / x, where x = r^2
HELPER float sinpi_tail(float x) {
  return horner(x, -0x1.4abbbep+2f, 0x1.466004p+1f, -0x1.2dc84cp-1f);
}
HELPER double sinpi_tail(double x) {
  return horner(x, -0x1.4abbce625be46p+2, 0x1.466bc67758cb9p+1,
                -0x1.32d2cce324837p-1, 0x1.5078300ca1bfp-4,
                -0x1.e30098def890cp-8, 0x1.e3ff3b2034491p-12);
}

// (cos(pi r) - 1) / x, where x = r^2
HELPER float cospi_tail(float x) {
  return horner(x, -0x1.3bd3ccp+2f, 0x1.03c1dep+2f, -0x1.55c5ep+0f,
                0x1.d9d584p-3f);
}
HELPER double cospi_tail(double x) {
  return horner(x, -0x1.3bd3cc9be45dep+2, 0x1.03c1f081b5aaep+2,
                -0x1.55d3c7e3c9282p+0, 0x1.e1f5068367ed7p-3,
                -0x1.a6d1ec7e35907p-6, 0x1.f9cc40c9d36a6p-10,
                -0x1.b263cb33900aep-14);
}

// sin(2 pi r) / r, where x = r^2
HELPER float sin_of_turns(float x) {
  return horner(x, 0x1.921fb6p+2f, -0x1.4abbc2p+5f, 0x1.4668b2p+6f,
                -0x1.324d04p+6f, 0x1.3db2d4p+5f);
}

// (cos(2 pi r) - 1) / x, where x = r^2
HELPER float cos_of_turns_tail(float x) {
  return horner(x, -0x1.3bd3bp+4f, 0x1.03bdaap+6f, -0x1.55041ep+6f,
                0x1.c2b9cap+5f);
}

// (asin(r) / r - 1) / x, where x = r^2
HELPER float asin_tail(float x) {
  return horner(x, 0x1.5555c8p-3f, 0x1.3301ecp-4f, 0x1.747dd6p-5f,
                0x1.8c2b0ep-6f, 0x1.596bd4p-5f);
}
HELPER double asin_tail(double x) {
  return horner(
      x, 0x1.555555555539p-3, 0x1.333333336e73dp-4, 0x1.6db6db4282ed2p-5,
      0x1.f1c72c3623ee9p-6, 0x1.6e89f48614d6bp-6, 0x1.1c6bdd6c145cbp-6,
      0x1.c6fe16e81a4c9p-7, 0x1.8ec0c528b54efp-7, 0x1.abe2ae79332e8p-8,
      0x1.3fe76bfcbef4fp-6, -0x1.09be71c2b13dfp-6, 0x1.0566600877cf7p-5);
}

// (atan(r) / r - 1) / x, where x = r^2
HELPER float atan_tail(float x) {
  return horner(x, -0x1.5554dcp-2f, 0x1.99791p-3f, -0x1.230bc6p-3f,
                0x1.b4e836p-4f, -0x1.356508p-4f, 0x1.621d8ap-5f,
                -0x1.0c502ep-6f, 0x1.7f147cp-9f);
}
HELPER double atan_tail(double x) {
  return horner(
      x, -0x1.555555555544cp-2, 0x1.999999998414p-3, -0x1.2492491fa252fp-3,
      0x1.c71c709e1a2dp-4, -0x1.745d02306453ap-4, 0x1.3b12b2dc8a78dp-4,
      -0x1.11089c8359421p-4, 0x1.e178108b3b694p-5, -0x1.ad329b1353fb1p-5,
      0x1.7ee38b912874dp-5, -0x1.4f44129ba7dd3p-5, 0x1.1713d32e69694p-5,
      -0x1.a720c759e942ep-6, 0x1.1625d782f0cp-6, -0x1.2ced2181d189dp-7,
      0x1.f9550cee025a3p-9, -0x1.3117b40b99f9fp-10, 0x1.d397e113b15abp-13,
      -0x1.53c72fadc4b77p-16);
}

// x^(-1/3), to 15 bits
HELPER float rcbrt_estimate(float x) {
  return horner(x, 0x1.1f38fep+1f, -0x1.f909c8p+1f, 0x1.910ffcp+2f,
                -0x1.8182c2p+2f, 0x1.92785ap+1f, -0x1.5f08d2p-1f);
}
HELPER double rcbrt_estimate(double x) {
  return horner(x, 0x1.1f38fea3fb847p+1, -0x1.f909c88a165a9p+1,
                0x1.910ffb64bce8ap+2, -0x1.8182c15cb4c8ap+2,
                0x1.92785a73af616p+1, -0x1.5f08d11844403p-1);
}

// erf(r) / r - 1, where x = r^2
HELPER float erf_tail(float x) {
  return horner(x, 0x1.06eba8p-3f, -0x1.81273ep-2f, 0x1.ce2cf8p-4f,
                -0x1.b7f91p-6f, 0x1.5405bap-8f, -0x1.a3f7p-11f,
                0x1.4969bcp-14f);
}
HELPER double erf_tail(double x) {
  return horner(
      x, 0x1.06eba8214db68p-3, -0x1.812746b0379bdp-2, 0x1.ce2f21a040d2dp-4,
      -0x1.b82ce311faf42p-6, 0x1.565bccf937c06p-8, -0x1.c02db03fb81ecp-11,
      0x1.f9a2bad548134p-14, -0x1.f4ca500792dc9p-17, 0x1.b97fecb05e23bp-20,
      -0x1.5c07b9d291ce1p-23, 0x1.d71ee110c87fep-27, -0x1.abb93cd0a554dp-31);
}

// -log(erfcx(x)), as precisely as erf needs it
HELPER float erfc_exponent(float x) {
  return horner(x - 0x1p+0f, 0x1.b2ff7ep-1f, 0x1.4726a8p-1f, -0x1.414b2ep-3f,
                0x1.53f97cp-5f, -0x1.441cap-7f, 0x1.dec2cep-10f,
                -0x1.8545a6p-13f);
}
HELPER double erfc_exponent(double x) {
  return horner(
      x - 0x1p+0, 0x1.b2ff7e4f54542p-1, 0x1.4726c001b08eep-1,
      -0x1.4150fb975bafbp-3, 0x1.5477f09c68b54p-5, -0x1.48c9d3fc47877p-7,
      0x1.033f675e6668ep-9, -0x1.f1b3f3451c488p-13, -0x1.b8d60b83eef54p-16,
      0x1.c798786309cb5p-16, -0x1.4248099b94206p-17, 0x1.1405226bc7c23p-19,
      -0x1.2fabac5d8c49p-23, -0x1.a3636cc177d93p-24, 0x1.bc1cd7896583cp-25,
      -0x1.f8161c131c12dp-27, 0x1.7dbb5ce8c0705p-29, -0x1.80e6e0a6c5f9p-32,
      0x1.d5a21bec87f5dp-36, -0x1.068910b0ecdadp-40);
}

// (1 + 2r) erfcx(r) - 1, where x = (r - 3) / (r + 3)
HELPER float erfcx_excess(float x) {
  return horner(x, 0x1.03148cp-2f, -0x1.15c07ep-3f, -0x1.85a128p-5f,
                0x1.0982bep-3f, -0x1.e88cd6p-4f, 0x1.17d47ap-4f,
                -0x1.855bf4p-6f, 0x1.472528p-9f, 0x1.ebddb4p-10f,
                -0x1.7b165ep-11f, -0x1.86596ep-14f, 0x1.3ecc92p-14f);
}
HELPER double erfcx_excess(double x) {
  return horner(
      x, 0x1.03148b5f9261dp-2, -0x1.15c084bb9e8f3p-3, -0x1.85a15c58aa4c1p-5,
      0x1.098366a5b46a2p-3, -0x1.e88b803a4ad9dp-4, 0x1.17ca2877f18fdp-4,
      -0x1.8574c40b506e4p-6, 0x1.4b884e432e666p-9, 0x1.ef1bdcfe359d9p-10,
      -0x1.98db50fb18732p-11, -0x1.b9125d8e88139p-14, 0x1.065a36829f78fp-13,
      0x1.4c211e738abbfp-18, -0x1.513b7e64eca84p-16, -0x1.883fd7cdf7338p-21,
      0x1.d2125259439b1p-19, 0x1.7da11f6d7d1d2p-22, -0x1.4b1e0e104ee4dp-21,
      -0x1.2ce06cbc8689ep-23, 0x1.b5db9ba55abcap-24, 0x1.5e8e4dc117881p-25,
      -0x1.cafcf6f67b079p-27, -0x1.16ec14bea811ap-27, 0x1.1152daedcbc21p-30,
      0x1.c4053652191f3p-31);
}

// (erfinv(r) / r - sqrt(pi) / 2) / x, where x = -log(1 - r^2)
HELPER float erfinv_slope(float x) {
  return horner(x - 0x1p+1f, 0x1.f6c5a2p-3f, 0x1.1818b2p-9f, -0x1.0d082ep-9f,
                0x1.79e184p-13f, 0x1.2bbe6ep-16f, -0x1.5805fp-18f,
                0x1.1c4b2p-23f, 0x1.6af6cap-24f, -0x1.4646bap-27f);
}
HELPER double erfinv_slope(double x) {
  return horner(
      x - 0x1p+1, 0x1.f6c5a21d6c2d8p-3, 0x1.181893b506688p-9,
      -0x1.0d0841ffd5674p-9, 0x1.79e97176ea5p-13, 0x1.2bc5193cc6ed7p-16,
      -0x1.59252ce52615ap-18, 0x1.2066803b47466p-23, 0x1.883ab2b855285p-24,
      -0x1.7e70338c49d4dp-27, -0x1.e555bfa98b819p-31, 0x1.58694ce160f25p-32,
      -0x1.53c38401275bep-37, -0x1.972ece15d3cp-38, 0x1.98c8888271d15p-41,
      0x1.08d5496938b47p-44, -0x1.703dfd07810e9p-46, 0x1.34dcc8a86f173p-51,
      0x1.74eb7c58ec7bbp-52, -0x1.27480cef57249p-55);
}

// erfinv(r) / sqrt(w) - 1, where w = -log(1 - r^2) and x = log(w)
HELPER float erfinv_far_excess(float x) {
  if (x < 0x1.4p+1f)
    return horner(x - 0x1.fp+0f, -0x1.03bbfcp-4f, 0x1.e70b96p-6f,
                  0x1.d75f38p-13f, -0x1.bbcb1p-9f, 0x1.8e2ad4p-12f,
                  0x1.3fd0b8p-11f, -0x1.639d14p-13f, -0x1.e29428p-14f);
  if (x < 0x1p+2f)
    return horner(x - 0x1.ap+1f, -0x1.e1a112p-6f, 0x1.44fc72p-6f,
                  -0x1.54841p-8f, 0x1.b17cp-13f, 0x1.39d6fep-12f,
                  -0x1.e61ff4p-14f, 0x1.65776cp-16f);
  return horner(x - 0x1.54p+2f, -0x1.9a3b5p-8f, 0x1.49d484p-8f,
                -0x1.f32576p-10f, 0x1.c41a18p-12f, -0x1.e178d6p-15f,
                0x1.7a4324p-20f, 0x1.c7e628p-20f, -0x1.f8892ap-22f);
}
HELPER double erfinv_far_excess(double x) {
  if (x < 0x1.4p+1)
    return horner(
        x - 0x1.fp+0, -0x1.03bbfa8b41626p-4, 0x1.e70ba9f0e835ep-6,
        0x1.d629bfc5f71fdp-13, -0x1.bbe0c86dac164p-9, 0x1.9817ebf455a1p-12,
        0x1.434000fbef6cbp-11, -0x1.cea270d865991p-13, -0x1.2782e984b8f2ap-13,
        0x1.914aa92158a08p-14, 0x1.421d310dde4d3p-15, -0x1.3ea00650fe0e3p-15,
        -0x1.9a99e76d42782p-17, 0x1.dad8801d6207bp-17, 0x1.1fdc67e90b7dap-18,
        -0x1.4930144f1b5afp-18, -0x1.81fbe948057b7p-20, 0x1.92930847dbbf9p-20,
        0x1.632a478b073dep-22, -0x1.4ecb8e2593bcp-22);
  if (x < 0x1p+2)
    return horner(
        x - 0x1.ap+1, -0x1.e1a113ae1484p-6, 0x1.44fc8871c8d9bp-6,
        -0x1.54831ada8ff33p-8, 0x1.b0c59a8ca5308p-13, 0x1.3966144d7b369p-12,
        -0x1.e0505bc39267p-14, 0x1.74f7393048479p-16, -0x1.e09f86ad447a8p-20,
        -0x1.bf2afc6a6a385p-22, 0x1.2f9b358215dd9p-22, -0x1.d47c720fe8ccap-23,
        0x1.05f43cb7ea33cp-22, -0x1.083f05fce0caap-22, 0x1.8f73d19481c2cp-23,
        -0x1.16cdaa7a03069p-24, -0x1.117533cc16083p-24, 0x1.91b634b1d9b38p-24,
        -0x1.4a8301d491dffp-26, -0x1.e7ad9dc5a067fp-26, 0x1.626b6b1e2b614p-27,
        0x1.8130a551d8508p-29);
  return horner(
      x - 0x1.54p+2, -0x1.9a3b3818e147bp-8, 0x1.49d46ee139b27p-8,
      -0x1.f32c5544c8883p-10, 0x1.c423087002d2bp-12, -0x1.defda0236c21dp-15,
      0x1.69faf714a941fp-20, 0x1.7ebf7f3bce31fp-20, -0x1.cb7b6dd46c815p-22,
      0x1.4bf25919cf46p-24, -0x1.54b7958589793p-27, 0x1.ac4ace52e3b15p-31,
      0x1.ba94f075e4b59p-36, -0x1.ad45205bcfdd1p-36, 0x1.97b9dd6acd152p-38,
      -0x1.02700b108aa4dp-40, 0x1.7297500d2be97p-44);
}

// (1 / gamma(1 + x) - 1 - euler_gamma x) / x^2
HELPER float reciprocal_gamma_tail(float x) {
  return horner(x, -0x1.4fcf3ep-1f, -0x1.5815f4p-5f, 0x1.5510dep-3f,
                -0x1.59a9ccp-5f, -0x1.3a53ep-7f, 0x1.d60636p-8f,
                -0x1.4779bep-10f);
}
HELPER double reciprocal_gamma_tail(double x) {
  return horner(
      x, -0x1.4fcf4026afa2fp-1, -0x1.5815e8fa270cdp-5, 0x1.5512320b4430cp-3,
      -0x1.59af103c3195dp-5, -0x1.3b4af2852ada4p-7, 0x1.d919c5269c7dp-8,
      -0x1.3171125c779a4p-10, -0x1.c364ff19f787ep-13, 0x1.0c8a537f8a63p-13,
      -0x1.51cd47683eff8p-16, -0x1.4f56144c9354ep-20, 0x1.2f7b1d9cb4eccp-20,
      -0x1.bc511e4fe1b44p-23, 0x1.a9f028c70ef13p-27);
}

// r (log(gamma(r)) - (r - 1/2) log(r) + r - log(2 pi) / 2), where x = r^-2
HELPER float stirling_tail(float x) {
  return horner(x, 0x1.55554ep-4f, -0x1.6acc94p-9f);
}
HELPER double stirling_tail(double x) {
  return horner(x, 0x1.55555555554cfp-4, -0x1.6c16c163d97e8p-9,
                0x1.a019b905dbb9bp-11, -0x1.37d200f527dap-11,
                0x1.9f38cd80fbd65p-11);
}

} // namespace maths
