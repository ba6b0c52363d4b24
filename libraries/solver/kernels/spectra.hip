// Eigenvalues of Hermitian matrices, and singular values. A block has a matrix.
#include "../../dense/kernels/reflector.h"

namespace maths {
namespace {

template <class R> constexpr R kEpsilon = kIsDouble<R> ? 0x1p-53 : 0x1p-24;

template <class Visit>
__device__ void share_out(Index first, Index end, Visit visit) {
  for (Index i = first + threadIdx.x; i < end; i += blockDim.x)
    visit(i);
  __syncthreads();
}

// Reflects `a`, which is stored whole, into a real tridiagonal matrix, whose
// two diagonals are the columns of `bands`. `lower` is `a` without its first
// row, and gets the reflectors. `work` gets their factors, and has a second
// column of room.
template <class T>
KERNEL tridiagonalise(Matrix a, Matrix lower, Matrix bands, Matrix work) {
  const View<T> whole(a, blockIdx.x), vectors(lower, blockIdx.x),
      room(work, blockIdx.x);
  const Index n = a.rows;
  for (Index j = 0; j + 1 < n; ++j) {
    const T tau = make_reflector(vectors, j, j);
    const auto v = [&](Index i) { return i == j + 1 ? T(1) : whole(i, j); };
    T overlap = 0;
    share_out(j + 1, n, [&](Index i) {
      T sum = 0;
      for (Index k = j + 1; k < n; ++k)
        sum = multiply_add(whole(i, k), v(k), sum);
      room.set(i, 1, tau * sum);
      overlap += conjugate(tau * sum) * v(i);
    });
    const T shift = Real<T>(-0.5) * tau * block_total(overlap);
    share_out(j + 1, n,
              [&](Index i) { room.set(i, 1, room(i, 1) + shift * v(i)); });
    share_out(j + 1, n, [&](Index i) {
      const T own = v(i), other = room(i, 1);
      for (Index k = j + 1; k < n; ++k)
        whole.set(i, k,
                  whole(i, k) - own * conjugate(room(k, 1)) -
                      other * conjugate(v(k)));
    });
    if (threadIdx.x == 0)
      room.set(j, 0, tau);
  }
  const View<Real<T>> out(bands, blockIdx.x);
  share_out(0, n, [&](Index i) {
    out.set(i, 0, real(whole(i, i)));
    out.set(i, 1, i + 1 < n ? real(whole(i + 1, i)) : 0);
  });
}

// The QL algorithm with implicit shifts, on one thread.
template <class R> struct Tridiagonal {
  R *diagonal, *beside, *cosines, *sines;
  Index order;

  // The end of the block that starts at `top`: the first negligible element
  // beside it.
  __device__ Index bottom(Index top, R size) const {
    Index last = top;
    while (last + 1 < order && fabs(beside[last]) > kEpsilon<R> * size)
      ++last;
    return last;
  }

  // Chases a bulge from `last` up to `top`, and notes each rotation.
  __device__ void sweep(Index top, Index last) const {
    const R spread = (diagonal[top + 1] - diagonal[top]) / (2 * beside[top]);
    const R shift =
        diagonal[top] -
        beside[top] / (spread + copysign(hypot(spread, R(1)), spread));
    R lead = diagonal[last] - shift, cosine = 1, sine = 1, owed = 0;
    for (Index i = last - 1; i >= top; --i) {
      const R bulge = sine * beside[i], kept = cosine * beside[i],
              length = hypot(bulge, lead);
      beside[i + 1] = length;
      sines[i] = sine = length == 0 ? 0 : bulge / length;
      cosines[i] = cosine = length == 0 ? 1 : lead / length;
      const R lower = diagonal[i + 1] - owed;
      const R mixed = (diagonal[i] - lower) * sine + 2 * cosine * kept;
      owed = sine * mixed;
      diagonal[i + 1] = lower + owed;
      lead = cosine * mixed - kept;
    }
    diagonal[top] -= owed;
    beside[top] = lead;
    beside[last] = 0;
  }
};

// Leaves the eigenvalues in the first of the four columns of `bands`, and turns
// the columns of `z` with them. `z` may have no rows.
template <class T> KERNEL diagonalise(Matrix bands, Matrix z, int *info) {
  using R = Real<T>;
  __shared__ Index top, last;
  const Index n = bands.rows;
  R *const own = static_cast<R *>(bands.data) + blockIdx.x * bands.batch_step;
  const Tridiagonal<R> matrix = {own, own + n, own + 2 * n, own + 3 * n, n};
  const View<T> vectors(z, blockIdx.x);
  R size = 0;
  if (threadIdx.x == 0)
    for (Index i = top = 0; i < 2 * n; ++i)
      size = fmax(size, fabs(own[i]));
  for (Index sweeps = 0; sweeps <= 30 * n; ++sweeps) {
    if (threadIdx.x == 0) {
      while (top < n && (last = matrix.bottom(top, size)) == top)
        ++top;
      if (top < n)
        matrix.sweep(top, last);
    }
    __syncthreads();
    if (top == n)
      return;
    share_out(0, z.rows, [&](Index row) {
      T right = vectors(row, last);
      for (Index i = last - 1; i >= top; --i) {
        const T left = vectors(row, i);
        vectors.set(row, i + 1,
                    matrix.sines[i] * left + matrix.cosines[i] * right);
        right = matrix.cosines[i] * left - matrix.sines[i] * right;
      }
      vectors.set(row, top, right);
    });
  }
  if (threadIdx.x == 0 && info[blockIdx.x] == 0)
    info[blockIdx.x] = n - top;
}

// The inner products of two columns.
template <class T> struct Gram {
  T between;
  Real<T> first, second;

  __device__ Gram operator+(Gram other) const {
    return {between + other.between, first + other.first,
            second + other.second};
  }
};

// A warp rotates columns p and q of `w` until they are orthogonal, and those of
// `v` alike. All threads must call it, also with a q past the last column.
template <class T>
__device__ bool rotate_pair(const View<T> &w, const View<T> &v, Index p,
                            Index q) {
  using R = Real<T>;
  const Index lane = threadIdx.x % 32, n = w.matrix.rows;
  Gram<T> gram = {0, 0, 0};
  for (Index i = lane; i < n && q < n; i += 32)
    gram = gram + Gram<T>{conjugate(w(i, p)) * w(i, q), square(w(i, p)),
                          square(w(i, q))};
  gram = group_total(gram, 32);
  const R overlap = magnitude(gram.between), least = kEpsilon<R> * kEpsilon<R>;
  if (!(overlap >
        kEpsilon<R> * sqrt(R(4 * n)) * sqrt(gram.first) * sqrt(gram.second)) ||
      fmin(gram.first, gram.second) < least * least)
    return false;
  const R spread = (gram.second - gram.first) / (2 * overlap);
  const R tangent = 1 / (spread + copysign(hypot(spread, R(1)), spread));
  const R cosine = 1 / hypot(tangent, R(1));
  const T sine = cosine * tangent * (gram.between / overlap);
  const auto rotate = [&](const View<T> &view) {
    for (Index i = lane; i < view.matrix.rows; i += 32) {
      const T left = view(i, p), right = view(i, q);
      view.set(i, p, cosine * left - conjugate(sine) * right);
      view.set(i, q, sine * left + cosine * right);
    }
  };
  rotate(w), rotate(v);
  return true;
}

// Jacobi's one-sided method: makes the columns of the square `w` orthogonal,
// turns those of `v` with them, and tells their lengths. `v` may have no rows.
template <class T>
KERNEL orthogonalise(Matrix w, Matrix v, Matrix lengths, int *info) {
  using R = Real<T>;
  constexpr int kMostSweeps = 60;
  const View<T> columns(w, blockIdx.x), turned(v, blockIdx.x);
  const Index n = w.rows, players = n + n % 2;
  // Scaled so that no square overflows.
  Peak<R> largest = {0, -1};
  share_out(0, n * n, [&](Index i) {
    largest = largest + Peak<R>{taxicab(columns.load_at(i)), i};
  });
  const R peak = block_total(largest).key, scale = peak > 0 ? peak : 1;
  share_out(0, n * n,
            [&](Index i) { columns.set(i, 0, columns.load_at(i) / scale); });
  int has_turned = 1;
  for (int sweep = 0; sweep < kMostSweeps && has_turned; ++sweep) {
    has_turned = 0;
    // In each round of a tournament, every column meets one other.
    for (Index round = 0; round + 1 < players; ++round) {
      for (Index first = 0; first < players / 2; first += blockDim.x / 32) {
        const Index game = first + threadIdx.x / 32;
        const Index one = (round + game) % (players - 1);
        const Index other = game == 0
                                ? players - 1
                                : (round + players - 1 - game) % (players - 1);
        has_turned |= rotate_pair(columns, turned, lesser(one, other),
                                  game < players / 2 ? greater(one, other) : n);
      }
      __syncthreads();
    }
    has_turned = block_total(has_turned);
  }
  share_out(0, n, [&](Index j) {
    Squares<R> sum = {};
    for (Index i = 0; i < n; ++i)
      sum = sum + Squares<R>::of(columns(i, j));
    View<R>(lengths, blockIdx.x).set(j, 0, sum.root() * scale);
  });
  if (threadIdx.x == 0)
    info[blockIdx.x] = has_turned != 0;
}

// Sorts `keys` into `sorted`, and the columns of `from` alike into `to`. A
// block has a column.
template <class T>
KERNEL arrange(Matrix sorted, Matrix keys, Matrix to, Matrix from,
               Index falls) {
  const Index member = blockIdx.x / keys.rows, column = blockIdx.x % keys.rows;
  const View<Real<T>> all(keys, member);
  const Real<T> own = all(column, 0);
  int earlier = 0;
  share_out(0, keys.rows, [&](Index j) {
    const bool is_before = falls ? all(j, 0) > own : all(j, 0) < own;
    const bool is_after = falls ? all(j, 0) < own : all(j, 0) > own;
    earlier += is_before || (!is_after && j < column);
  });
  const Index rank = block_total(earlier);
  if (threadIdx.x == 0)
    View<Real<T>>(sorted, member).set(rank, 0, own);
  share_out(0, from.rows, [&](Index i) {
    View<T>(to, member).set(i, rank, View<T>(from, member)(i, column));
  });
}

// Negates the columns of `a` where the diagonal of `signs` is negative.
template <class T> KERNEL follow_signs(Matrix a, Matrix signs) {
  const Index member = blockIdx.x / a.columns, column = blockIdx.x % a.columns;
  const View<T> view(a, member);
  if (real(View<T>(signs, member)(column, column)) < 0)
    share_out(0, a.rows,
              [&](Index i) { view.set(i, column, -view(i, column)); });
}

} // namespace

EXPORT(solver_tridiagonalise, BASIC_TYPES(tridiagonalise))
EXPORT(solver_diagonalise, BASIC_TYPES(diagonalise))
EXPORT(solver_orthogonalise, BASIC_TYPES(orthogonalise))
EXPORT(solver_arrange, BASIC_TYPES(arrange))
EXPORT(solver_follow_signs, BASIC_TYPES(follow_signs))

} // namespace maths
