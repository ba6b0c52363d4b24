// The solvers' other forms: Jacobi's, batched, with ranges, with sizes of 64
// bits, and for whole systems. Each gets the workspace that it asks for.
// flags: -lcusolver
// devices: cpu pocl nvidia
// timeout: 300
#include "support/solver_check.h"

constexpr auto kLower = CUBLAS_FILL_MODE_LOWER;
constexpr auto kVectors = CUSOLVER_EIG_MODE_VECTOR;

// The columns of `x` are eigenvectors, for the first of `values`.
template <class T>
void expect_eigen(const Plain &a, const Plain &x, const Wide *values,
                  int count) {
  const Plain scale = diagonal(x.columns, count, {values, values + count});
  const Plain some =
      x * diagonal(x.columns, count, std::vector<Wide>(count, 1));
  expect_unitary<T>(some);
  EXPECT_CLOSE(a * some, x * scale, kRounding<T> * a.rows);
}

template <class T> void jacobi(int n) {
  const int count = 3;
  syevjInfo_t options;
  OK(cusolverDnCreateSyevjInfo(&options));
  OK(cusolverDnXsyevjSetTolerance(options, 0));
  OK(cusolverDnXsyevjSetMaxSweeps(options, 100));
  OK(cusolverDnXsyevjSetSortEig(options, 1));
  const Plain wholes[] = {positive<T>(n), positive<T>(n), positive<T>(n)};
  Matrices<T> all(n, n, count, 0);
  for (int i = 0; i < count; ++i)
    all.blend(wholes[i], 1, 0, i);
  all.upload();
  Array<Real<T>> values(n * count);
  int size;
  OK(MIXED(cusolverDn, syevjBatched_bufferSize, heevjBatched_bufferSize)(
      handle, kVectors, kLower, n, all, n, values, &size, options, count));
  OK(MIXED(cusolverDn, syevjBatched, heevjBatched)(handle, kVectors, kLower, n,
                                                   all, n, values, (T *)work,
                                                   size, info, options, count));
  all.download(), values.download();
  for (int i = 0; i < count; ++i)
    expect_eigen<T>(wholes[i], all.plain(i), &values[i * n], n);

  Held<T> a(wholes[1]), b(wholes[0]), metric(wholes[2]);
  OK(MIXED(cusolverDn, syevj_bufferSize, heevj_bufferSize)(
      handle, kVectors, kLower, n, a, a.pitch, values, &size, options));
  OK(MIXED(cusolverDn, syevj, heevj)(handle, kVectors, kLower, n, a, a.pitch,
                                     values, (T *)work, size, info, options));
  values.download();
  expect_eigen<T>(wholes[1], a.now(), &values[0], n);
  OK(MIXED(cusolverDn, sygvj_bufferSize, hegvj_bufferSize)(
      handle, CUSOLVER_EIG_TYPE_1, kVectors, kLower, n, b, b.pitch, metric,
      metric.pitch, values, &size, options));
  OK(MIXED(cusolverDn, sygvj, hegvj)(
      handle, CUSOLVER_EIG_TYPE_1, kVectors, kLower, n, b, b.pitch, metric,
      metric.pitch, values, (T *)work, size, info, options));
  values.download(), b.download();
  EXPECT_CLOSE(wholes[0] * b.plain(),
               wholes[2] * b.plain() * diagonal(n, n, values.host),
               kRounding<T> * n);
  OK(cusolverDnDestroySyevjInfo(options));
}

// The eigenvalues are near 1, 2, 3 and so on.
template <class T> void ranged(cusolverEigRange_t range) {
  const int n = 7;
  Plain whole = positive<T>(n);
  for (int i = 0; i < n; ++i)
    whole(i, i) += n - 1 - i;
  Held<T> a(whole);
  Array<Real<T>> values(n);
  int size, count;
  OK(MIXED(cusolverDn, syevdx_bufferSize,
           heevdx_bufferSize)(handle, kVectors, range, kLower, n, a, a.pitch,
                              2.5, 5.5, 3, 5, &count, values, &size));
  OK(MIXED(cusolverDn, syevdx, heevdx)(handle, kVectors, range, kLower, n, a,
                                       a.pitch, 2.5, 5.5, 3, 5, &count, values,
                                       (T *)work, size, info));
  EXPECT_EQ(read_info(), 0);
  EXPECT_EQ(count, range == CUSOLVER_EIG_RANGE_ALL ? n : 3);
  values.download();
  EXPECT_NEAR(values[0], count == n ? 1 : 3, 0.3);
  expect_eigen<T>(whole, a.now(), &values[0], count);
}

