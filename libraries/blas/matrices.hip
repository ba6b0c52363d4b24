// Products and sums of matrices, which are stored by columns.
#include "device.h"
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

namespace blas {
namespace {

// A block of 16 by 16 threads makes a tile of 64 by 64, four by four each.
constexpr int kSide = 16, kEach = 4, kTile = kSide * kEach;

__host__ __device__ bool is_transposed(const Matrices &matrices) {
  return matrices.operation == Operation::Transposed;
}

// `rows` and `columns` are those after the operation.
bool fits(const Matrices &matrices, int64_t rows, int64_t columns) {
  const int64_t height = is_transposed(matrices) ? columns : rows;
  return matrices.operation != Operation::Invalid && rows >= 0 &&
         columns >= 0 && matrices.pitch >= (height > 1 ? height : 1) &&
         is_addressable(height, 1) &&
         is_addressable(is_transposed(matrices) ? rows : columns,
                        matrices.pitch);
}

// An input may be null if its factor is zero, which only a factor on the host
// can show.
template <class T> bool lacks(const Scalar<T> &factor, const void *input) {
  return !input && !factor.pointer && double(factor.value) != 0;
}

template <class T>
__device__ T *member(const Matrices &matrices, int64_t number) {
  void *data = const_cast<void *>(matrices.data);
  return matrices.listed ? static_cast<T **>(data)[number]
                         : static_cast<T *>(data) + number * matrices.distance;
}

// As in the reference BLAS, an output is not read when beta is zero.
template <class Out, class Sum>
__device__ void blend(Out &out, Sum scaled, Sum beta) {
  out = Out(beta == 0 ? scaled : scaled + beta * Sum(out));
}

// Copies kTile lines of kSide elements, reading along whichever is contiguous.
template <class In, class Sum>
__device__ void stage(Sum (&tile)[kSide][kTile + 1], const In *matrix,
                      int64_t pitch, bool along_depth, int64_t line,
                      int64_t lines, int64_t depth, int64_t depths) {
  const int x = threadIdx.x, y = threadIdx.y;
  for (int offset = 0; offset < kTile; offset += kSide) {
    if (along_depth) {
      const int64_t i = line + offset + y, k = depth + x;
      tile[x][offset + y] =
          i < lines && k < depths ? Sum(matrix[i * pitch + k]) : Sum();
    } else {
      const int64_t i = line + offset + x, k = depth + y;
      tile[y][offset + x] =
          i < lines && k < depths ? Sum(matrix[k * pitch + i]) : Sum();
    }
  }
}

template <class In, class Out, class Sum, class Given>
__global__ void __launch_bounds__(kSide *kSide)
    multiply(Product p, Scalar<Given> alpha, Scalar<Given> beta) {
  __shared__ Sum left[kSide][kTile + 1], right[kSide][kTile + 1];
  const int64_t down = (p.m + kTile - 1) / kTile,
                across = (p.n + kTile - 1) / kTile;
  const int64_t row = blockIdx.x % down * kTile,
                column = blockIdx.x / down % across * kTile,
                number = blockIdx.x / down / across;
  const int64_t depths = Sum(alpha()) == 0 ? 0 : p.k;
  Sum sums[kEach][kEach] = {};
  for (int64_t depth = 0; depth < depths; depth += kSide) {
    stage(left, member<const In>(p.a, number), p.a.pitch, is_transposed(p.a),
          row, p.m, depth, depths);
    stage(right, member<const In>(p.b, number), p.b.pitch, !is_transposed(p.b),
          column, p.n, depth, depths);
    __syncthreads();
    for (int k = 0; k < kSide; ++k)
#pragma unroll
      for (int j = 0; j < kEach; ++j)
#pragma unroll
        for (int i = 0; i < kEach; ++i)
          sums[j][i] += left[k][i * kSide + threadIdx.x] *
                        right[k][j * kSide + threadIdx.y];
    __syncthreads();
  }
  Out *c = member<Out>(p.c, number);
#pragma unroll
  for (int j = 0; j < kEach; ++j)
#pragma unroll
    for (int i = 0; i < kEach; ++i) {
      const int64_t r = row + i * kSide + threadIdx.x,
                    s = column + j * kSide + threadIdx.y;
      if (r < p.m && s < p.n)
        blend(c[s * p.c.pitch + r], Sum(alpha()) * sums[j][i], Sum(beta()));
    }
}

template <class In, class Out, class Sum, class Given = Sum>
Status multiply_as(Handle &handle, const Product &p) {
  const double tiles =
      double((p.m + kTile - 1) / kTile) * ((p.n + kTile - 1) / kTile) * p.count;
  if (tiles > INT32_MAX)
    return Status::NotSupported;
  const Scalar<Given> alpha(handle, static_cast<const Given *>(p.alpha)),
      beta(handle, static_cast<const Given *>(p.beta));
  if (p.k > 0 && (lacks(alpha, p.a.data) || lacks(alpha, p.b.data)))
    return Status::InvalidValue;
  return launch(handle, multiply<In, Out, Sum, Given>, unsigned(tiles),
                dim3(kSide, kSide), p, alpha, beta);
}

// A block for each column.
template <class T>
__global__ void dot_columns(int64_t m, Scalar<T> alpha, Matrices a,
                            Elements<const T, false> x, Scalar<T> beta,
                            Elements<T, false> y) {
  const T *column = static_cast<const T *>(a.data) + blockIdx.x * a.pitch;
  T sum = 0;
  for (int64_t i = threadIdx.x; i < m && alpha() != 0; i += kThreads)
    sum += column[i] * x[i];
  sum = block_total(sum);
  if (threadIdx.x == 0)
    blend(y[blockIdx.x], alpha() * sum, beta());
}

template <class T>
__device__ T scaled_entry(T factor, const Matrices &matrix, int64_t row,
                          int64_t column) {
  const int64_t index = is_transposed(matrix) ? row * matrix.pitch + column
                                              : column * matrix.pitch + row;
  return factor == 0 ? 0 : factor * static_cast<const T *>(matrix.data)[index];
}

} // namespace

// A thread solves for one column of B, or for one row if A is on the right.
template <class T>
Status trsm(Handle &handle, const TriangularSystem &s, const T *alpha) {
  const int64_t order = s.on_left ? s.m : s.n, lines = s.on_left ? s.n : s.m;
  if (!fits(s.a, order, order) || !fits(s.b, s.m, s.n) || s.count < 0 || !alpha)
    return Status::InvalidValue;
  // X A = B is the transpose of a system with A on the left.
  const bool flipped = is_transposed(s.a) == s.on_left;
  const int64_t down = flipped ? s.a.pitch : 1,
                across = flipped ? 1 : s.a.pitch;
  const int64_t step = s.on_left ? 1 : s.b.pitch,
                gap = s.on_left ? s.b.pitch : 1;
  const Scalar<T> factor(handle, alpha);
  if (s.m > 0 && s.n > 0 && s.count > 0 &&
      (!s.b.data || lacks(factor, s.a.data)))
    return Status::InvalidValue;
  return for_each(handle, lines * s.count, [=] __device__(int64_t index) {
    T *const x = member<T>(s.b, index / lines) + index % lines * gap;
    const auto place = [&](int64_t turn) {
      return s.upper == flipped ? turn : order - 1 - turn;
    };
    for (int64_t turn = 0; turn < order; ++turn) {
      const int64_t i = place(turn);
      // As in the reference BLAS, nothing is read when alpha is zero.
      if (factor() == 0) {
        x[i * step] = 0;
        continue;
      }
      const T *const row = member<T>(s.a, index / lines) + i * down;
      T rest = factor() * x[i * step];
      for (int64_t done = 0; done < turn; ++done)
        rest -= row[place(done) * across] * x[place(done) * step];
      x[i * step] = s.unit_diagonal ? rest : rest / row[i * across];
    }
  });
}
template Status trsm(Handle &, const TriangularSystem &, const float *);
template Status trsm(Handle &, const TriangularSystem &, const double *);

Status gemm(Handle &handle, const Product &p) {
  if (!fits(p.a, p.m, p.k) || !fits(p.b, p.k, p.n) || !fits(p.c, p.m, p.n) ||
      p.count < 0 || !is_addressable(p.count, p.a.distance) ||
      !is_addressable(p.count, p.b.distance) ||
      !is_addressable(p.count, p.c.distance))
    return Status::InvalidValue;
  if (p.m == 0 || p.n == 0 || p.count == 0)
    return Status::Success;
  if (!p.alpha || !p.beta || !p.c.data)
    return Status::InvalidValue;
  const auto is = [&](Type inputs, Type output, Type scalars) {
    return p.inputs == inputs && p.output == output && p.scalars == scalars;
  };
  if (is(Type::Float, Type::Float, Type::Float))
    return multiply_as<float, float, float>(handle, p);
  if (is(Type::Double, Type::Double, Type::Double))
    return multiply_as<double, double, double>(handle, p);
  if (is(Type::Half, Type::Half, Type::Half))
    return multiply_as<__half, __half, float, __half>(handle, p);
  if (is(Type::Half, Type::Half, Type::Float))
    return multiply_as<__half, __half, float>(handle, p);
  if (is(Type::Half, Type::Float, Type::Float))
    return multiply_as<__half, float, float>(handle, p);
  if (is(Type::BFloat, Type::BFloat, Type::Float))
    return multiply_as<__hip_bfloat16, __hip_bfloat16, float>(handle, p);
  if (is(Type::BFloat, Type::Float, Type::Float))
    return multiply_as<__hip_bfloat16, float, float>(handle, p);
  if (is(Type::Int8, Type::Int32, Type::Int32))
    return multiply_as<int8_t, int, int>(handle, p);
  return Status::NotSupported;
}

template <class T>
Status Level2<T>::gemv(Handle &handle, int64_t m, int64_t n, const T *alpha,
                       Matrices a, Vector<const T> x, const T *beta,
                       Vector<T> y) {
  const int64_t rows = is_transposed(a) ? n : m,
                columns = is_transposed(a) ? m : n;
  if (!fits(a, rows, columns) || x.step == 0 || y.step == 0 ||
      !is_addressable(columns, x.step) || !is_addressable(rows, y.step))
    return Status::InvalidValue;
  if (m == 0 || n == 0)
    return Status::Success;
  if (!alpha || !beta || !y.data)
    return Status::InvalidValue;
  const Scalar<T> scale(handle, alpha), keep(handle, beta);
  if (lacks(scale, a.data) || lacks(scale, x.data))
    return Status::InvalidValue;
  const Elements<const T, false> in(x, columns);
  const Elements<T, false> out(y, rows);
  if (is_transposed(a))
    return n > INT32_MAX ? Status::NotSupported
                         : launch(handle, dot_columns<T>, unsigned(n), kThreads,
                                  m, scale, a, in, keep, out);
  return for_each(handle, m, [=] __device__(int64_t row) {
    T sum = 0;
    for (int64_t column = 0, end = scale() == 0 ? 0 : n; column < end; ++column)
      sum +=
          static_cast<const T *>(a.data)[column * a.pitch + row] * in[column];
    blend(out[row], scale() * sum, keep());
  });
}

template <class T>
Status Level2<T>::geam(Handle &handle, int64_t m, int64_t n, const T *alpha,
                       Matrices a, const T *beta, Matrices b, Matrices c) {
  const auto clashes = [&](const Matrices &input) {
    return input.data == c.data &&
           (is_transposed(input) || input.pitch != c.pitch);
  };
  if (!fits(a, m, n) || !fits(b, m, n) || !fits(c, m, n))
    return Status::InvalidValue;
  if (m == 0 || n == 0)
    return Status::Success;
  if (!alpha || !beta || !c.data || clashes(a) || clashes(b))
    return Status::InvalidValue;
  const Scalar<T> first(handle, alpha), second(handle, beta);
  if (lacks(first, a.data) || lacks(second, b.data))
    return Status::InvalidValue;
  return for_each(handle, m * n, [=] __device__(int64_t index) {
    const int64_t row = index % m, column = index / m;
    member<T>(c, 0)[column * c.pitch + row] =
        scaled_entry(first(), a, row, column) +
        scaled_entry(second(), b, row, column);
  });
}

template struct Level2<float>;
template struct Level2<double>;

} // namespace blas
