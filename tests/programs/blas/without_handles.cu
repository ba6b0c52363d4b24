// cublas.h has the older interface, with letters and values.
// flags: -lcublas
// devices: cpu
#include "maths_check.h"
#include <cublas.h>

int main() {
  OK(cublasInit());
  Matrices<float> a(9, 5), b(9, 4), c(5, 4);
  cublasSgemm('t', 'N', 5, 4, 9, 2, a, a.pitch, b, b.pitch, -1, c, c.pitch);
  c.blend(a.plain().after(1) * b.plain(), 2, -1);
  cublasStrmm('L', 'u', 'N', 'U', 5, 4, 1, a, a.pitch, c, c.pitch);
  c.blend(Plain(5, 5, [&](int i, int j) { return i < j ? a(i, j) : i == j; }) *
          c.plain());
  EXPECT_SAME(c, 0);
  EXPECT_NEAR(cublasSdot(9, a, 1, b, 1), (a.plain().after(1) * b.plain())(0, 0),
              0);
  OK(cublasGetError());
  cublasSgemv('N', 9, 5, 1, a, 8, b, 1, 1, c, 1);
  GIVES(CUBLAS_STATUS_INVALID_VALUE, cublasGetError());
  OK(cublasGetError());
  void *memory;
  OK(cublasAlloc(3, 4, &memory));
  OK(cublasFree(memory));
  OK(cublasShutdown());
  std::puts("ok");
}
