// What a call asks for. src/generator.rs has the twins.
#pragma once
#include "../../common/kernels/numbers.h"
#include <hipparcos/random.h>

namespace maths {

enum Distribution : Index { kWords, kUniform, kNormal, kLogNormal, kPoisson };

// Where a call starts: whose turn it is, and how many results of that turn
// have been given.
struct Start {
  Index subsequence, given, total;
};

struct Request {
  void *to;
  Index count;
  Scalar mean, deviation;

  template <class R> BOTH R shaped(Index distribution, R normal) const {
    const R value = mean.from_host<R>() + deviation.from_host<R>() * normal;
    return distribution == kLogNormal ? exp(value) : value;
  }
};

} // namespace maths
