// The cuBLASLt face, which describes a product in objects and has cuBLAS do it.
#include "names.h"
#include <climits>
#include <cstring>
#include <cublasLt.h>
#include <initializer_list>

namespace {

struct Product {
  cublasComputeType_t compute;
  cudaDataType_t scalars;
  int32_t operations[2] = {CUBLAS_OP_N, CUBLAS_OP_N};
  const void *scales[2] = {};
};

struct Layout {
  cudaDataType_t type;
  uint64_t rows, columns;
  int64_t pitch;
  int32_t order = CUBLASLT_ORDER_COL, count = 1;
  int64_t distance = 0;
};

struct Preference {
  uint64_t workspace_bytes = 0;
};

using Status = cublasStatus_t;
using ProductName = cublasLtMatmulDesc_t;
using LayoutName = cublasLtMatrixLayout_t;
using PreferenceName = cublasLtMatmulPreference_t;
constexpr Status kDone = CUBLAS_STATUS_SUCCESS,
                 kInvalid = CUBLAS_STATUS_INVALID_VALUE,
                 kUnsupported = CUBLAS_STATUS_NOT_SUPPORTED;

template <class T, class Name> Status create(Name *name, const T &value) {
  if (!name)
    return kInvalid;
  *name = Name(blas::Names<T>::add(value));
  return *name ? kDone : CUBLAS_STATUS_ALLOC_FAILED;
}

template <class T> T *find(const void *name) {
  return blas::Names<T>::find(uintptr_t(name));
}

template <class T> Status destroy(const void *name) {
  return !name || blas::Names<T>::remove(uintptr_t(name)) ? kDone : kInvalid;
}

template <class T> Status set(T &field, const void *value, size_t bytes) {
  if (!value || bytes != sizeof field)
    return kInvalid;
  std::memcpy(&field, value, bytes);
  return kDone;
}

// Zero for a type that no product gives.
size_t element_bytes(cudaDataType_t type) {
  switch (type) {
  case CUDA_R_16F:
  case CUDA_R_16BF:
    return 2;
  case CUDA_R_32F:
  case CUDA_R_32I:
    return 4;
  case CUDA_R_64F:
    return 8;
  default:
    return 0;
  }
}

cudaDataType_t scalar_type(cublasComputeType_t compute) {
  switch (compute) {
  case CUBLAS_COMPUTE_16F:
  case CUBLAS_COMPUTE_16F_PEDANTIC:
    return CUDA_R_16F;
  case CUBLAS_COMPUTE_64F:
  case CUBLAS_COMPUTE_64F_PEDANTIC:
    return CUDA_R_64F;
  case CUBLAS_COMPUTE_32I:
  case CUBLAS_COMPUTE_32I_PEDANTIC:
    return CUDA_R_32I;
  default:
    return CUDA_R_32F;
  }
}

bool is_live(cublasLtHandle_t handle) {
  cudaStream_t stream;
  return cublasGetStream(reinterpret_cast<cublasHandle_t>(handle), &stream) ==
         kDone;
}

bool is_by_rows(const Layout &layout) {
  return layout.order == CUBLASLT_ORDER_ROW;
}

Status check(const Product *product, const Layout *a, const Layout *b,
             const Layout *c, const Layout *d) {
  if (!product || !a || !b || !c || !d)
    return kInvalid;
  const auto side = [&](const Layout *layout, int factor, bool rows) {
    return (product->operations[factor] == CUBLAS_OP_N) == rows
               ? layout->rows
               : layout->columns;
  };
  if (side(a, 0, true) != d->rows || side(b, 1, false) != d->columns ||
      side(a, 0, false) != side(b, 1, true) || c->rows != d->rows ||
      c->columns != d->columns)
    return kInvalid;
  for (const int32_t operation : product->operations)
    if (operation < CUBLAS_OP_N || operation > CUBLAS_OP_C)
      return kInvalid;
  for (const Layout *layout : {a, b, c, d}) {
    if (layout->count != d->count || layout->pitch < 0)
      return kInvalid;
    if (layout->rows > INT_MAX || layout->columns > INT_MAX ||
        layout->pitch > INT_MAX || uint32_t(layout->order) > CUBLASLT_ORDER_ROW)
      return kUnsupported;
  }
  const bool is_plain = !product->scales[0] && !product->scales[1] &&
                        product->scalars == scalar_type(product->compute) &&
                        c->type == d->type && c->order == d->order;
  const bool has_types = a->type == b->type && element_bytes(d->type) &&
                         (element_bytes(a->type) || a->type == CUDA_R_8I);
  return is_plain && has_types ? kDone : kUnsupported;
}

// cuBLAS adds in place, so C goes into D first.
bool copy(char *to, const Layout &d, const char *from, const Layout &c,
          cudaStream_t stream) {
  const int64_t bytes = element_bytes(d.type);
  const size_t length = is_by_rows(d) ? d.columns : d.rows,
               lines = is_by_rows(d) ? d.rows : d.columns;
  for (int i = 0; i < d.count; ++i)
    if (cudaMemcpy2DAsync(to + i * d.distance * bytes, d.pitch * bytes,
                          from + i * c.distance * bytes, c.pitch * bytes,
                          length * bytes, lines, cudaMemcpyDefault,
                          stream) != cudaSuccess)
      return false;
  return true;
}

struct Factor {
  const void *data;
  const Layout &layout;
  int32_t operation;