template <class T> void singular_batch(int m, int n) {
  const int count = 2, least = std::min(m, n);
  Matrices<T> a(m, n, count, 0), u(m, m, count, 0), v(n, n, count, 0);
  Array<Real<T>> values(least * count);
  gesvdjInfo_t options;
  int size;
  OK(cusolverDnCreateGesvdjInfo(&options));
  OK(SOLVER(gesvdjBatched_bufferSize)(handle, kVectors, m, n, a, m, values, u,
                                      m, v, n, &size, options, count));
  OK(SOLVER(gesvdjBatched)(handle, kVectors, m, n, a, m, values, u, m, v, n,
                           (T *)work, size, info, options, count));
  u.download(), v.download(), values.download();
  for (int i = 0; i < count; ++i) {
    const Wide *const own = &values[i * least];
    expect_unitary<T>(u.plain(i)), expect_unitary<T>(v.plain(i));
    EXPECT_CLOSE(u.plain(i) * diagonal(m, n, {own, own + least}) *
                     v.plain(i).after(2),
                 a.plain(i), kRounding<T> * n);
  }
  OK(cusolverDnDestroyGesvdjInfo(options));
}

template <class T> void positive_batch(int n) {
  const int count = 2;
  const Plain wholes[] = {positive<T>(n), positive<T>(n)};
  Matrices<T> a(n, n, count), x(n, 1, count);
  const Plain sides[] = {x.plain(0), x.plain(1)};
  a.blend(wholes[0]), a.blend(wholes[1], 1, 0, 1), a.upload();
  OK(SOLVER(potrfBatched)(handle, kLower, n, a.list, a.pitch, info, count));
  OK(SOLVER(potrsBatched)(handle, kLower, n, 1, a.list, a.pitch, x.list,
                          x.pitch, info, count));
  x.download();
  for (int i = 0; i < count; ++i)
    EXPECT_CLOSE(wholes[i] * x.plain(i), sides[i], kRounding<T>);
}

