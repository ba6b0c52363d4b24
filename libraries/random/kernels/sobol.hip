// Sobol's sequences. The results of each dimension lie together.
#include "request.h"

namespace maths {
namespace {

// A dimension's direction numbers, and then the word that shifts its points.
// A sequence of 32 bits uses their upper halves.
using Directions = uint64_t[65];

// The least count at which Poisson's distribution function reaches `chance`.
// Chances are taken relative to the mode's, and summed over both tails until
// they no longer matter.
BOTH unsigned poisson_quantile(double chance, double mean) {
  constexpr double kNegligible = 0x1p-70;
  double lowest = floor(mean), least = 1, total = 1;
  for (; lowest > 0 && least > kNegligible; --lowest)
    total += least *= lowest / mean;
  double highest = floor(mean);
  for (double term = 1; term > kNegligible;)
    total += term *= mean / ++highest;
  double count = lowest;
  for (double term = least, sum = least;
       sum < chance * total && count < highest;)
    sum += term *= mean / ++count;
  return unsigned(count);
}

// That takes a step for each count, so a large mean takes the expansion of
// Cornish and Fisher, whose error falls with the square of the deviation.
template <class Word> BOTH unsigned poisson(Word word, double mean) {
  if (mean < 1e4)
    return poisson_quantile(__hipparcos::__quasi_uniform<double>(word), mean);
  const double z = __hipparcos::__quasi_normal<double>(word), root = sqrt(mean);
  return unsigned(mean + root * z + (z * z + 2) / 6 -
                  z * (z * z + 2) / (72 * root));
}

template <class Word, class R>
BOTH void give_point(const Request &request, Index distribution, Index place,
                     Word word) {
  const R uniform = __hipparcos::__quasi_uniform<R>(word);
  if constexpr (kIsDouble<R>)
    if (distribution == kPoisson)
      return void(static_cast<unsigned *>(request.to)[place] =
                      poisson(word, request.mean.from_host<double>()));
  if (distribution == kWords)
    static_cast<Word *>(request.to)[place] = word;
  else
    static_cast<R *>(request.to)[place] =
        distribution == kUniform
            ? uniform
            : request.shaped(distribution,
                             __hipparcos::__quasi_normal<R>(word));
}

template <class R>
BOTH void make_point(const Directions *directions, uint64_t first, Index points,
                     Index is_wide, const Request &request, Index distribution,
                     Index dimension, Index point) {
  const Directions &own = directions[dimension];
  const uint64_t number = is_wide ? first + point : unsigned(first + point);
  uint64_t word = own[64], rest = number ^ number >> 1;
  for (int bit = 0; rest != 0; ++bit, rest >>= 1)
    word ^= own[bit] & -(rest & 1);
  const Index place = dimension * points + point;
  if (is_wide)
    give_point<unsigned long long, R>(request, distribution, place, word);
  else
    give_point<unsigned, R>(request, distribution, place, word >> 32);
}

template <class R>
KERNEL make_points(const Directions *directions, uint64_t first, Index points,
                   Index is_wide, Request request, Index distribution) {
  const unsigned across = (points + kThreads - 1) / kThreads;
  const Index point = Index(blockIdx.x % across) * kThreads + threadIdx.x;
  if (point < points)
    make_point<R>(directions, first, points, is_wide, request, distribution,
                  blockIdx.x / across, point);
}

} // namespace

EXPORT(random_sobol, REAL_TYPES(make_points))

extern "C" void random_sobol_on_host(Index is_double,
                                     const Directions *directions,
                                     uint64_t first, Index points,
                                     Index is_wide, const Request *request,
                                     Index distribution) {
  const auto one = is_double ? make_point<double> : make_point<float>;
  for (Index place = 0; place < request->count; ++place)
    one(directions, first, points, is_wide, *request, distribution,
        place / points, place % points);
}

} // namespace maths
