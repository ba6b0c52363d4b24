// Sobol's sequences. The results of each dimension lie together.
#include "request.h"

namespace maths {
namespace {

// A dimension's direction numbers, and then the word that shifts its points.
// A sequence of 32 bits uses their upper halves.
using Directions = uint64_t[65];

template <class Word, class R>
BOTH void give_point(const Request &request, Index distribution, Index place,
                     Word word) {
  const R uniform = __hipparcos::__quasi_uniform<R>(word);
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
