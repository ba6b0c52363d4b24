// cuBLASLt's epilogues agree with plain loops.
// flags: -lcublas -lcublasLt
// devices: cpu pocl nvidia
#include "support/blas_check.h"
#include <cublasLt.h>

// Sizes and pitches are multiples of what NVIDIA's kernels need.
constexpr int kM = 24, kN = 40, kK = 16, kGap = 8, kMaskPitch = 128;

double gelu(double x) {
  return 0.5 * x * (1 + std::tanh(0.7978845608 * (x + 0.044715 * x * x * x)));
}

template <class T> struct Problem {
  const cudaDataType type;
  Matrices<T> a{kM, kK, 1, kGap}, b{kK, kN, 1, kGap}, c{kM, kN, 1, kGap},
      d{kM, kN, 1, kGap}, kept{kM, kN, 1, kGap};
  Array<T> bias{kN};
  Array<unsigned char> mask{std::vector<Wide>(kMaskPitch / 8 * kN, 0x5a)};
  cublasLtMatmulDesc_t product;
  Plain sums{kM, kN};
  bool has_run = true;

  template <class Value>
  void set(cublasLtMatmulDescAttributes_t attribute, Value value) {
    OK(cublasLtMatmulDescSetAttribute(product, attribute, &value,
                                      sizeof value));
  }

  cublasLtMatrixLayout_t layout(Matrices<T> &matrix) {
    cublasLtMatrixLayout_t made;
    OK(cublasLtMatrixLayoutCreate(&made, type, matrix.rows, matrix.columns,
                                  matrix.pitch));
    return made;
  }

  Problem(cudaDataType type, cublasLtEpilogue_t epilogue) : type(type) {
    const bool has_mask = epilogue & 10, has_bias = epilogue & 4;
    const float alpha = 0.125f, beta = epilogue >= 136 ? 0 : 0.5f;
    OK(cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F));
    set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
    set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias.device);
    set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER,
        has_mask ? (void *)mask.device : kept.device);
    set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD,
        int64_t(has_mask ? kMaskPitch : kept.pitch));
    Array<float> workspace(std::vector<Wide>(1 << 14));
    const cublasStatus_t status = cublasLtMatmul(
        cublasLtHandle_t(handle), product, &alpha, a.device, layout(a),
        b.device, layout(b), &beta, c.device, layout(c), d.device, layout(d),
        nullptr, workspace.device, 1 << 16, stream);
#ifndef __HIPPARCOS__
    // NVIDIA's has some epilogues only for some types and layouts.
    if (status == CUBLAS_STATUS_NOT_SUPPORTED)
      std::printf("type %d lacks epilogue %d\n", type, epilogue),
          has_run = false;
    else
#endif
      OK(status);
    OK(cublasLtMatmulDescDestroy(product));
    const Plain plain = a.plain() * b.plain();
    sums = {kM, kN, [&](int i, int j) {
              return double(alpha) * plain(i, j) + double(beta) * c(i, j) +
                     (has_bias ? bias[i] : 0);
            }};
  }

  template <class Function> void expect(double error, Function function) {
    d.blend({kM, kN,
             [&](int i, int j) { return function(sums(i, j).real(), i, j); }});
    if (has_run)
      EXPECT_SAME(d, error);
  }

  void expect_row_sums(const Plain &matrix, double error) {
    const Plain totals =
        matrix * Plain(matrix.columns, 1, [](int, int) { return 1; });
    std::copy(totals.values.begin(), totals.values.end(), bias.host.begin());
    if (has_run)
      EXPECT_SAME(bias, error);
  }

  bool bit(int i, int j) {
    return int(mask[(j * kMaskPitch + i) / 8].real()) >> i % 8 & 1;
  }
};

template <class T> void all(cudaDataType type, double error) {
  const auto same = [](double x, int, int) { return x; };
  const auto relu = [](double x, int, int) { return std::max(x, 0.0); };
  Problem<T>(type, CUBLASLT_EPILOGUE_BIAS).expect(0, same);
  Problem<T>(type, CUBLASLT_EPILOGUE_RELU_BIAS).expect(0, relu);

  Problem<T> masked(type, CUBLASLT_EPILOGUE_RELU_AUX_BIAS);
  masked.expect(0, relu), masked.mask.download();
  for (int i = 0; i < kM * kN; ++i)
    if (const double x = masked.sums(i % kM, i / kM).real();
        x != 0 && masked.has_run)
      EXPECT_EQ(masked.bit(i % kM, i / kM), x > 0);

  Problem<T> forward(type, CUBLASLT_EPILOGUE_GELU_AUX_BIAS);
  forward.expect(error, [](double x, int, int) { return gelu(x); });
  forward.kept.blend(forward.sums);
  if (forward.has_run)
    EXPECT_SAME(forward.kept, 0);

  Problem<T> backward(type, CUBLASLT_EPILOGUE_DGELU_BGRAD);
  backward.expect(error, [&](double x, int i, int j) {
    const double at = backward.kept(i, j).real();
    return x * (gelu(at + 1e-5) - gelu(at - 1e-5)) / 2e-5;
  });
  backward.expect_row_sums(backward.d.plain(), 8 * error);

  Problem<T> gated(type, CUBLASLT_EPILOGUE_DRELU_BGRAD);
  gated.expect(0,
               [&](double x, int i, int j) { return gated.bit(i, j) ? x : 0; });
  gated.expect_row_sums(gated.d.plain(), error);

  Problem<T> of_a(type, CUBLASLT_EPILOGUE_BGRADA);
  of_a.expect(0, same), of_a.expect_row_sums(of_a.a.plain(), 0);
  Problem<T> of_b(type, CUBLASLT_EPILOGUE_BGRADB);
  of_b.expect(0, same), of_b.expect_row_sums(of_b.b.plain().after(1), 0);
}

int main() {
  start();
  all<float>(CUDA_R_32F, 1e-3);
  all<__nv_bfloat16>(CUDA_R_16BF, 0.04);
  finish();
}
