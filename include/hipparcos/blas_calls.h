// The calls that hipBLAS and cuBLAS share. The including header defines
// __HIPPARCOS_BLAS(name) to add its prefix, and the types that differ.
#define __B __HIPPARCOS_BLAS
#define __STATUS __B(Status_t)
#define __HANDLE __B(Handle_t) handle
#define __OPERATION __B(Operation_t)

#define __HIPPARCOS_VECTORS(S, s, T, wide, Index)                              \
  __STATUS __B(I##s##amax##wide)(__HANDLE, Index n, const T *x, Index incx,    \
                                 Index *result);                               \
  __STATUS __B(I##s##amin##wide)(__HANDLE, Index n, const T *x, Index incx,    \
                                 Index *result);                               \
  __STATUS __B(S##asum##wide)(__HANDLE, Index n, const T *x, Index incx,       \
                              T *result);                                      \
  __STATUS __B(S##nrm2##wide)(__HANDLE, Index n, const T *x, Index incx,       \
                              T *result);                                      \
  __STATUS __B(S##dot##wide)(__HANDLE, Index n, const T *x, Index incx,        \
                             const T *y, Index incy, T *result);               \
  __STATUS __B(S##axpy##wide)(__HANDLE, Index n, const T *alpha, const T *x,   \
                              Index incx, T *y, Index incy);                   \
  __STATUS __B(S##copy##wide)(__HANDLE, Index n, const T *x, Index incx, T *y, \
                              Index incy);                                     \
  __STATUS __B(S##swap##wide)(__HANDLE, Index n, T * x, Index incx, T * y,     \
                              Index incy);                                     \
  __STATUS __B(S##scal##wide)(__HANDLE, Index n, const T *alpha, T *x,         \
                              Index incx);                                     \
  __STATUS __B(S##rot##wide)(__HANDLE, Index n, T * x, Index incx, T * y,      \
                             Index incy, const T *cosine, const T *sine);      \
  __STATUS __B(S##rotm##wide)(__HANDLE, Index n, T * x, Index incx, T * y,     \
                              Index incy, const T *parameters);                \
  __STATUS __B(S##gemv##wide)(__HANDLE, __OPERATION trans, Index m, Index n,   \
                              const T *alpha, const T *A, Index lda,           \
                              const T *x, Index incx, const T *beta, T *y,     \
                              Index incy);                                     \
  __STATUS __B(S##geam##wide)(                                                 \
      __HANDLE, __OPERATION transa, __OPERATION transb, Index m, Index n,      \
      const T *alpha, const T *A, Index lda, const T *beta, const T *B,        \
      Index ldb, T *C, Index ldc);

#define __HIPPARCOS_PRODUCTS(S, T, wide, Index)                                \
  __STATUS __B(S##gemm##wide)(                                                 \
      __HANDLE, __OPERATION transa, __OPERATION transb, Index m, Index n,      \
      Index k, const T *alpha, const T *A, Index lda, const T *B, Index ldb,   \
      const T *beta, T *C, Index ldc);                                         \
  __STATUS __B(S##gemmBatched##wide)(                                          \
      __HANDLE, __OPERATION transa, __OPERATION transb, Index m, Index n,      \
      Index k, const T *alpha, const T *const A[], Index lda,                  \
      const T *const B[], Index ldb, const T *beta, T *const C[], Index ldc,   \
      Index count);                                                            \
  __STATUS __B(S##gemmStridedBatched##wide)(                                   \
      __HANDLE, __OPERATION transa, __OPERATION transb, Index m, Index n,      \
      Index k, const T *alpha, const T *A, Index lda, long long strideA,       \
      const T *B, Index ldb, long long strideB, const T *beta, T *C,           \
      Index ldc, long long strideC, Index count);

#define __HIPPARCOS_ALL_TYPES(wide, Index)                                     \
  __HIPPARCOS_VECTORS(S, s, float, wide, Index)                                \
  __HIPPARCOS_VECTORS(D, d, double, wide, Index)                               \
  __HIPPARCOS_PRODUCTS(S, float, wide, Index)                                  \
  __HIPPARCOS_PRODUCTS(D, double, wide, Index)                                 \
  __HIPPARCOS_PRODUCTS(H, __HIPPARCOS_BLAS_HALF, wide, Index)                  \
  __STATUS __B(DotEx##wide)(                                                   \
      __HANDLE, Index n, const void *x, __HIPPARCOS_BLAS_TYPE xType,           \
      Index incx, const void *y, __HIPPARCOS_BLAS_TYPE yType, Index incy,      \
      void *result, __HIPPARCOS_BLAS_TYPE resultType,                          \
      __HIPPARCOS_BLAS_TYPE executionType);