  // A matrix stored by rows is its transpose stored by columns, and D stored by
  // rows is the product of the transposes.
  cublasOperation_t operation_for(const Layout &d) const {
    const bool is_turned = is_by_rows(layout) != is_by_rows(d);
    return (operation != CUBLAS_OP_N) != is_turned ? CUBLAS_OP_T : CUBLAS_OP_N;
  }
};

Status multiply(cublasHandle_t handle, cublasComputeType_t compute,
                const void *alpha, Factor a, Factor b, const void *beta,
                void *D, const Layout &d) {
  const bool by_rows = is_by_rows(d);
  const Factor &first = by_rows ? b : a, &second = by_rows ? a : b;
  const int depth =
      a.operation == CUBLAS_OP_N ? a.layout.columns : a.layout.rows;
  return cublasGemmStridedBatchedEx(
      handle, first.operation_for(d), second.operation_for(d),
      by_rows ? d.columns : d.rows, by_rows ? d.rows : d.columns, depth, alpha,
      first.data, first.layout.type, first.layout.pitch, first.layout.distance,
      second.data, second.layout.type, second.layout.pitch,
      second.layout.distance, beta, D, d.type, d.pitch, d.distance, d.count,
      compute, CUBLAS_GEMM_DEFAULT);
}

} // namespace

Status cublasLtCreate(cublasLtHandle_t *handle) {
  return cublasCreate(reinterpret_cast<cublasHandle_t *>(handle));
}
Status cublasLtDestroy(cublasLtHandle_t handle) {
  return cublasDestroy(reinterpret_cast<cublasHandle_t>(handle));
}

Status cublasLtMatmulDescCreate(ProductName *name, cublasComputeType_t compute,
                                cudaDataType_t scalars) {
  return create<Product>(name, {compute, scalars});
}
Status cublasLtMatmulDescDestroy(ProductName name) {
  return destroy<Product>(name);
}
Status cublasLtMatmulDescSetAttribute(ProductName name,
                                      cublasLtMatmulDescAttributes_t attribute,
                                      const void *value, size_t bytes) {
  Product *const product = find<Product>(name);
  if (!product)
    return kInvalid;
  switch (attribute) {
  case CUBLASLT_MATMUL_DESC_TRANSA:
  case CUBLASLT_MATMUL_DESC_TRANSB:
    return set(product->operations[attribute - CUBLASLT_MATMUL_DESC_TRANSA],
               value, bytes);
  case CUBLASLT_MATMUL_DESC_A_SCALE_POINTER:
  case CUBLASLT_MATMUL_DESC_B_SCALE_POINTER:
    return set(
        product->scales[attribute - CUBLASLT_MATMUL_DESC_A_SCALE_POINTER],
        value, bytes);
  }
  return kUnsupported;
}

