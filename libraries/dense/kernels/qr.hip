// QR factorisation, and products with its Q.
#include "reflector.h"

namespace maths {
namespace {

// A block factors one member's panel.
template <class T> KERNEL factor_qr(Matrix a, Matrix taus) {
  const View<T> panel(a, blockIdx.x);
  for (Index j = 0; j < lesser(a.rows, a.columns); ++j) {
    const T tau = make_reflector(panel, j, j);
    if (threadIdx.x == 0)
      View<T>(taus, blockIdx.x).set(j, 0, tau);
    for (Index k = j + 1; k < a.columns; k += blockDim.x / 32)
      reflect(panel, j, conjugate(tau), panel, k + threadIdx.x / 32, 32);
  }
}

// Applies a reflector for each of `taus` to c, the first one first or last.
template <class T>
KERNEL apply_reflectors(Matrix v, Matrix taus, Matrix c, Index forwards) {
  constexpr unsigned kColumns = kThreads / 32;
  const unsigned across = (c.columns + kColumns - 1) / kColumns;
  const Index member = blockIdx.x / across;
  const Index column = Index(blockIdx.x % across) * kColumns + threadIdx.x / 32;
  const View<T> vectors(v, member), factors(taus, member), target(c, member);
  for (Index turn = 0; turn < taus.rows; ++turn) {
    const Index j = forwards ? turn : taus.rows - 1 - turn;
    reflect(vectors, j, factors(j, 0), target, column, 32);
  }
}

} // namespace

EXPORT(dense_factor_qr, BASIC_TYPES(factor_qr))
EXPORT(dense_apply_reflectors, BASIC_TYPES(apply_reflectors))

} // namespace maths