template <class T> void systems(int n) {
  const Plain whole = positive<T>(n), tall = random_matrix<T>(3 * n, n),
              wanted = random_matrix<T>(n, 2);
  Held<T> a(whole), b(whole * wanted), x(Plain(n, 2)), c(tall),
      d(tall * wanted), y(Plain(3 * n, 2));
  Array<int> pivots(n);
  size_t bytes;
  int refinements;
#define SAME_PRECISION(name)                                                   \
  ONE_OF(cusolverDnSS##name, cusolverDnDD##name, cusolverDnCC##name,           \
         cusolverDnZZ##name)
  OK(SAME_PRECISION(gesv_bufferSize)(handle, n, 2, a, a.pitch, pivots, b,
                                     b.pitch, x, x.pitch, work, &bytes));
  OK(SAME_PRECISION(gesv)(handle, n, 2, a, a.pitch, pivots, b, b.pitch, x,
                          x.pitch, work, bytes, &refinements, info));
  EXPECT_EQ(read_info(), 0);
  EXPECT_CLOSE(x.now(), wanted, kRounding<T>);
  OK(SAME_PRECISION(gels_bufferSize)(handle, 3 * n, n, 2, c, c.pitch, d,
                                     d.pitch, y, y.pitch, work, &bytes));
  OK(SAME_PRECISION(gels)(handle, 3 * n, n, 2, c, c.pitch, d, d.pitch, y,
                          y.pitch, work, bytes, &refinements, info));
  EXPECT_CLOSE(diagonal(n, 3 * n, std::vector<Wide>(n, 1)) * y.now(), wanted,
               kRounding<T>);
}

template <class T> void wide(int n) {
  constexpr cudaDataType type = kDataType<T>, real = kDataType<Real<T>>;
  cusolverDnParams_t options;
  OK(cusolverDnCreateParams(&options));
  const auto run = [](auto ask, auto call, auto... arguments) {
    size_t on_device, on_host;
    OK(ask(handle, arguments..., &on_device, &on_host));
    std::vector<char> room(on_host + 1);
    OK(call(handle, arguments..., work, on_device, room.data(), on_host, info));
    EXPECT_EQ(read_info(), 0);
  };
  const Plain whole = positive<T>(n), b = random_matrix<T>(n, 2);
  Held<T> lu(whole), root(whole), qr(whole), eigen(whole), singular(whole),
      x(b), y(b), u(whole), v(whole);
  Array<int64_t> pivots(n);
  size_t on_device, on_host;
  OK(cusolverDnXgetrf_bufferSize(handle, options, n, n, type, lu.device,
                                 lu.pitch, type, &on_device, &on_host));
  std::vector<char> room(on_host + 1);
  OK(cusolverDnXgetrf(handle, options, n, n, type, lu.device, lu.pitch, pivots,
                      type, work, on_device, room.data(), on_host, info));
  OK(cusolverDnXgetrs(handle, options, CUBLAS_OP_N, n, 2, type, lu.device,
                      lu.pitch, pivots, type, x.device, x.pitch, info));
  EXPECT_CLOSE(whole * x.now(), b, kRounding<T>);

  run(cusolverDnXpotrf_bufferSize, cusolverDnXpotrf, options, kLower, n, type,
      root.device, root.pitch, type);
  OK(cusolverDnXpotrs(handle, options, kLower, n, 2, type, root.device,
                      root.pitch, type, y.device, y.pitch, info));
  EXPECT_CLOSE(whole * y.now(), b, kRounding<T>);
  const Plain lower = triangle(root.now(), kLower, 0);
  run(cusolverDnXtrtri_bufferSize, cusolverDnXtrtri, kLower,
      CUBLAS_DIAG_NON_UNIT, n, type, root.device, root.pitch);
  EXPECT_CLOSE(lower * triangle(root.now(), kLower, 0), Plain::identity(n),
               kRounding<T>);

  Array<T> taus(n);
  run(cusolverDnXgeqrf_bufferSize, cusolverDnXgeqrf, options, n, n, type,
      qr.device, qr.pitch, type, taus.device, type);
  const Plain r = triangle(qr.now(), CUBLAS_FILL_MODE_UPPER, 0);
  EXPECT_CLOSE(r.after(2) * r, whole * whole, kRounding<T>);

  Array<Real<T>> values(n);
  run(cusolverDnXsyevd_bufferSize, cusolverDnXsyevd, options, kVectors, kLower,
      n, type, eigen.device, eigen.pitch, real, values.device, type);
  values.download();
  expect_eigen<T>(whole, eigen.now(), &values[0], n);
  run(cusolverDnXgesvd_bufferSize, cusolverDnXgesvd, options, 'S', 'S', n, n,
      type, singular.device, singular.pitch, real, values.device, type,
      u.device, u.pitch, type, v.device, v.pitch, type);
  values.download();
  EXPECT_CLOSE(u.now() * diagonal(n, n, values.host) * v.now(), whole,
               kRounding<T> * n);
  OK(cusolverDnDestroyParams(options));
}

template <class T> void all() {
  jacobi<T>(2), jacobi<T>(9);
  for (const auto range :
       {CUSOLVER_EIG_RANGE_ALL, CUSOLVER_EIG_RANGE_I, CUSOLVER_EIG_RANGE_V})
    ranged<T>(range);
  singular_batch<T>(7, 4), singular_batch<T>(3, 8);
  positive_batch<T>(37), systems<T>(11), wide<T>(35);
}

int main() {
  start();
  FOR_EACH_TYPE(all);
  finish();
}
