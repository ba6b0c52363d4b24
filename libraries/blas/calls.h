// Defines the calls of blas_calls.h. The including file defines NAME and
// CONSTANT to add its prefixes, DATA to name a data type, `Stream`,
// `DataType` and `Half`, and `older_type` for types under other names.
#pragma once
#include "blas.h"

using blas::Level2;
using blas::Matrices;
using blas::Type;
using blas::Vectors;
using Status = NAME(Status_t);
using Handle = NAME(Handle_t);
using Operation = NAME(Operation_t);
using Compute = NAME(ComputeType_t);

static Status status(blas::Status ours) {
  const Status theirs[] = {
      CONSTANT(STATUS_SUCCESS),       CONSTANT(STATUS_NOT_INITIALIZED),
      CONSTANT(STATUS_ALLOC_FAILED),  CONSTANT(STATUS_INVALID_VALUE),
      CONSTANT(STATUS_MAPPING_ERROR), CONSTANT(STATUS_EXECUTION_FAILED),
      CONSTANT(STATUS_NOT_SUPPORTED)};
  return theirs[int(ours)];
}

template <class Body> static Status with(Handle handle, Body body) {
  blas::Handle *found = blas::find(uintptr_t(handle));
  return status(found ? body(*found) : blas::Status::NotInitialized);
}

template <class To, class From> static blas::Status put(To *to, From value) {
  if (!to)
    return blas::Status::InvalidValue;
  *to = To(value);
  return blas::Status::Success;
}

static Matrices matrices(const void *data, int64_t pitch,
                         Operation operation = CONSTANT(OP_N),
                         int64_t distance = 0, bool listed = false) {
  const bool transposed =
      operation == CONSTANT(OP_T) || operation == CONSTANT(OP_C);
  const auto other = operation == CONSTANT(OP_N) ? blas::Operation::Plain
                                                 : blas::Operation::Invalid;
  return {data, pitch, transposed ? blas::Operation::Transposed : other,
          distance, listed};
}

static Type type(DataType given) {
  const DataType known[] = {DATA(16F), DATA(16BF), DATA(32F),
                            DATA(64F), DATA(8I),   DATA(32I)};
  int index = 0;
  while (index < int(Type::Other) && known[index] != given)
    ++index;
  return index < int(Type::Other) ? Type(index) : older_type(given);
}

static Type type(Compute given) {
  switch (given) {
  case CONSTANT(COMPUTE_16F):
  case CONSTANT(COMPUTE_16F_PEDANTIC):
    return Type::Half;
  case CONSTANT(COMPUTE_32F):
  case CONSTANT(COMPUTE_32F_PEDANTIC):
  case CONSTANT(COMPUTE_32F_FAST_16F):
  case CONSTANT(COMPUTE_32F_FAST_16BF):
  case CONSTANT(COMPUTE_32F_FAST_TF32):
    return Type::Float;
  case CONSTANT(COMPUTE_64F):
  case CONSTANT(COMPUTE_64F_PEDANTIC):
    return Type::Double;
  case CONSTANT(COMPUTE_32I):
  case CONSTANT(COMPUTE_32I_PEDANTIC):
    return Type::Int32;
  default:
    return older_type(given);
  }
}

static Type common(DataType a, DataType b) {
  return type(a) == type(b) ? type(a) : Type::Other;
}

// The body of a call, in which `h` is the handle.
#define RUN(...)                                                               \
  return with(handle, [&](blas::Handle &h) { return __VA_ARGS__; })

Status NAME(Create)(Handle *handle) {
  return status(blas::create(reinterpret_cast<uintptr_t *>(handle)));
}
Status NAME(Destroy)(Handle handle) {
  RUN((void)h, blas::destroy(uintptr_t(handle)), blas::Status::Success);
}
Status NAME(SetStream)(Handle handle, Stream stream) {
  RUN(blas::set_stream(h, stream));
}
Status NAME(GetStream)(Handle handle, Stream *stream) {
  RUN(put(stream, h.stream));
}
Status NAME(SetPointerMode)(Handle handle, NAME(PointerMode_t) mode) {
  RUN(unsigned(mode) > 1 ? blas::Status::InvalidValue
                         : put(&h.on_device, mode));
}
Status NAME(GetPointerMode)(Handle handle, NAME(PointerMode_t) * mode) {
  RUN(put(mode, h.on_device));
}
Status NAME(SetWorkspace)(Handle handle, void *, size_t) {
  RUN((void)h, blas::Status::Success);
}
Status NAME(SetMathMode)(Handle handle, NAME(Math_t) mode) {
  RUN(put(&h.math_mode, mode));
}
Status NAME(GetMathMode)(Handle handle, NAME(Math_t) * mode) {
  RUN(put(mode, h.math_mode));
}

