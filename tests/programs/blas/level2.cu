// Level 2 agrees with plain loops, in full, band and packed storage.
// flags: -lcublas
// devices: cpu pocl nvidia
// timeout: 300
#include "support/blas_check.h"

template <class T> void general(int m, int n) {
  const Options o;
  const int below = random_below(4), above = random_below(4), count = 2;
  const Factor<T> alpha(random_nonzero<T>()), beta;
  Matrices<T> a(m, n, count), band(below + above + 1, n);
  Strided<T> x(o.trans ? m : n), y(o.trans ? n : m);
  const auto expect_product = [&](const Plain &matrix) {
    if (m > 0 && n > 0)
      y.blend(matrix.after(o.trans) * x.plain(), alpha.wide, beta.wide);
    EXPECT_SAME(y, 0);
  };
  OK(BLAS(gemv)(handle, o.trans, m, n, alpha, a, a.pitch, x, x.step, beta, y,
                y.step));
  expect_product(a.plain());
  OK(BLAS(gbmv)(handle, o.trans, m, n, below, above, alpha, band, band.pitch, x,
                x.step, beta, y, y.step));
  expect_product({m, n, [&](int i, int j) {
                    return i - j > below || j - i > above
                               ? 0
                               : band(above + i - j, j);
                  }});

  Matrices<T> xs(x.length, 1, count), ys(y.length, 1, count);
  OK(BLAS(gemvBatched)(handle, o.trans, m, n, alpha, a.list, a.pitch, xs.list,
                       1, beta, ys.list, 1, count));
  OK(BLAS(gemvStridedBatched)(handle, o.trans, m, n, alpha, a, a.pitch, a.step,
                              xs, 1, xs.step, beta, ys, 1, ys.step, count));
  for (int i = 0; i < 2 * count && m > 0 && n > 0; ++i)
    ys.blend(a.plain(i / 2).after(o.trans) * xs.plain(i / 2), alpha.wide,
             beta.wide, i / 2);
  EXPECT_SAME(ys, 0);

  Strided<T> left(m), right(n);
  const bool conjugates = random_below(2);
  OK((conjugates ? MIXED(cublas, ger, gerc) : MIXED(cublas, ger, geru))(
      handle, m, n, alpha, left, left.step, right, right.step, a, a.pitch));
  a.blend(outer(conjugates, false, alpha.wide, left.plain(), right.plain()), 1,
          1);
  EXPECT_SAME(a, 0);
}

// One triangle in each of the three schemes.
template <class T> struct Halves : Options {
  const int n, width = random_below(5);
  Matrices<T> full{n, n}, band{width + 1, n};
  Array<T> packed{size_t(n) * (n + 1) / 2};

  explicit Halves(int n) : n(n) {}
  auto in_band() {
    return [this](int i, int j) -> Wide & {
      return band(i - j + (fill == CUBLAS_FILL_MODE_UPPER ? width : 0), j);
    };
  }
  auto in_packed() {
    return [this](int i, int j) -> Wide & {
      return packed[i + (fill == CUBLAS_FILL_MODE_UPPER
                             ? j * (j + 1) / 2
                             : j * (2 * n - j - 1) / 2)];
    };
  }
};

