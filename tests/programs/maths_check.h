// What the tests of the maths libraries share: seeded arrays on the device, and
// their twins in double precision on the host, on which references work.
#pragma once
#include "check.h"
#include <algorithm>
#include <cmath>
#include <complex>
#include <cuComplex.h>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#define OK(...) EXPECT_EQ(int(__VA_ARGS__), 0)
#define GIVES(status, ...) EXPECT_EQ(int(__VA_ARGS__), int(status))

using Wide = std::complex<double>;

template <class T>
constexpr bool kIsComplex =
    std::is_same_v<T, cuComplex> || std::is_same_v<T, cuDoubleComplex>;
template <class T>
constexpr bool kIsDouble =
    std::is_same_v<T, double> || std::is_same_v<T, cuDoubleComplex>;
template <class T> using Real = std::conditional_t<kIsDouble<T>, double, float>;
// What rounding may cost a result of size one.
template <class T> constexpr double kRounding = kIsDouble<T> ? 1e-13 : 5e-5;
template <class T>
constexpr cudaDataType kDataType =
    kIsComplex<T> ? (kIsDouble<T> ? CUDA_C_64F : CUDA_C_32F)
                  : (kIsDouble<T> ? CUDA_R_64F : CUDA_R_32F);

// One of four functions, as T is float, double or their complex types.
#define ONE_OF(...)                                                            \
  std::get<2 * kIsComplex<T> + kIsDouble<T>>(std::make_tuple(__VA_ARGS__))
