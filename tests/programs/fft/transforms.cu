// Transforms of every kind, rank and layout agree with the definition.
// flags: -lcufft
// devices: cpu pocl nvidia
// timeout: 300
#include "maths_check.h"
#include <cufftXt.h>

enum Kind { kComplex, kFromReal, kToReal };
using Sizes = std::vector<int>;

cudaStream_t stream;

size_t product(const Sizes &sizes) {
  size_t all = 1;
  for (const int size : sizes)
    all *= size;
  return all;
}

// The definition, for one line. It is split at the length's least factor only
// to keep long lines quick.
std::vector<Wide> transform(const std::vector<Wide> &line, int sign) {
  const size_t n = line.size();
  size_t factor = 2;
  while (factor < n && n % factor)
    ++factor;
  if (n == 1)
    return line;
  std::vector<Wide> result(n), part(n / factor);
  for (size_t first = 0; first < factor; ++first) {
    for (size_t i = 0; i < part.size(); ++i)
      part[i] = line[first + i * factor];
    const std::vector<Wide> done = transform(part, sign);
    for (size_t k = 0; k < n; ++k)
      result[k] += done[k % done.size()] *
                   std::polar(1.0, sign * 2 * M_PI * (first * k % n) / n);
  }
  return result;
}

std::vector<Wide> transform(std::vector<Wide> data, const Sizes &sizes,
                            int sign) {
  size_t step = product(sizes);
  for (const int size : sizes) {
    step /= size;
    std::vector<Wide> line(size);
    for (size_t number = 0; number < data.size() / size; ++number) {
      Wide *const first = &data[number / step * step * size + number % step];
      for (int i = 0; i < size; ++i)
        line[i] = first[i * step];
      line = transform(line, sign);
      for (int i = 0; i < size; ++i)
        first[i * step] = line[i];
    }
  }
  return data;
}

// Where one side's elements lie, counted in real numbers.
struct Layout {
  Sizes whole, stored, enclosing;
  int parts, step = 1, distance;

  Layout(Sizes sizes, bool is_real, bool is_half, bool is_in_place)
      : whole(sizes), stored(sizes), enclosing(sizes), parts(is_real ? 1 : 2) {
    if (is_half)
      enclosing.back() = stored.back() = sizes.back() / 2 + 1;
    if (is_real && is_in_place)
      enclosing.back() = 2 * (sizes.back() / 2 + 1);
    distance = product(enclosing);
  }
  void add_gaps(int count) {
    for (int &size : enclosing)
      size += random_below(3);
    const bool interleaves = random_below(2);
    step = interleaves ? count : 1 + random_below(3);
    distance = interleaves ? 1 : product(enclosing) * step + 2;
  }
  size_t reals(int count) const {
    return (product(enclosing) * step + size_t(distance) * count + 1) / 2 * 2 *
           parts;
  }

  // Calls `visit` with each stored element's index in the whole array, and its place.
  template <class Visit> void for_each(int count, Visit visit) const {
    for (size_t index = 0; index < product(whole) * count; ++index) {
      size_t rest = index, place = 0, unit = step;
      bool is_stored = true;
      for (int axis = whole.size() - 1; axis >= 0; --axis) {
        is_stored &= int(rest % whole[axis]) < stored[axis];
        place += rest % whole[axis] * unit;
        rest /= whole[axis], unit *= enclosing[axis];
      }
      if (is_stored)
        visit(index, (place + rest * distance) * parts);
    }
  }
};

template <class R>
cufftResult execute(cufftHandle plan, Kind kind, R *in, R *out, int sign) {
  if constexpr (kIsDouble<R>) {
    const auto from = (cufftDoubleComplex *)in, to = (cufftDoubleComplex *)out;
    return kind == kComplex    ? cufftExecZ2Z(plan, from, to, sign)
           : kind == kFromReal ? cufftExecD2Z(plan, in, to)
                               : cufftExecZ2D(plan, from, out);
  } else {
    const auto from = (cufftComplex *)in, to = (cufftComplex *)out;
    return kind == kComplex    ? cufftExecC2C(plan, from, to, sign)
           : kind == kFromReal ? cufftExecR2C(plan, in, to)
                               : cufftExecC2R(plan, from, out);
  }
}

