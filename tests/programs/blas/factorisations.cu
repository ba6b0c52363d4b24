// The factors of many matrices multiply back to them, and solve their systems.
// flags: -lcublas
// devices: cpu pocl nvidia
// timeout: 300
#include "support/blas_check.h"

constexpr int kCount = 3;

// Each column has one large element, and so the pivots are needed.
template <class T> void make_regular(Matrices<T> &a) {
  for (int member = 0; member < a.count; ++member)
    for (int j = 0; j < a.columns; ++j)
      a((j + 1 + member) % a.rows, j, member) += 4.0 * a.rows + 4;
  a.upload();
}

template <class T> void lu(int n) {
  const Options o;
  const int sides = 1 + random_below(40);
  Matrices<T> a(n, n, kCount), factors(n, n, kCount), b(n, sides, kCount),
      x(n, sides, kCount), inverse(n, n, kCount);
  Array<int> pivots(n * kCount), info(kCount);
  make_regular(a);
  for (int i = 0; i < kCount; ++i)
    factors.blend(a.plain(i), 1, 0, i), x.blend(b.plain(i), 1, 0, i),
        info[i] = 0;
  factors.upload(), x.upload();
  int bad = 1;
  OK(BLAS(getrfBatched)(handle, n, factors.list, factors.pitch, pivots, info,
                        kCount));
  EXPECT_SAME(info, 0);
  OK(BLAS(getrsBatched)(handle, o.trans, n, sides, factors.list, factors.pitch,
                        pivots, x.list, x.pitch, &bad, kCount));
  EXPECT_EQ(bad, 0);
  OK(BLAS(getriBatched)(handle, n, factors.list, factors.pitch, pivots,
                        inverse.list, inverse.pitch, info, kCount));
  factors.download(), x.download(), inverse.download(), pivots.download();
  for (int member = 0; member < kCount; ++member) {
    Options half;
    half.fill = CUBLAS_FILL_MODE_LOWER, half.diagonal = CUBLAS_DIAG_UNIT;
    const Plain lower = half.triangle(n, factors.plain(member));
    half.fill = CUBLAS_FILL_MODE_UPPER, half.diagonal = CUBLAS_DIAG_NON_UNIT;
    Plain whole = a.plain(member);
    EXPECT_CLOSE(whole.after(o.trans) * x.plain(member), b.plain(member),
                 kRounding<T>);
    EXPECT_CLOSE(whole * inverse.plain(member), Plain::identity(n),
                 kRounding<T>);
    for (int i = 0; i < n * n; ++i)
      std::swap(whole(i / n, i % n),
                whole(int(pivots[member * n + i / n].real()) - 1, i % n));
    EXPECT_CLOSE(lower * half.triangle(n, factors.plain(member)), whole,
                 kRounding<T> * n);
  }
  if (n > 32)
    return;
  Matrices<T> direct(n, n, kCount);
  OK(BLAS(matinvBatched)(handle, n, a.list, a.pitch, direct.list, direct.pitch,
                         info, kCount));
  direct.download();
  EXPECT_CLOSE(direct.plain(2), inverse.plain(2), kRounding<T>);
}

template <class T> void least_squares(int m, int n) {
  Matrices<T> a(m, n, kCount), b(m, 2, kCount), copy(m, n, kCount),
      taus(n, 1, kCount);
  Array<int> singular(kCount);
  make_regular(a);
  const Plain whole = a.plain(1), x = Matrices<T>(n, 2).plain();
  b.blend(whole * x, 1, 0, 1), b.upload();
  copy.blend(whole, 1, 0, 1), copy.upload();
  int bad = 1;
  OK(BLAS(gelsBatched)(handle, CUBLAS_OP_N, m, n, 2, a.list, a.pitch, b.list,
                       b.pitch, &bad, singular, kCount));
  b.download();
  EXPECT(bad == 0 && singular.read()[1] == 0.0);
  EXPECT_CLOSE(Plain(n, 2, [&](int i, int j) { return b(i, j, 1); }), x,
               kRounding<T>);
  OK(BLAS(geqrfBatched)(handle, m, n, copy.list, copy.pitch, taus.list, &bad,
                        kCount));
  copy.download();
  const Plain r(n, n, [&](int i, int j) { return i <= j ? copy(i, j, 1) : 0; });
  EXPECT_CLOSE(r.after(2) * r, whole.after(2) * whole,
               kRounding<T> * m * m * 4);
}

template <class T> void all() {
  for (const int n : {1, 5, 32, 33, 70})
    lu<T>(n);
  least_squares<T>(1, 1), least_squares<T>(9, 4), least_squares<T>(70, 37);
}

void singular() {
  Matrices<double> a(3, 3, 2);
  Array<int> pivots(6), info(2);
  make_regular(a);
  a(0, 1, 1) = a(1, 1, 1) = a(2, 1, 1) = 0, a.upload();
  OK(cublasDgetrfBatched(handle, 3, a.list, a.pitch, pivots, info, 2));
  info.host = {0, 2};
  EXPECT_SAME(info, 0);
}

int main() {
  start();
  FOR_EACH_TYPE(all);
  singular();
  finish();
}
