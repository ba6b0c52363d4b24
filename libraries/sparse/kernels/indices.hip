// What is done to arrays of indices, whatever the values' type.
#include "sparse.h"

namespace maths {
namespace {

// src/indices.rs has its twin.
constexpr Index kChunk = 256, kDigits = 256;

// to = from + shift, where a null `from` counts up from zero.
KERNEL shift_all(Indices to, Indices from, Index shift, Index count) {
  if (const Index i = thread_number(); i < count)
    to.set(i, (from.data ? from[i] : i) + shift);
}

KERNEL find_rows(Indices to, Sparse matrix) {
  if (const Index entry = thread_number(); entry < matrix.count)
    to.set(entry, matrix.row(entry) + matrix.base);
}

// The offsets of a matrix whose row indices rise in its order.
KERNEL find_offsets(Indices to, Sparse matrix) {
  const Index row = thread_number();
  const auto is_reached = [&](Index place) {
    return matrix.row_indices[matrix.entry(place)] - matrix.base >= row;
  };
  if (row <= matrix.rows)
    to.set(row, Sparse::first_where(0, matrix.count, is_reached) + matrix.base);
}

template <class Word>
__device__ void move(void *to, Index at, const void *from, Index of) {
  static_cast<Word *>(to)[at] = static_cast<const Word *>(from)[of];
}

// Gathers elements of any size from their places, or scatters them there.
KERNEL permute(void *to, const void *from, Index bytes, Indices places,
               Index base, Index scatters, Index count) {
  const Index i = thread_number();
  if (i >= count)
    return;
  const Index at = scatters ? places[i] - base : i,
              of = scatters ? i : places[i] - base;
  if (bytes == 1)
    move<uint8_t>(to, at, from, of);
  else if (bytes == 2)
    move<uint16_t>(to, at, from, of);
  else if (bytes == 4)
    move<uint32_t>(to, at, from, of);
  else
    for (Index word = 0; word < bytes / 8; ++word)
      move<uint64_t>(to, at * (bytes / 8) + word, from,
                     of * (bytes / 8) + word);
}

// A thread sums a chunk of `each` numbers into `totals`. Once those are running
// sums, it makes each of its numbers the sum of those before it, plus `base`.
KERNEL sum_chunks(Indices numbers, Index count, Index each, int64_t *totals,
                  Index is_second, Index base) {
  const Index chunk = thread_number(), end = lesser(count, (chunk + 1) * each);
  if (chunk * each >= count)
    return;
  Index sum = is_second && totals ? totals[chunk] : 0;
  for (Index i = chunk * each; i < end; ++i) {
    const Index number = numbers[i];
    if (is_second)
      numbers.set(i, sum + base);
    sum += number;
  }
  if (!is_second)
    totals[chunk] = sum;
}

// One digit of a stable radix sort. A thread counts its chunk's digits. Once
// the counts are running sums, it deals the chunk's entries out to `to`.
KERNEL sort_digit(Indices to, Indices from, Indices keys, Index base,
                  Index shift, Indices counts, Index count) {
  const Index chunk = thread_number(), chunks = (count + kChunk - 1) / kChunk;
  for (Index i = chunk * kChunk; i < lesser(count, (chunk + 1) * kChunk); ++i) {
    const Index entry = from.data ? from[i] : i;
    const Index counter =
        ((keys[entry] - base) >> shift & (kDigits - 1)) * chunks + chunk;
    const Index place = counts[counter];
    counts.set(counter, place + 1);
    if (to.data)
      to.set(place, entry);
  }
}

} // namespace

EXPORT(sparse_shift, shift_all)
EXPORT(sparse_find_rows, find_rows)
EXPORT(sparse_find_offsets, find_offsets)
EXPORT(sparse_permute, permute)
EXPORT(sparse_sum_chunks, sum_chunks)
EXPORT(sparse_sort_digit, sort_digit)

} // namespace maths
