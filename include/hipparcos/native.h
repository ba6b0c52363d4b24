// Operations with a portable body in the device library, which a target that
// has an instruction for one replaces. Stored programs call them, so their
// meaning never changes.
#pragma once
#pragma GCC system_header

#include "primitives.h"

#ifdef __cplusplus
extern "C" {
#endif
// The lanes of the mask that gave the same value as this one.
__HIPPARCOS_MEETS unsigned __hipparcos_native_match_any(unsigned __mask,
                                                        unsigned __value);

// Each combines the values of the lanes of the mask that take part.
__HIPPARCOS_MEETS unsigned __hipparcos_native_reduce_add(unsigned __mask,
                                                         unsigned __value);
__HIPPARCOS_MEETS int __hipparcos_native_reduce_min(unsigned __mask,
                                                    int __value);
__HIPPARCOS_MEETS int __hipparcos_native_reduce_max(unsigned __mask,
                                                    int __value);
__HIPPARCOS_MEETS unsigned __hipparcos_native_reduce_umin(unsigned __mask,
                                                          unsigned __value);
__HIPPARCOS_MEETS unsigned __hipparcos_native_reduce_umax(unsigned __mask,
                                                          unsigned __value);
__HIPPARCOS_MEETS unsigned __hipparcos_native_reduce_and(unsigned __mask,
                                                         unsigned __value);
__HIPPARCOS_MEETS unsigned __hipparcos_native_reduce_or(unsigned __mask,
                                                        unsigned __value);
__HIPPARCOS_MEETS unsigned __hipparcos_native_reduce_xor(unsigned __mask,
                                                         unsigned __value);

// The sum of `__c` and the products of the four bytes of `__a` and `__b`.
__HIPPARCOS_PURE int __hipparcos_native_dp4a(int __a, int __b, int __c);
__HIPPARCOS_PURE unsigned __hipparcos_native_udp4a(unsigned __a, unsigned __b,
                                                   unsigned __c);

// Byte i of the result is the byte of `__high:__low` that the low three bits of
// nibble i of `__selector` name. The fourth bit of each nibble is zero.
__HIPPARCOS_PURE unsigned __hipparcos_native_byte_perm(unsigned __low,
                                                       unsigned __high,
                                                       unsigned __selector);

// On the bits of bfloat16 numbers. Each rounds once, to nearest, and gives
// 0x7fff for a NaN.
__HIPPARCOS_PURE unsigned short __hipparcos_native_bfloat_round(float __value);
__HIPPARCOS_PURE unsigned short
__hipparcos_native_bfloat_add(unsigned short __a, unsigned short __b);
__HIPPARCOS_PURE unsigned short
__hipparcos_native_bfloat_sub(unsigned short __a, unsigned short __b);
__HIPPARCOS_PURE unsigned short
__hipparcos_native_bfloat_mul(unsigned short __a, unsigned short __b);
__HIPPARCOS_PURE unsigned short
__hipparcos_native_bfloat_fma(unsigned short __a, unsigned short __b,
                              unsigned short __c);

// Warp-wide products of a 16-row tile `__a` and an 8-column tile `__b`, added
// to `__c`. The lanes hold the elements as for PTX's mma.sync with the layouts
// .row.col and the shape m16n8k16, or m16n8k8 for tf32.
typedef unsigned __hipparcos_words2 __attribute__((ext_vector_type(2)));
typedef unsigned __hipparcos_words4 __attribute__((ext_vector_type(4)));
typedef int __hipparcos_ints4 __attribute__((ext_vector_type(4)));
typedef float __hipparcos_floats4 __attribute__((ext_vector_type(4)));
typedef double __hipparcos_doubles2 __attribute__((ext_vector_type(2)));
__HIPPARCOS_MEETS __hipparcos_floats4 __hipparcos_native_mma_f16(
    __hipparcos_words4 __a, __hipparcos_words2 __b, __hipparcos_floats4 __c);
__HIPPARCOS_MEETS __hipparcos_floats4 __hipparcos_native_mma_bf16(
    __hipparcos_words4 __a, __hipparcos_words2 __b, __hipparcos_floats4 __c);
__HIPPARCOS_MEETS __hipparcos_floats4 __hipparcos_native_mma_tf32(
    __hipparcos_words4 __a, __hipparcos_words2 __b, __hipparcos_floats4 __c);
__HIPPARCOS_MEETS __hipparcos_ints4 __hipparcos_native_mma_s8(
    __hipparcos_words2 __a, unsigned __b, __hipparcos_ints4 __c);
__HIPPARCOS_MEETS __hipparcos_ints4 __hipparcos_native_mma_u8(
    __hipparcos_words2 __a, unsigned __b, __hipparcos_ints4 __c);
// The shape m8n8k4.
__HIPPARCOS_MEETS __hipparcos_doubles2
__hipparcos_native_mma_f64(double __a, double __b, __hipparcos_doubles2 __c);

// PTX's ldmatrix: a word for each lane from each of `__count` matrices of 8 by
// 8 16-bit numbers in shared memory. Eight lanes give each matrix's rows. The
// count is 1, 2 or 4.
__HIPPARCOS_MEETS __hipparcos_words4 __hipparcos_native_load_matrices(
    const void *__own_row, unsigned __count, unsigned __transposed);
// PTX's movmatrix: this lane's word of the transpose of such a matrix.
__HIPPARCOS_MEETS unsigned __hipparcos_native_transpose(unsigned __own);
// Whether these two and the reductions are instructions of the device.
__HIPPARCOS_PURE unsigned __hipparcos_native_has_warp_instructions(void);
#ifdef __cplusplus
}
#endif