template <class R> void check(Sizes sizes, int count, Kind kind) {
  const bool is_in_place = random_below(2);
  const bool has_gaps = random_below(2) && (!is_in_place || kind == kComplex);
  const int sign = kind == kComplex  ? random_of({-1, 1})
                   : kind == kToReal ? 1
                                     : -1;
  Layout from(sizes, kind == kFromReal, kind == kToReal, is_in_place),
      to(sizes, kind == kToReal, kind == kFromReal, is_in_place);
  if (has_gaps)
    from.add_gaps(count), is_in_place ? void(to = from) : to.add_gaps(count);

  auto input = kind == kComplex
                   ? Array<cuComplex>::random_numbers(product(sizes) * count)
                   : Array<float>::random_numbers(product(sizes) * count);
  if (kind == kToReal) {
    input = transform(input, sizes, -1);
    for (Wide &value : input)
      value /= std::sqrt(product(sizes));
  }
  const auto expected = transform(input, sizes, sign);
  Array<R> in(from.reals(count) + 2), other(is_in_place ? 0 : to.reals(count));
  Array<R> &out = is_in_place ? in : other;
  from.for_each(count, [&](size_t index, size_t place) {
    in[place + from.parts - 1] = input[index].imag(),
                            in[place] = input[index].real();
  });
  in.upload();

  const cufftType types[2][3] = {{CUFFT_C2C, CUFFT_R2C, CUFFT_C2R},
                                 {CUFFT_Z2Z, CUFFT_D2Z, CUFFT_Z2D}};
  const cufftType type = types[kIsDouble<R>][kind];
  cufftHandle plan;
  if (has_gaps)
    OK(cufftPlanMany(&plan, sizes.size(), sizes.data(), from.enclosing.data(),
                     from.step, from.distance, to.enclosing.data(), to.step,
                     to.distance, type, count));
  else if (sizes.size() == 1)
    OK(cufftPlan1d(&plan, sizes[0], type, count));
  else if (count > 1)
    OK(cufftPlanMany(&plan, sizes.size(), sizes.data(), nullptr, 1, 0, nullptr,
                     1, 0, type, count));
  else if (sizes.size() == 2)
    OK(cufftPlan2d(&plan, sizes[0], sizes[1], type));
  else
    OK(cufftPlan3d(&plan, sizes[0], sizes[1], sizes[2], type));
  OK(cufftSetStream(plan, stream));
  const auto run = [&] { OK(execute<R>(plan, kind, in, out, sign)); };
  random_below(4) ? run() : run_captured(stream, 1, run);

  const auto got = out.read();
  const double error = kRounding<R> * std::sqrt(product(sizes));
  to.for_each(count, [&](size_t index, size_t place) {
    const Wide value(got[place].real(),
                     to.parts == 2 ? got[place + 1].real() : 0);
    if (!(std::abs(value - expected[index]) <= error))
      std::printf("kind %d, %zu axes, %zu points, in place %d, gaps %d\n", kind,
                  sizes.size(), product(sizes), is_in_place, has_gaps);
    EXPECT_NEAR(value, expected[index], error, index);
    std::copy_n(&got[place], to.parts, &out[place]);
  });
#ifdef __HIPPARCOS__
  // NVIDIA's may work in the gaps, and in the input. It gets the large ones.
  if (!is_in_place && product(sizes) * count < 1 << 16) {
    EXPECT_SAME(out, 0);
    EXPECT_SAME(in, error);
  }
#endif
  OK(cufftDestroy(plan));
}

template <class R> void all() {
  const auto any_kind = [] { return Kind(random_below(3)); };
  for (const Kind kind : {kComplex, kFromReal, kToReal}) {
    for (const int length : {1, 2, 3, 8, 11, 30, 49, 64, 127, 360, 1024, 1430})
      check<R>({length}, random_of({1, 2, length < 100 ? 19 : 3}), kind);
    for (int round = 0; round < 4; ++round) {
      check<R>({2 + random_below(20), 2 + random_below(20)}, random_of({1, 3}),
               kind);
      check<R>({2 + random_below(6), 2 + random_below(6), 2 + random_below(12)},
               random_of({1, 2}), kind);
    }
  }
  check<R>({300, 6}, 1, any_kind()), check<R>({4096}, 1, any_kind());
  check<R>({kIsDouble<R> ? 20480 : 8232}, 1, any_kind());
  for (int length = 32; length <= 8192; length *= 2)
    check<R>({length}, random_of({1, 3, length < 1000 ? 11 : 2}), kComplex);
  check<R>({128, 33}, 1, kComplex), check<R>({2048, 3}, 1, kComplex);
  check<R>({1029}, 17, any_kind());
  if (tries_all_types())
    check<R>({256, 128}, 2, kComplex), check<R>({32, 64, 32}, 1, any_kind());
}

