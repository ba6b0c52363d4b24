// Each decomposition multiplies back to its matrix, and its unitary factors are so.
// flags: -lcusolver
// devices: cpu pocl nvidia
// timeout: 300
#include "support/solver_check.h"

template <class T> void lu(int m, int n) {
  const int k = std::min(m, n);
  Plain whole = random_matrix<T>(m, n);
  for (int j = 0; j < k; ++j)
    whole((j + 1) % k, j) += 16;
  Held<T> a(whole);
  Array<int> pivots(k);
  OK(SOLVER(getrf)(handle, m, n, a, a.pitch, (T *)work, pivots, info));
  EXPECT_EQ(read_info(), 0);
  if (m == n) {
    const auto operation = cublasOperation_t(random_below(3));
    const Plain b = random_matrix<T>(n, 3);
    Held<T> x(b);
    OK(SOLVER(getrs)(handle, operation, n, 3, a, a.pitch, pivots, x, x.pitch,
                     info));
    EXPECT_CLOSE(whole.after(operation) * x.now(), b, kRounding<T>);
  }
  const Plain f = a.now();
  pivots.download();
  for (int i = 0; i < k * n; ++i)
    std::swap(whole(i / n, i % n), whole(int(pivots[i / n].real()) - 1, i % n));
  EXPECT_CLOSE(
      Plain(m, k, [&](int i, int j) { return i > j ? f(i, j) : i == j; }) *
          Plain(k, n, [&](int i, int j) { return i <= j ? f(i, j) : 0; }),
      whole, kRounding<T>);
}

template <class T> void cholesky(int n, cublasFillMode_t fill) {
  Plain whole = positive<T>(n);
  const Plain b = random_matrix<T>(n, 2);
  Held<T> a(triangle(whole, fill, 99)), x(b);
  OK(SOLVER(potrf)(handle, fill, n, a, a.pitch, (T *)work, kWork, info));
  EXPECT_EQ(read_info(), 0);
  const Plain lower = triangle(a.now(), fill, 0).after(2 * fill);
  EXPECT_CLOSE(lower * lower.after(2), whole, kRounding<T>);
  OK(SOLVER(potrs)(handle, fill, n, 2, a, a.pitch, x, x.pitch, info));
  EXPECT_CLOSE(whole * x.now(), b, kRounding<T>);
  OK(SOLVER(potri)(handle, fill, n, a, a.pitch, (T *)work, kWork, info));
  const Plain inverse = a.now().after(2 * fill);
  EXPECT_CLOSE(whole * Plain(n, n,
                             [&](int i, int j) {
                               return i < j ? std::conj(inverse(j, i))
                                            : inverse(i, j);
                             }),
               Plain::identity(n), kRounding<T>);
  whole(n - 1, n - 1) = -1;
  Held<T> indefinite(whole);
  OK(SOLVER(potrfBatched)(handle, fill, n, indefinite.list, indefinite.pitch,
                          info, 1));
  EXPECT_EQ(read_info(), n);
}

template <class T> void qr(int m, int n) {
  const Plain whole = random_matrix<T>(m, n), c = random_matrix<T>(3, m);
  Held<T> a(whole), reflected(whole), right(c);
  Array<T> taus(n);
  const auto apply = MIXED(cusolverDn, ormqr, unmqr);
  OK(SOLVER(geqrf)(handle, m, n, a, a.pitch, taus, (T *)work, kWork, info));
  const Plain r = triangle(a.now(), CUBLAS_FILL_MODE_UPPER, 0),
              top = diagonal(m, n, std::vector<Wide>(n, 1));
  OK(apply(handle, CUBLAS_SIDE_LEFT, kIsComplex<T> ? CUBLAS_OP_C : CUBLAS_OP_T,
           m, n, n, a, a.pitch, taus, reflected, reflected.pitch, (T *)work,
           kWork, info));
  EXPECT_CLOSE(reflected.now(), r, kRounding<T>);
  OK(apply(handle, CUBLAS_SIDE_RIGHT, CUBLAS_OP_N, 3, m, n, a, a.pitch, taus,
           right, right.pitch, (T *)work, kWork, info));
  OK(MIXED(cusolverDn, orgqr, ungqr)(handle, m, n, n, a, a.pitch, taus,
                                     (T *)work, kWork, info));
  EXPECT_EQ(read_info(), 0);
  expect_unitary<T>(a.now());
  EXPECT_CLOSE(a.plain() * (top.after(1) * r), whole, kRounding<T>);
  EXPECT_CLOSE(right.now() * top, c * a.plain(), kRounding<T>);
}