#define COPIES(Direction)                                                      \
  Status NAME(Direction##Matrix)(int rows, int columns, int size,              \
                                 const void *A, int lda, void *B, int ldb) {   \
    const int64_t bytes = size;                                                \
    return status(size <= 0 ? blas::Status::InvalidValue                       \
                            : blas::copy_rows(B, ldb * bytes, A, lda * bytes,  \
                                              rows * bytes, columns));         \
  }                                                                            \
  Status NAME(Direction##Vector)(int n, int size, const void *x, int incx,     \
                                 void *y, int incy) {                          \
    return NAME(Direction##Matrix)(1, n, size, x, incx, y, incy);              \
  }
COPIES(Set)
COPIES(Get)

#define VECTORS(S, s, T, wide, Index)                                          \
  Status NAME(I##s##amax##wide)(Handle handle, Index n, const T *x,            \
                                Index incx, Index *result) {                   \
    RUN(Vectors<T>::extreme(h, n, {x, incx}, true, result, sizeof(Index)));    \
  }                                                                            \
  Status NAME(I##s##amin##wide)(Handle handle, Index n, const T *x,            \
                                Index incx, Index *result) {                   \
    RUN(Vectors<T>::extreme(h, n, {x, incx}, false, result, sizeof(Index)));   \
  }                                                                            \
  Status NAME(S##asum##wide)(Handle handle, Index n, const T *x, Index incx,   \
                             T *result) {                                      \
    RUN(Vectors<T>::asum(h, n, {x, incx}, result));                            \
  }                                                                            \
  Status NAME(S##nrm2##wide)(Handle handle, Index n, const T *x, Index incx,   \
                             T *result) {                                      \
    RUN(Vectors<T>::nrm2(h, n, {x, incx}, result));                            \
  }                                                                            \
  Status NAME(S##dot##wide)(Handle handle, Index n, const T *x, Index incx,    \
                            const T *y, Index incy, T *result) {               \
    RUN(Vectors<T>::dot(h, n, {x, incx}, {y, incy}, result));                  \
  }                                                                            \
  Status NAME(S##axpy##wide)(Handle handle, Index n, const T *alpha,           \
                             const T *x, Index incx, T *y, Index incy) {       \
    RUN(Vectors<T>::axpy(h, n, alpha, {x, incx}, {y, incy}));                  \
  }                                                                            \
  Status NAME(S##copy##wide)(Handle handle, Index n, const T *x, Index incx,   \
                             T *y, Index incy) {                               \
    RUN(Vectors<T>::copy(h, n, {x, incx}, {y, incy}));                         \
  }                                                                            \
  Status NAME(S##swap##wide)(Handle handle, Index n, T * x, Index incx, T * y, \
                             Index incy) {                                     \
    RUN(Vectors<T>::swap(h, n, {x, incx}, {y, incy}));                         \
  }                                                                            \
  Status NAME(S##scal##wide)(Handle handle, Index n, const T *alpha, T *x,     \
                             Index incx) {                                     \
    RUN(Vectors<T>::scal(h, n, alpha, {x, incx}));                             \
  }                                                                            \
  Status NAME(S##rot##wide)(Handle handle, Index n, T * x, Index incx, T * y,  \
                            Index incy, const T *cosine, const T *sine) {      \
    RUN(Vectors<T>::rot(h, n, {x, incx}, {y, incy}, cosine, sine));            \
  }                                                                            \
  Status NAME(S##rotm##wide)(Handle handle, Index n, T * x, Index incx, T * y, \
                             Index incy, const T *parameters) {                \
    RUN(Vectors<T>::rotm(h, n, {x, incx}, {y, incy}, parameters));             \
  }                                                                            \
  Status NAME(S##gemv##wide)(Handle handle, Operation trans, Index m, Index n, \
                             const T *alpha, const T *A, Index lda,            \
                             const T *x, Index incx, const T *beta, T *y,      \
                             Index incy) {                                     \
    RUN(Level2<T>::gemv(h, m, n, alpha, matrices(A, lda, trans), {x, incx},    \
                        beta, {y, incy}));                                     \
  }                                                                            \
  Status NAME(S##geam##wide)(                                                  \
      Handle handle, Operation transa, Operation transb, Index m, Index n,     \
      const T *alpha, const T *A, Index lda, const T *beta, const T *B,        \
      Index ldb, T *C, Index ldc) {                                            \
    RUN(Level2<T>::geam(h, m, n, alpha, matrices(A, lda, transa), beta,        \
                        matrices(B, ldb, transb), matrices(C, ldc)));          \
  }

// The three ways in which the products give their matrices.
#define SINGLE(...)                                                            \
  RUN(blas::gemm(h,                                                            \
                 {__VA_ARGS__, m, n, k, alpha, beta, matrices(A, lda, transa), \
                  matrices(B, ldb, transb), matrices(C, ldc)}))
#define LISTED(...)                                                            \
  RUN(blas::gemm(h, {__VA_ARGS__, m, n, k, alpha, beta,                        \
                     matrices(A, lda, transa, 0, true),                        \
                     matrices(B, ldb, transb, 0, true),                        \
                     matrices(C, ldc, CONSTANT(OP_N), 0, true), count}))
#define SPACED(...)                                                            \
  RUN(blas::gemm(h, {__VA_ARGS__, m, n, k, alpha, beta,                        \
                     matrices(A, lda, transa, strideA),                        \
                     matrices(B, ldb, transb, strideB),                        \
                     matrices(C, ldc, CONSTANT(OP_N), strideC), count}))

#define PRODUCTS(S, T, kind, wide, Index)                                      \
  Status NAME(S##gemm##wide)(                                                  \
      Handle handle, Operation transa, Operation transb, Index m, Index n,     \
      Index k, const T *alpha, const T *A, Index lda, const T *B, Index ldb,   \
      const T *beta, T *C, Index ldc) {                                        \
    SINGLE(kind, kind, kind);                                                  \
  }                                                                            \
  Status NAME(S##gemmBatched##wide)(                                           \
      Handle handle, Operation transa, Operation transb, Index m, Index n,     \
      Index k, const T *alpha, const T *const A[], Index lda,                  \
      const T *const B[], Index ldb, const T *beta, T *const C[], Index ldc,   \
      Index count) {                                                           \
    LISTED(kind, kind, kind);                                                  \
  }                                                                            \
  Status NAME(S##gemmStridedBatched##wide)(                                    \
      Handle handle, Operation transa, Operation transb, Index m, Index n,     \
      Index k, const T *alpha, const T *A, Index lda, long long strideA,       \
      const T *B, Index ldb, long long strideB, const T *beta, T *C,           \
      Index ldc, long long strideC, Index count) {                             \
    SPACED(kind, kind, kind);                                                  \
  }

#define ALL_TYPES(wide, Index)                                                 \
  VECTORS(S, s, float, wide, Index)                                            \
  VECTORS(D, d, double, wide, Index)                                           \
  PRODUCTS(S, float, Type::Float, wide, Index)                                 \
  PRODUCTS(D, double, Type::Double, wide, Index)                               \
  PRODUCTS(H, Half, Type::Half, wide, Index)                                   \
  Status NAME(DotEx##wide)(Handle handle, Index n, const void *x,              \
                           DataType xType, Index incx, const void *y,          \
                           DataType yType, Index incy, void *result,           \
                           DataType resultType, DataType) {                    \
    RUN(blas::dot(h, n,                                                        \
                  xType == yType ? common(xType, resultType) : Type::Other,    \
                  {x, incx}, {y, incy}, result));                              \
  }
ALL_TYPES(, int)
ALL_TYPES(_64, int64_t)

#define ROTATIONS(S, T)                                                        \
  Status NAME(S##rotg)(Handle handle, T * a, T * b, T * c, T * s) {            \
    RUN(Vectors<T>::rotg(h, a, b, c, s));                                      \
  }                                                                            \
  Status NAME(S##rotmg)(Handle handle, T * d1, T * d2, T * x1, const T *y1,    \
                        T *parameters) {                                       \
    RUN(Vectors<T>::rotmg(h, d1, d2, x1, y1, parameters));                     \
  }
ROTATIONS(S, float)
ROTATIONS(D, double)

using Side = NAME(SideMode_t);
using Fill = NAME(FillMode_t);
using Diagonal = NAME(DiagType_t);

template <class T>
static blas::Status solve(blas::Handle &handle, Side side, Fill fill,
                          Diagonal diagonal, int m, int n, const T *alpha,
                          Matrices a, Matrices b, int count) {
  const bool on_left = side == CONSTANT(SIDE_LEFT),
             upper = fill == CONSTANT(FILL_MODE_UPPER),
             unit = diagonal == CONSTANT(DIAG_UNIT);
  if ((!on_left && side != CONSTANT(SIDE_RIGHT)) ||
      (!upper && fill != CONSTANT(FILL_MODE_LOWER)) ||
      (!unit && diagonal != CONSTANT(DIAG_NON_UNIT)))
    return blas::Status::InvalidValue;
  return blas::trsm(handle, {on_left, upper, unit, m, n, a, b, count}, alpha);
}

#define SOLVES(S, T)                                                           \
  Status NAME(S##trsm)(Handle handle, Side side, Fill uplo, Operation trans,   \
                       Diagonal diag, int m, int n, const T *alpha,            \
                       const T *A, int lda, T *B, int ldb) {                   \
    RUN(solve(h, side, uplo, diag, m, n, alpha, matrices(A, lda, trans),       \
              matrices(B, ldb), 1));                                           \
  }                                                                            \
  Status NAME(S##trsmBatched)(Handle handle, Side side, Fill uplo,             \
                              Operation trans, Diagonal diag, int m, int n,    \
                              const T *alpha, const T *const A[], int lda,     \
                              T *const B[], int ldb, int count) {              \
    RUN(solve(h, side, uplo, diag, m, n, alpha,                                \
              matrices(A, lda, trans, 0, true),                                \
              matrices(B, ldb, CONSTANT(OP_N), 0, true), count));              \
  }
SOLVES(S, float)
SOLVES(D, double)

Status NAME(GemmEx)(Handle handle, Operation transa, Operation transb, int m,
                    int n, int k, const void *alpha, const void *A,
                    DataType aType, int lda, const void *B, DataType bType,
                    int ldb, const void *beta, void *C, DataType cType, int ldc,
                    Compute compute, NAME(GemmAlgo_t)) {
  SINGLE(common(aType, bType), type(cType), type(compute));
}
Status NAME(GemmBatchedEx)(Handle handle, Operation transa, Operation transb,
                           int m, int n, int k, const void *alpha,
                           const void *const A[], DataType aType, int lda,
                           const void *const B[], DataType bType, int ldb,
                           const void *beta, void *const C[], DataType cType,
                           int ldc, int count, Compute compute,
                           NAME(GemmAlgo_t)) {
  LISTED(common(aType, bType), type(cType), type(compute));
}
Status NAME(GemmStridedBatchedEx)(
    Handle handle, Operation transa, Operation transb, int m, int n, int k,
    const void *alpha, const void *A, DataType aType, int lda,
    long long strideA, const void *B, DataType bType, int ldb,
    long long strideB, const void *beta, void *C, DataType cType, int ldc,
    long long strideC, int count, Compute compute, NAME(GemmAlgo_t)) {
  SPACED(common(aType, bType), type(cType), type(compute));
}

#define TEXT(name) #name
#define EXPANDED_TEXT(name) TEXT(name)
#define STATUS_NAME(name)                                                      \
  case CONSTANT(STATUS_##name):                                                \
    return EXPANDED_TEXT(CONSTANT(STATUS_##name));

static const char *status_name(Status status) {
  switch (status) {
    STATUS_NAME(SUCCESS)
    STATUS_NAME(NOT_INITIALIZED)
    STATUS_NAME(ALLOC_FAILED)
    STATUS_NAME(INVALID_VALUE)
    STATUS_NAME(ARCH_MISMATCH)
    STATUS_NAME(MAPPING_ERROR)
    STATUS_NAME(EXECUTION_FAILED)
    STATUS_NAME(INTERNAL_ERROR)
    STATUS_NAME(NOT_SUPPORTED)
  default:
    return "an unknown status";
  }
}