// Each way to make a plan gives the same transform.
void other_plans() {
  int sizes[] = {2, 3, 4};
  long long wide[] = {2, 3, 4};
  size_t bytes;
  const auto type = CUFFT_C2C;
  OK(cufftEstimate1d(24, type, 1, &bytes));
  OK(cufftEstimate2d(6, 4, type, &bytes));
  OK(cufftEstimate3d(2, 3, 4, type, &bytes));
  OK(cufftEstimateMany(3, sizes, nullptr, 1, 0, nullptr, 1, 0, type, 1,
                       &bytes));
  const auto make = [&](Sizes shape, auto get_size, auto make_plan,
                        auto... rest) {
    cufftHandle plan;
    OK(cufftCreate(&plan));
    OK(cufftSetAutoAllocation(plan, 0));
    OK(get_size(plan, rest...));
    OK(make_plan(plan, rest...));
    OK(cufftGetSize(plan, &bytes));
    Array<cuComplex> data(24), workspace(bytes);
    OK(cufftSetWorkArea(plan, workspace.device));
    OK(cufftXtExec(plan, data.device, data.device, CUFFT_INVERSE));
    data.host = transform(data.host, shape, 1);
    EXPECT_SAME(data, 1e-4);
    OK(cufftDestroy(plan));
  };
  make({24}, cufftGetSize1d, cufftMakePlan1d, 24, type, 1, &bytes);
  make({6, 4}, cufftGetSize2d, cufftMakePlan2d, 6, 4, type, &bytes);
  make({2, 3, 4}, cufftGetSize3d, cufftMakePlan3d, 2, 3, 4, type, &bytes);
  make({2, 3}, cufftGetSizeMany, cufftMakePlanMany, 2, sizes, sizes, 1, 6,
       sizes, 1, 6, type, 4, &bytes);
  make({2, 3}, cufftGetSizeMany64, cufftMakePlanMany64, 2, wide, wide, 1, 6,
       wide, 1, 6, type, 4, &bytes);
  make({2, 3, 4}, cufftXtGetSizeMany, cufftXtMakePlanMany, 3, wide, nullptr, 1,
       0, CUDA_C_32F, nullptr, 1, 0, CUDA_C_32F, 1, &bytes, CUDA_C_32F);
  int version, major;
  OK(cufftGetVersion(&version));
  OK(cufftGetProperty(MAJOR_VERSION, &major));
  EXPECT_EQ(version / 1000, major);
}

void bad_arguments() {
  cufftHandle plan;
  size_t bytes;
  Array<cuComplex> data(8);
  GIVES(CUFFT_INVALID_SIZE, cufftPlan1d(&plan, 0, CUFFT_C2C, 1));
  GIVES(CUFFT_INVALID_TYPE, cufftPlan1d(&plan, 8, cufftType(7), 1));
  OK(cufftCreate(&plan));
  GIVES(CUFFT_INVALID_PLAN, cufftExecC2C(plan, data, data, CUFFT_FORWARD));
  OK(cufftMakePlan1d(plan, 8, CUFFT_C2C, 1, &bytes));
#ifdef __HIPPARCOS__
  // NVIDIA's follows the pointer.
  GIVES(CUFFT_INVALID_VALUE, cufftExecC2C(plan, nullptr, data, CUFFT_FORWARD));
#endif
  OK(cufftDestroy(plan));
  GIVES(CUFFT_INVALID_PLAN, cufftDestroy(plan));
}

int main() {
  stream = new_stream();
  all<float>();
  if (tries_all_types())
    all<double>();
  other_plans();
  bad_arguments();
  std::puts("ok");
}