// Pencil 0 is the plain problem, here with eigenvalues that repeat.
template <class T> void eigen(int n, int pencil) {
  const auto fill = cublasFillMode_t(random_below(2));
  const Plain root = random_matrix<T>(n, pencil ? n : (n + 1) / 2),
              metric = positive<T>(n);
  const Plain whole = root * root.after(2);
  Held<T> a(triangle(whole, fill, 99)), b(triangle(metric, fill, 99)),
      copy(whole);
  Array<Real<T>> values(n), alone(n);
  const auto plain = MIXED(cusolverDn, syevd, heevd);
  if (pencil)
    OK(MIXED(cusolverDn, sygvd, hegvd)(
        handle, cusolverEigType_t(pencil), CUSOLVER_EIG_MODE_VECTOR, fill, n, a,
        a.pitch, b, b.pitch, values, (T *)work, kWork, info));
  else
    OK(plain(handle, CUSOLVER_EIG_MODE_VECTOR, fill, n, a, a.pitch, values,
             (T *)work, kWork, info));
  EXPECT_EQ(read_info(), 0);
  values.download();
  for (int i = 1; i < n; ++i)
    EXPECT(values[i - 1].real() <= values[i].real());
  const Plain x = a.now(), scaled = x * diagonal(n, n, values.host);
  EXPECT_CLOSE(pencil == 2   ? whole * metric * x
               : pencil == 3 ? metric * whole * x
                             : whole * x,
               pencil == 1 ? metric * scaled : scaled, kRounding<T> * n);
  if (pencil)
    return;
  expect_unitary<T>(x);
  OK(plain(handle, CUSOLVER_EIG_MODE_NOVECTOR, fill, n, copy, copy.pitch, alone,
           (T *)work, kWork, info));
  alone.host = values.host;
  EXPECT_SAME(alone, kRounding<T> * n);
}

template <class T> void singular(int m, int n, int rank) {
  const Plain whole = random_matrix<T>(m, rank) * random_matrix<T>(rank, n);
  Held<T> a(whole), u(Plain(m, m)), v(Plain(n, n));
  Array<Real<T>> values(std::min(m, n)), real_work(n);
  gesvdjInfo_t options;
  OK(cusolverDnCreateGesvdjInfo(&options));
  if (m >= n)
    OK(SOLVER(gesvd)(handle, 'A', 'A', m, n, a, a.pitch, values, u, u.pitch, v,
                     v.pitch, (T *)work, kWork, real_work, info));
  else
    OK(SOLVER(gesvdj)(handle, CUSOLVER_EIG_MODE_VECTOR, 0, m, n, a, a.pitch,
                      values, u, u.pitch, v, v.pitch, (T *)work, kWork, info,
                      options));
  EXPECT_EQ(read_info(), 0);
  values.download();
  for (size_t i = 0; i < values.host.size(); ++i)
    EXPECT(values[i].real() >=
           (i + 1 < values.host.size() ? values[i + 1].real() : 0));
  expect_unitary<T>(u.now()), expect_unitary<T>(v.now());
  EXPECT_CLOSE(u.plain() * diagonal(m, n, values.host) *
                   v.plain().after(m >= n ? 0 : 2),
               whole, kRounding<T> * n);
  OK(cusolverDnDestroyGesvdjInfo(options));
}

template <class T> void all() {
  lu<T>(1, 1), lu<T>(45, 45), lu<T>(50, 7), lu<T>(35, 60);
  for (const int n : {1, 6, 41}) {
    cholesky<T>(n, CUBLAS_FILL_MODE_LOWER),
        cholesky<T>(n, CUBLAS_FILL_MODE_UPPER);
    qr<T>(n + random_below(9), n);
    eigen<T>(n, 0), eigen<T>(n, 1 + n % 3);
    singular<T>(n + 3, n, n), singular<T>(n, n + 2, (n + 1) / 2);
  }
  eigen<T>(4, 2), singular<T>(3, 3, 0);
  // Large enough for NVIDIA's own library, where that is installed.
  const char *const device = std::getenv("HIPPARCOS_DEVICE");
  if (device && device == std::string("nvidia")) {
    lu<T>(130, 130), lu<T>(129, 140), qr<T>(140, 128), eigen<T>(129, 0);
    cholesky<T>(131, CUBLAS_FILL_MODE_LOWER),
        cholesky<T>(128, CUBLAS_FILL_MODE_UPPER);
    singular<T>(140, 129, 3), singular<T>(128, 133, 3);
  }
}

// Several matrices, with sizes of 64 bits.
void batched() {
  Matrices<double> a(3, 3, 2, 0);
  Array<double> values(6);
  Array<int> infos(2);
  cusolverDnParams_t options;
  for (int member = 0; member < 2; ++member)
    a.blend(diagonal(3, 3, {5.0 + member, -1, 2}), 1, 0, member);
  a.upload();
  std::vector<char> on_host(kWork);
  OK(cusolverDnCreateParams(&options));
  OK(cusolverDnXsyevBatched(handle, options, CUSOLVER_EIG_MODE_VECTOR,
                            CUBLAS_FILL_MODE_LOWER, 3, CUDA_R_64F, a.device, 3,
                            CUDA_R_64F, values.device, CUDA_R_64F, work,
                            16 * kWork, on_host.data(), kWork, infos, 2));
  values.host = {-1, 2, 5, -1, 2, 6};
  EXPECT_SAME(values, 1e-14);
  GIVES(CUSOLVER_STATUS_INVALID_VALUE,
        cusolverDnDgetrf(handle, 3, 3, a, 2, (double *)work, nullptr, info));
}

int main() {
  start();
  FOR_EACH_TYPE(all);
  batched();
  finish();
}
