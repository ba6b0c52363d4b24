// What cuBLASLt does to a product before it stores it.
#include "../../dense/kernels/matrix.h"

namespace maths {
namespace {

// The bits of an epilogue's number.
enum : Index {
  kRelu = 2,
  kBias = 4,
  kReluGradient = 8,
  kGelu = 32,
  kGeluGradient = 64,
  kAuxiliary = 128
};

// GELU by its approximation with tanh.
struct Gelu {
  static constexpr float kScale = 0.7978845608f, kCubic = 0.044715f;
  float x, step;

  __device__ explicit Gelu(float x)
      : x(x), step(tanhf(kScale * (x + kCubic * x * x * x))) {}
  __device__ float value() const { return 0.5f * x * (1 + step); }
  __device__ float slope() const {
    return 0.5f * (1 + step) +
           0.5f * x * (1 - step * step) * kScale * (1 + 3 * kCubic * x * x);
  }
};

// For ReLU, `auxiliary` is a matrix of bits. A gradient also goes back into
// `product`, where the bias's gradient is summed from.
KERNEL finish(Index what, Matrix d, Matrix product, Matrix bias,
              Matrix auxiliary, Index count, Index row_bits,
              Index column_bits) {
  const Place at(d.rows, d.columns, row_bits, column_bits);
  if (!at.is_in(d, count))
    return;
  const View<float> sums(product, at.member);
  const View<Narrow> kept(auxiliary, at.member);
  const auto biased = [&](Index row) {
    return sums(row, at.column) +
           (what & kBias ? View<Narrow>(bias, at.member)(row, 0) : 0);
  };
  const auto mask = [&]() -> uint8_t & {
    const Index bit = kept.offset + at.column * auxiliary.column_step + at.row;
    return static_cast<uint8_t *>(kept.data)[bit / 8];
  };
  float value = biased(at.row);
  if (what & kRelu) {
    if (what & kAuxiliary && at.row % 8 == 0) {
      unsigned bits = 0;
      for (int i = 0; i < 8 && at.row + i < d.rows; ++i)
        bits |= unsigned(biased(at.row + i) > 0) << i;
      mask() = bits;
    }
    value = value < 0 ? 0 : value;
  } else if (what & kGelu) {
    if (what & kAuxiliary)
      kept.set(at.row, at.column, value);
    value = Gelu(value).value();
  } else if (what & (kReluGradient | kGeluGradient)) {
    if (what & kGeluGradient)
      value *= Gelu(kept(at.row, at.column)).slope();
    else if (!(mask() >> at.row % 8 & 1))
      value = 0;
    sums.set(at.row, at.column, value);
  }
  View<Narrow>(d, at.member).set(at.row, at.column, value);
}

} // namespace

EXPORT(blas_epilogue, finish)

} // namespace maths