__HIPPARCOS_BEGIN_C

__STATUS __B(Create)(__B(Handle_t) * handle);
__STATUS __B(Destroy)(__HANDLE);
__STATUS __B(SetStream)(__HANDLE, __HIPPARCOS_BLAS_STREAM stream);
__STATUS __B(GetStream)(__HANDLE, __HIPPARCOS_BLAS_STREAM *stream);
__STATUS __B(SetPointerMode)(__HANDLE, __B(PointerMode_t) mode);
__STATUS __B(GetPointerMode)(__HANDLE, __B(PointerMode_t) * mode);
// No routine needs the workspace.
__STATUS __B(SetWorkspace)(__HANDLE, void *workspace, size_t bytes);
// Every mode computes in the full precision of the type.
__STATUS __B(SetMathMode)(__HANDLE, __B(Math_t) mode);
__STATUS __B(GetMathMode)(__HANDLE, __B(Math_t) * mode);

__STATUS __B(SetVector)(int n, int size, const void *x, int incx, void *y,
                        int incy);
__STATUS __B(GetVector)(int n, int size, const void *x, int incx, void *y,
                        int incy);
__STATUS __B(SetMatrix)(int rows, int columns, int size, const void *A, int lda,
                        void *B, int ldb);
__STATUS __B(GetMatrix)(int rows, int columns, int size, const void *A, int lda,
                        void *B, int ldb);

__HIPPARCOS_ALL_TYPES(, int)
__HIPPARCOS_ALL_TYPES(_64, int64_t)

__STATUS __B(Srotg)(__HANDLE, float *a, float *b, float *c, float *s);
__STATUS __B(Drotg)(__HANDLE, double *a, double *b, double *c, double *s);
__STATUS __B(Srotmg)(__HANDLE, float *d1, float *d2, float *x1, const float *y1,
                     float *parameters);
__STATUS __B(Drotmg)(__HANDLE, double *d1, double *d2, double *x1,
                     const double *y1, double *parameters);

#define __HIPPARCOS_SOLVES(S, T)                                               \
  __STATUS __B(S##trsm)(__HANDLE, __B(SideMode_t) side, __B(FillMode_t) uplo,  \
                        __OPERATION trans, __B(DiagType_t) diag, int m, int n, \
                        const T *alpha, const T *A, int lda, T *B, int ldb);   \
  __STATUS __B(S##trsmBatched)(                                                \
      __HANDLE, __B(SideMode_t) side, __B(FillMode_t) uplo, __OPERATION trans, \
      __B(DiagType_t) diag, int m, int n, const T *alpha, const T *const A[],  \
      int lda, T *const B[], int ldb, int count);
__HIPPARCOS_SOLVES(S, float)
__HIPPARCOS_SOLVES(D, double)

__STATUS __B(GemmEx)(__HANDLE, __OPERATION transa, __OPERATION transb, int m,
                     int n, int k, const void *alpha, const void *A,
                     __HIPPARCOS_BLAS_TYPE aType, int lda, const void *B,
                     __HIPPARCOS_BLAS_TYPE bType, int ldb, const void *beta,
                     void *C, __HIPPARCOS_BLAS_TYPE cType, int ldc,
                     __B(ComputeType_t) computeType, __B(GemmAlgo_t) algorithm);
__STATUS __B(GemmBatchedEx)(
    __HANDLE, __OPERATION transa, __OPERATION transb, int m, int n, int k,
    const void *alpha, const void *const A[], __HIPPARCOS_BLAS_TYPE aType,
    int lda, const void *const B[], __HIPPARCOS_BLAS_TYPE bType, int ldb,
    const void *beta, void *const C[], __HIPPARCOS_BLAS_TYPE cType, int ldc,
    int count, __B(ComputeType_t) computeType, __B(GemmAlgo_t) algorithm);
__STATUS __B(GemmStridedBatchedEx)(
    __HANDLE, __OPERATION transa, __OPERATION transb, int m, int n, int k,
    const void *alpha, const void *A, __HIPPARCOS_BLAS_TYPE aType, int lda,
    long long strideA, const void *B, __HIPPARCOS_BLAS_TYPE bType, int ldb,
    long long strideB, const void *beta, void *C, __HIPPARCOS_BLAS_TYPE cType,
    int ldc, long long strideC, int count, __B(ComputeType_t) computeType,
    __B(GemmAlgo_t) algorithm);

__HIPPARCOS_END_C

#undef __HIPPARCOS_ALL_TYPES
#undef __HIPPARCOS_PRODUCTS
#undef __HIPPARCOS_SOLVES
#undef __HIPPARCOS_VECTORS
#undef __OPERATION
#undef __HANDLE
#undef __STATUS
#undef __B