#define TYPED(prefix, name) MIXED(prefix, name, name)
#define MIXED(prefix, real, complex)                                           \
  ONE_OF(prefix##S##real, prefix##D##real, prefix##C##complex,                 \
         prefix##Z##complex)

// Each type has kernels of its own, and the drivers that stand in for GPUs are
// slow to compile them. There one type is tried, unless MATHS_ALL_TYPES is set.
inline bool tries_all_types() {
  const char *chosen = std::getenv("HIPPARCOS_DEVICE");
  const std::string device = chosen ? chosen : "cpu";
  return device == "cpu" || device == "nvidia" ||
         std::getenv("MATHS_ALL_TYPES");
}
#define FOR_EACH_TYPE(test)                                                    \
  test<cuComplex>();                                                           \
  if (tries_all_types())                                                       \
  test<float>(), test<double>(), test<cuDoubleComplex>()

template <class T> T narrow(Wide value) {
  if constexpr (kIsComplex<T>)
    return {Real<T>(value.real()), Real<T>(value.imag())};
  else if constexpr (std::is_arithmetic_v<T>)
    return T(value.real());
  else
    return T(float(value.real()));
}

template <class T> Wide widen(T value) {
  if constexpr (kIsComplex<T>)
    return {value.x, value.y};
  else if constexpr (std::is_arithmetic_v<T>)
    return double(value);
  else
    return float(value);
}

inline int random_below(int bound) {
  static unsigned long long state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (state >> 33) % bound;
}

template <class T> T random_of(std::initializer_list<T> choices) {
  return choices.begin()[random_below(choices.size())];
}

// Small integers keep every sum exact.
template <class T> Wide random_number() {
  const int real = random_below(7) - 3;
  return Wide(real, kIsComplex<T> ? random_below(7) - 3 : 0);
}

template <class T> struct Factor {
  Wide wide;
  T value;
  Factor(Wide given = random_number<T>())
      : wide(given), value(narrow<T>(given)) {}
  operator const T *() const { return &value; }
};

template <class T> struct Array {
  std::vector<Wide> host;
  T *device;

  explicit Array(std::vector<Wide> values) : host(values) {
    CHECK(cudaMalloc(&device, (host.size() + 1) * sizeof(T)));
    upload();
  }
  explicit Array(size_t count) : Array(random_numbers(count)) {}
  Array(const Array &) = delete;
  ~Array() { CHECK(cudaFree(device)); }
  operator T *() const { return device; }
  Wide &operator[](size_t index) { return host.at(index); }

  static std::vector<Wide> random_numbers(size_t count) {
    std::vector<Wide> numbers(count);
    std::generate(numbers.begin(), numbers.end(), random_number<T>);
    return numbers;
  }

  void upload() {
    std::vector<T> values(host.size() + 1);
    std::transform(host.begin(), host.end(), values.begin(), narrow<T>);
    CHECK(cudaMemcpy(device, values.data(), host.size() * sizeof(T),
                     cudaMemcpyHostToDevice));
    CHECK(cudaDeviceSynchronize());
  }

  std::vector<Wide> read() const {
    std::vector<T> values(host.size() + 1);
    CHECK(cudaDeviceSynchronize());
    CHECK(cudaMemcpy(values.data(), device, host.size() * sizeof(T),
                     cudaMemcpyDeviceToHost));
    std::vector<Wide> wide(host.size());
    std::transform(values.begin(), values.end() - 1, wide.begin(), widen<T>);
    return wide;
  }

  void download() { host = read(); }
};

inline void expect_near(const char *file, int line, Wide got, Wide want,
                        double error, size_t index = 0) {
  if (std::abs(got - want) <= error)
    return;
  std::printf("%s:%d: element %zu is (%.17g, %.17g), expected (%.17g, %.17g)\n",
              file, line, index, got.real(), got.imag(), want.real(),
              want.imag());
  std::exit(1);
}
#define EXPECT_NEAR(...) expect_near(__FILE__, __LINE__, __VA_ARGS__)

// The device has what the host has, also in the gaps that no call may touch.
#define EXPECT_SAME(array, error)                                              \
  do {                                                                         \
    const auto got_ = (array).read();                                          \
    for (size_t i_ = 0; i_ < got_.size(); ++i_)                                \
      EXPECT_NEAR(got_[i_], (array)[i_], error, i_);                           \
  } while (0)

// A plain matrix on the host.
struct Plain {
  int rows, columns;
  std::vector<Wide> values;

  Plain(int rows, int columns)
      : rows(rows), columns(columns), values(size_t(rows) * columns) {}
  template <class Element>
  Plain(int rows, int columns, Element element) : Plain(rows, columns) {
    for (int j = 0; j < columns; ++j)
      for (int i = 0; i < rows; ++i)
        (*this)(i, j) = element(i, j);
  }
  static Plain identity(int order) {
    return {order, order, [](int i, int j) { return Wide(i == j); }};
  }
  Wide &operator()(int i, int j) { return values[size_t(j) * rows + i]; }
  Wide operator()(int i, int j) const { return values[size_t(j) * rows + i]; }

  // 0 leaves it, 1 transposes it and 2 also conjugates it.
  Plain after(int operation) const {
    if (operation == 0)
      return *this;
    return {columns, rows, [&](int i, int j) {
              return operation == 2 ? std::conj((*this)(j, i)) : (*this)(j, i);
            }};
  }
  Plain operator*(const Plain &other) const {
    Plain product(rows, other.columns);
    for (int j = 0; j < other.columns; ++j)
      for (int k = 0; k < columns; ++k) {
        const double *from = (const double *)&values.data()[size_t(k) * rows];
        double *to = (double *)&product.values.data()[size_t(j) * rows];
        const double re = other(k, j).real(), im = other(k, j).imag();
        for (int i = 0; i < 2 * rows; i += 2) {
          to[i] += from[i] * re - from[i + 1] * im;
          to[i + 1] += from[i] * im + from[i + 1] * re;
        }
      }
    return product;
  }
};

#define EXPECT_CLOSE(got, want, error)                                         \
  do {                                                                         \
    const Plain got_ = (got), want_ = (want);                                  \
    EXPECT(got_.rows == want_.rows && got_.columns == want_.columns);          \
    for (size_t i_ = 0; i_ < got_.values.size(); ++i_)                         \
      EXPECT_NEAR(got_.values[i_], want_.values[i_], error, i_);               \
  } while (0)

// Matrices stored by columns, with gaps between columns and between members.
template <class T> struct Matrices : Array<T> {
  int rows, columns, pitch, count;
  long long step;
  T **list;

  Matrices(int rows, int columns, int count = 1, int gap = 1 + random_below(3))
      : Array<T>((size_t(rows + gap) * columns + gap) * count), rows(rows),
        columns(columns), pitch(rows + gap), count(count),
        step(pitch * columns + gap) {
    std::vector<T *> pointers(count + 1);
    for (int member = 0; member < count; ++member)
      pointers[member] = this->device + member * step;
    CHECK(cudaMalloc(&list, pointers.size() * sizeof(T *)));
    CHECK(cudaMemcpy(list, pointers.data(), pointers.size() * sizeof(T *),
                     cudaMemcpyHostToDevice));
    CHECK(cudaDeviceSynchronize());
  }
  ~Matrices() { CHECK(cudaFree(list)); }

  Wide &operator()(int i, int j, int member = 0) {
    return this->host.at(member * step + size_t(j) * pitch + i);
  }
  Plain plain(int member = 0) {
    return {rows, columns, [&](int i, int j) { return (*this)(i, j, member); }};
  }
  // Sets the host's elements to alpha * given + beta * themselves.
  void blend(const Plain &given, Wide alpha = 1, Wide beta = 0,
             int member = 0) {
    for (int j = 0; j < columns; ++j)
      for (int i = 0; i < rows; ++i)
        (*this)(i, j, member) =
            alpha * given(i, j) +
            (beta == 0.0 ? 0 : beta * (*this)(i, j, member));
  }
};

// A vector with a step, which starts from its far end if that is negative.
template <class T> struct Strided : Array<T> {
  int length, step;

  explicit Strided(int length, int step = random_of({1, 1, 2, -1, -3}))
      : Array<T>(size_t(length) * std::abs(step)), length(length), step(step) {}
  Wide &operator()(int i) {
    return this->host.at(step > 0 ? i * step : (length - 1 - i) * -step);
  }
  Plain plain() {
    return {length, 1, [&](int i, int) { return (*this)(i); }};
  }
  void blend(const Plain &given, Wide alpha = 1, Wide beta = 0) {
    for (int i = 0; i < length; ++i)
      (*this)(i) = alpha * given(i, 0) + beta * (*this)(i);
  }
};

// Captures `work`, and launches the graph so many `times`.
template <class Work>
void run_captured(cudaStream_t stream, int times, Work work) {
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  work();
  CHECK(cudaStreamEndCapture(stream, &graph));
  CHECK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  for (int round = 0; round < times; ++round)
    CHECK(cudaGraphLaunch(executable, stream));
  CHECK(cudaStreamSynchronize(stream));
  CHECK(cudaGraphExecDestroy(executable));
  CHECK(cudaGraphDestroy(graph));
}

inline cudaStream_t new_stream() {
  cudaStream_t stream;
  CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  return stream;
}
