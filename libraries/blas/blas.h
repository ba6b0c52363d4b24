// The routines behind hipBLAS and cuBLAS, free of either's names.
#pragma once
#include <cstdint>

namespace blas {

enum class Status {
  Success,
  NotInitialized,
  AllocationFailed,
  InvalidValue,
  MappingError,
  ExecutionFailed,
  NotSupported
};
enum class Operation { Plain, Transposed, Invalid };
enum class Type { Half, BFloat, Float, Double, Int8, Int32, Other };

struct Handle {
  void *stream = nullptr;
  // Scalars, given and returned, are in device memory.
  bool on_device = false;
  int math_mode = 0;
};

Status create(uintptr_t *name);
// Null if no handle has this name.
Handle *find(uintptr_t name);
void destroy(uintptr_t name);
Status set_stream(Handle &, void *stream);

// Whether so many elements, so far apart, could lie in any machine's memory.
inline bool is_addressable(int64_t count, int64_t step) {
  return count <= 1 ||
         (count < 1e15 && (count - 1) * __builtin_fabs(double(step)) < 1e15);
}
Status copy_rows(void *to, int64_t to_pitch, const void *from,
                 int64_t from_pitch, int64_t bytes, int64_t rows);

template <class T> struct Vector {
  T *data;
  int64_t step;
};

template <class T> struct Vectors {
  using In = Vector<const T>;
  using Out = Vector<T>;
  // The index, from one, is stored in `bytes` bytes.
  static Status extreme(Handle &, int64_t n, In x, bool largest, void *index,
                        int bytes);
  static Status asum(Handle &, int64_t n, In x, T *result);
  static Status nrm2(Handle &, int64_t n, In x, T *result);
  static Status dot(Handle &, int64_t n, In x, In y, T *result);
  static Status axpy(Handle &, int64_t n, const T *alpha, In x, Out y);
  static Status copy(Handle &, int64_t n, In x, Out y);
  static Status swap(Handle &, int64_t n, Out x, Out y);
  static Status scal(Handle &, int64_t n, const T *alpha, Out x);
  static Status rot(Handle &, int64_t n, Out x, Out y, const T *cosine,
                    const T *sine);
  static Status rotm(Handle &, int64_t n, Out x, Out y, const T *parameters);
  static Status rotg(Handle &, T *a, T *b, T *cosine, T *sine);
  static Status rotmg(Handle &, T *d1, T *d2, T *x1, const T *y1,
                      T *parameters);
};

Status dot(Handle &, int64_t n, Type type, Vector<const void> x,
           Vector<const void> y, void *result);

// One matrix, several at even distances, or an array of pointers to several.
struct Matrices {
  const void *data;
  int64_t pitch;
  Operation operation = Operation::Plain;
  int64_t distance = 0;
  bool listed = false;
};

// C = alpha A B + beta C, where A has m rows and k columns.
struct Product {
  Type inputs, output, scalars;
  int64_t m, n, k;
  const void *alpha, *beta;
  Matrices a, b, c;
  int64_t count = 1;
};

Status gemm(Handle &, const Product &);

// Replaces B, of m rows and n columns, by the X for which A X or X A is alpha
// B.
struct TriangularSystem {
  bool on_left, upper, unit_diagonal;
  int64_t m, n;
  Matrices a, b;
  int64_t count = 1;
};

template <class T>
Status trsm(Handle &, const TriangularSystem &, const T *alpha);

template <class T> struct Level2 {
  static Status gemv(Handle &, int64_t m, int64_t n, const T *alpha, Matrices a,
                     Vector<const T> x, const T *beta, Vector<T> y);
  static Status geam(Handle &, int64_t m, int64_t n, const T *alpha, Matrices a,
                     const T *beta, Matrices b, Matrices c);
};

} // namespace blas