template <class T> void symmetric(int n) {
  Halves<T> h(n);
  Strided<T> x(n), y(n);
  const Factor<T> alpha(random_nonzero<T>()), beta;
  const Factor<Real<T>> weight(2);
  const auto expect_product = [&](const Plain &matrix) {
    y.blend(matrix * x.plain(), alpha.wide, beta.wide);
    EXPECT_SAME(y, 0);
    y.host = y.random_numbers(y.host.size()), y.upload();
  };
  OK(BLAS(symv)(handle, h.fill, n, alpha, h.full, h.full.pitch, x, x.step, beta,
                y, y.step));
  expect_product(h.mirrored(false, n, h.full));
  OK(MIXED(cublas, symv, hemv)(handle, h.fill, n, alpha, h.full, h.full.pitch,
                               x, x.step, beta, y, y.step));
  expect_product(h.mirrored(true, n, h.full));
  OK(MIXED(cublas, sbmv, hbmv)(handle, h.fill, n, h.width, alpha, h.band,
                               h.band.pitch, x, x.step, beta, y, y.step));
  expect_product(h.mirrored(true, n, h.in_band(), h.width));
  OK(MIXED(cublas, spmv, hpmv)(handle, h.fill, n, alpha, h.packed, x, x.step,
                               beta, y, y.step));
  expect_product(h.mirrored(true, n, h.in_packed()));

  const Plain u = x.plain(), v = y.plain();
  OK(BLAS(syr)(handle, h.fill, n, alpha, x, x.step, h.full, h.full.pitch));
  h.update(false, h.full, outer(false, false, alpha.wide, u, u));
  OK(BLAS(syr2)(handle, h.fill, n, alpha, x, x.step, y, y.step, h.full,
                h.full.pitch));
  h.update(false, h.full, outer(false, true, alpha.wide, u, v));
  EXPECT_SAME(h.full, 0);
  OK(MIXED(cublas, syr, her)(handle, h.fill, n, weight, x, x.step, h.full,
                             h.full.pitch));
  OK(MIXED(cublas, spr, hpr)(handle, h.fill, n, weight, x, x.step, h.packed));
  OK(MIXED(cublas, syr2, her2)(handle, h.fill, n, alpha, x, x.step, y, y.step,
                               h.full, h.full.pitch));
  OK(MIXED(cublas, spr2, hpr2)(handle, h.fill, n, alpha, x, x.step, y, y.step,
                               h.packed));
  for (const Plain &term : {outer(true, false, weight.wide, u, u),
                            outer(true, true, alpha.wide, u, v)})
    h.update(true, h.full, term), h.update(true, h.in_packed(), term);
  EXPECT_SAME(h.full, 0);
  EXPECT_SAME(h.packed, 0);

  Matrices<T> unpacked(n, n);
  OK(BLAS(tpttr)(handle, h.fill, n, h.packed, unpacked, unpacked.pitch));
  OK(BLAS(trttp)(handle, h.fill, n, h.full, h.full.pitch, h.packed));
  h.update(false, unpacked, h.mirrored(false, n, h.in_packed()), 0);
  h.update(false, h.in_packed(), h.full.plain(), 0);
  EXPECT_SAME(unpacked, 0);
  EXPECT_SAME(h.packed, 0);
}

// Solving undoes each product.
template <class T> void triangular(int n) {
  Halves<T> h(n);
  h.tame(n, h.full), h.tame(n, h.in_band(), h.width), h.tame(n, h.in_packed());
  h.full.upload(), h.band.upload(), h.packed.upload();
  const auto both_ways = [&](const Plain &matrix, auto multiply, auto solve,
                             auto... storage) {
    Strided<T> x(n);
    const Plain before = x.plain();
    OK(multiply(handle, h.fill, h.trans, h.diagonal, n, storage..., x, x.step));
    x.blend(matrix.after(h.trans) * before);
    EXPECT_SAME(x, 0);
    OK(solve(handle, h.fill, h.trans, h.diagonal, n, storage..., x, x.step));
    x.blend(before);
    EXPECT_SAME(x, kRounding<T>);
  };
  both_ways(h.triangle(n, h.full), BLAS(trmv), BLAS(trsv), h.full.device,
            h.full.pitch);
  both_ways(h.triangle(n, h.in_band(), h.width), BLAS(tbmv), BLAS(tbsv),
            h.width, h.band.device, h.band.pitch);
  both_ways(h.triangle(n, h.in_packed()), BLAS(tpmv), BLAS(tpsv),
            h.packed.device);
}

template <class T> void all() {
  for (const int n : {0, 1, 2, 5, 19, 33, 70})
    general<T>(n, random_of({1, 9, 40})), symmetric<T>(n), triangular<T>(n);
  general<T>(3, 0);
  for (int round = 0; round < 2; ++round)
    general<T>(8300, 2), general<T>(2, 8300), general<T>(300, 9);
}

int main() {
  start();
  FOR_EACH_TYPE(all);
  finish();
}
