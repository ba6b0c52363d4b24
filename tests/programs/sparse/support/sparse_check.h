// What the tests of cuSPARSE share: seeded sparse matrices, in any format.
#pragma once
#include "maths_check.h"
#include <cusparse.h>
#include <memory>

#define SPARSE(name) TYPED(cusparse, name)

inline cusparseHandle_t handle;
inline cudaStream_t stream;
inline void *buffer;
constexpr size_t kBufferBytes = 1 << 22;

inline void start() {
  OK(cusparseCreate(&handle));
  OK(cusparseSetStream(handle, stream = new_stream()));
  CHECK(cudaMalloc(&buffer, 4 * kBufferBytes));
}

inline void finish() {
  OK(cusparseDestroy(handle));
  std::puts("ok");
}

// The conjugate transpose is only for complex types.
template <class T> cusparseOperation_t random_operation() {
  return cusparseOperation_t(random_below(2 + kIsComplex<T>));
}

// About one element in `rarity` is not zero, and some rows are empty.
template <class T> Plain random_sparse(int rows, int columns, int rarity = 4) {
  return {rows, columns, [&](int i, int) {
            return i % 7 == 3 || random_below(rarity) ? 0 : random_number<T>();
          }};
}

enum Format { kCsr, kCsc, kCoo };

template <class T, class Index = int> struct Sparse {
  const Format format;
  const int rows, columns, base;
  int count;
  std::unique_ptr<Array<Index>> offsets, majors, minors;
  std::unique_ptr<Array<T>> values;
  cusparseSpMatDescr_t described;
  cusparseMatDescr_t properties;

  explicit Sparse(const Plain &plain, Format format = kCsr,
                  int base = random_below(2))
      : format(format), rows(plain.rows), columns(plain.columns), base(base) {
    const Plain stored = plain.after(format == kCsc);
    std::vector<Wide> starts(1, base), outer, inner, numbers;
    for (int i = 0; i < stored.rows;
         starts.push_back(numbers.size() + base), ++i)
      for (int j = 0; j < stored.columns; ++j)
        if (stored(i, j) != 0.0)
          outer.push_back(i + base), inner.push_back(j + base),
              numbers.push_back(stored(i, j));
    count = numbers.size();
    offsets.reset(new Array<Index>(starts)),
        majors.reset(new Array<Index>(outer));
    minors.reset(new Array<Index>(inner)), values.reset(new Array<T>(numbers));
    const auto width =
        sizeof(Index) == 4 ? CUSPARSE_INDEX_32I : CUSPARSE_INDEX_64I;
    const auto first = cusparseIndexBase_t(base);
    if (format == kCoo)
      OK(cusparseCreateCoo(&described, rows, columns, count, majors->device,
                           minors->device, values->device, width, first,
                           kDataType<T>));
    else
      OK((format == kCsr ? cusparseCreateCsr : cusparseCreateCsc)(
          &described, rows, columns, count, offsets->device, minors->device,
          values->device, width, width, first, kDataType<T>));
    OK(cusparseCreateMatDescr(&properties));
    OK(cusparseSetMatIndexBase(properties, first));
  }
  ~Sparse() {
    OK(cusparseDestroySpMat(described));
    OK(cusparseDestroyMatDescr(properties));
  }
  operator cusparseSpMatDescr_t() const { return described; }

  // What the device has now, in the pattern that the host has.
  Plain read() {
    const auto numbers = values->read();
    Plain stored = Plain(rows, columns).after(format == kCsc);
    for (int i = 0; i < count; ++i)
      stored(int((*majors)[i].real()) - base, int((*minors)[i].real()) - base) =
          numbers[i];
    return stored.after(format == kCsc);
  }

  // Spoils the device's arrays, which a call must then restore.
  void spoil() {
    CHECK(cudaMemset((format == kCoo ? majors : offsets)->device, 1,
                     (format == kCoo ? majors : offsets)->host.size() *
                         sizeof(Index)));
    CHECK(cudaMemset(minors->device, 1, count * sizeof(Index)));
    CHECK(cudaMemset(values->device, 0, count * sizeof(T)));
    CHECK(cudaDeviceSynchronize());
  }
  void expect_whole() {
    EXPECT_SAME(*offsets, 0);
    EXPECT_SAME(*majors, 0);
    EXPECT_SAME(*minors, 0);
    EXPECT_SAME(*values, 0);
  }
};

template <class T> struct Vector : Strided<T> {
  cusparseDnVecDescr_t described;

  explicit Vector(int length) : Strided<T>(length, 1) {
    OK(cusparseCreateDnVec(&described, length, this->device, kDataType<T>));
  }
  ~Vector() { OK(cusparseDestroyDnVec(described)); }
};

// Stored by rows, it is the transpose of `stored`.
template <class T> struct Dense {
  const bool by_rows;
  Matrices<T> stored;
  cusparseDnMatDescr_t described;

  Dense(int rows, int columns, bool by_rows = random_below(2))
      : by_rows(by_rows),
        stored(by_rows ? columns : rows, by_rows ? rows : columns) {
    OK(cusparseCreateDnMat(&described, rows, columns, stored.pitch,
                           stored.device, kDataType<T>,
                           by_rows ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL));
  }
  ~Dense() { OK(cusparseDestroyDnMat(described)); }
  Plain plain() { return stored.plain().after(by_rows); }
  void blend(const Plain &given, Wide alpha = 1, Wide beta = 0) {
    stored.blend(given.after(by_rows), alpha, beta);
  }
};
