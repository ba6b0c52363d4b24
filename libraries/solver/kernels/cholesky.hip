// Cholesky's factorisation.
#include "../../dense/kernels/matrix.h"

namespace maths {
namespace {

// A block factors the lower triangle of one member's panel. The first pivot
// that is not positive is told in `info`, as `start` plus its place from one.
template <class T> KERNEL factor_panel(Matrix a, int *info, Index start) {
  const View<T> panel(a, blockIdx.x);
  if (info[blockIdx.x] != 0)
    return;
  for (Index j = 0; j < a.rows; ++j) {
    const Real<T> pivot = real(panel(j, j)), root = sqrt(pivot);
    __syncthreads();
    if (!(pivot > 0)) {
      if (threadIdx.x == 0)
        info[blockIdx.x] = start + j + 1;
      return;
    }
    for (Index i = j + threadIdx.x; i < a.rows; i += blockDim.x)
      panel.set(i, j, i == j ? T(root) : panel(i, j) / root);
    __syncthreads();
    for (Index i = j + 1 + threadIdx.x; i < a.rows; i += blockDim.x)
      for (Index k = j + 1; k <= i; ++k)
        panel.set(i, k, panel(i, k) - panel(i, j) * conjugate(panel(k, j)));
    __syncthreads();
  }
}

} // namespace

EXPORT(solver_factor_panel, BASIC_TYPES(factor_panel))

} // namespace maths