Status cublasLtMatrixLayoutCreate(LayoutName *name, cudaDataType_t type,
                                  uint64_t rows, uint64_t columns,
                                  int64_t pitch) {
  return create<Layout>(name, {type, rows, columns, pitch});
}
Status cublasLtMatrixLayoutDestroy(LayoutName name) {
  return destroy<Layout>(name);
}
Status
cublasLtMatrixLayoutSetAttribute(LayoutName name,
                                 cublasLtMatrixLayoutAttribute_t attribute,
                                 const void *value, size_t bytes) {
  Layout *const layout = find<Layout>(name);
  if (!layout)
    return kInvalid;
  switch (attribute) {
  case CUBLASLT_MATRIX_LAYOUT_ORDER:
    return set(layout->order, value, bytes);
  case CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT:
    return set(layout->count, value, bytes);
  case CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET:
    return set(layout->distance, value, bytes);
  }
  return kUnsupported;
}

Status cublasLtMatmulPreferenceCreate(PreferenceName *name) {
  return create<Preference>(name, {});
}
Status cublasLtMatmulPreferenceDestroy(PreferenceName name) {
  return destroy<Preference>(name);
}
Status cublasLtMatmulPreferenceSetAttribute(
    PreferenceName name, cublasLtMatmulPreferenceAttributes_t attribute,
    const void *value, size_t bytes) {
  if (attribute != CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES)
    return kUnsupported;
  Preference *const preference = find<Preference>(name);
  return preference ? set(preference->workspace_bytes, value, bytes) : kInvalid;
}

// There is one algorithm, and it needs no workspace.
Status cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t handle,
                                      ProductName product, LayoutName a,
                                      LayoutName b, LayoutName c, LayoutName d,
                                      PreferenceName preference, int wanted,
                                      cublasLtMatmulHeuristicResult_t results[],
                                      int *count) {
  if (!is_live(handle))
    return CUBLAS_STATUS_NOT_INITIALIZED;
  if (wanted < 1 || !results || !count ||
      (preference && !find<Preference>(preference)))
    return kInvalid;
  results[0] = {};
  results[0].state = check(find<Product>(product), find<Layout>(a),
                           find<Layout>(b), find<Layout>(c), find<Layout>(d));
  *count = results[0].state == kDone;
  return results[0].state;
}

// Threads may share the handle, so the stream goes into one of this call's own.
Status cublasLtMatmul(cublasLtHandle_t handle, ProductName product_name,
                      const void *alpha, const void *A, LayoutName a_name,
                      const void *B, LayoutName b_name, const void *beta,
                      const void *C, LayoutName c_name, void *D,
                      LayoutName d_name, const cublasLtMatmulAlgo_t *, void *,
                      size_t, cudaStream_t stream) {
  if (!is_live(handle))
    return CUBLAS_STATUS_NOT_INITIALIZED;
  const Product *product = find<Product>(product_name);
  const Layout *a = find<Layout>(a_name), *b = find<Layout>(b_name),
               *c = find<Layout>(c_name), *d = find<Layout>(d_name);
  if (const Status status = check(product, a, b, c, d))
    return status;
  if (C == D &&
      (c->pitch != d->pitch || (d->count > 1 && c->distance != d->distance)))
    return kInvalid;
  if (C && C != D &&
      !copy(static_cast<char *>(D), *d, static_cast<const char *>(C), *c,
            stream))
    return CUBLAS_STATUS_EXECUTION_FAILED;
  cublasHandle_t own;
  if (const Status status = cublasCreate(&own))
    return status;
  Status status = cublasSetStream(own, stream);
  if (status == kDone)
    status =
        multiply(own, product->compute, alpha, {A, *a, product->operations[0]},
                 {B, *b, product->operations[1]}, beta, D, *d);
  cublasDestroy(own);
  return status;
}
