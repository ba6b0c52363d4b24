// The pseudo-random generators. Many subsequences of one engine give results in
// turn, as the threads of NVIDIA's do. Host generators run the same code in a
// loop.
#include "request.h"

namespace maths {
namespace {

using Xorwow = __hipparcos::__xorwow;
using Philox = __hipparcos::__philox;
using Mrg32k3a = __hipparcos::__mrg32k3a;

// src/pseudo.rs has the twins of these two.
constexpr Index kSeededTogether = 32;
constexpr size_t kStateBytes = 96;

static_assert(sizeof(Xorwow) <= kStateBytes && sizeof(Philox) <= kStateBytes &&
              sizeof(Mrg32k3a) <= kStateBytes);

// Goes from one subsequence to the next.
template <class Engine> struct Leap {
  BOTH void operator()(Engine &engine) const { engine.__skip_subsequences(1); }
};

// A leap is linear, so what it makes of three states gives it for all.
template <> struct Leap<Mrg32k3a> {
  Mrg32k3a images[3] = {};

  BOTH Leap() {
    for (int i = 0; i < 3; ++i) {
      images[i].__first.__values[i] = images[i].__second.__values[i] = 1;
      images[i].__skip_subsequences(1);
    }
  }
  template <class Half>
  BOTH void apply(Half Mrg32k3a::*half, Mrg32k3a &engine) const {
    const Half old = engine.*half;
    for (int i = 0; i < 3; ++i)
      (engine.*half).__values[i] = Half::__dot(
          old.__values, (images[0].*half).__values[i],
          (images[1].*half).__values[i], (images[2].*half).__values[i]);
  }
  BOTH void operator()(Mrg32k3a &engine) const {
    apply(&Mrg32k3a::__first, engine), apply(&Mrg32k3a::__second, engine);
  }
};

template <class Engine> constexpr int kWordsInTurn = 1;
template <> constexpr int kWordsInTurn<Philox> = 4;

// Seeds some subsequences as they are after `turns` turns of all `total`.
template <class Engine>
BOTH void seed_some(Engine *states, Index first, Index end, uint64_t seed,
                    uint64_t turns, Index total) {
  const Leap<Engine> leap;
  Engine engine;
  engine.__seed(seed);
  engine.__skip_subsequences(first);
  engine.__skip(turns / total * kWordsInTurn<Engine>);
  for (Index number = first; number < end; ++number, leap(engine)) {
    Engine own = engine;
    for (int i = 0; i < kWordsInTurn<Engine> && number < Index(turns % total);
         ++i)
      own.__next();
    states[number] = own;
  }
}

template <class Engine>
KERNEL seed_all(Engine *states, uint64_t seed, uint64_t turns, Index total) {
  const Index first = (blockIdx.x * blockDim.x + threadIdx.x) * kSeededTogether;
  if (first < total)
    seed_some(states, first, first + kSeededTogether, seed, turns, total);
}

// Takes all of one subsequence's turns in a call. `draw` gives kDrawn results.
// A turn that is not used up is not counted, and is drawn again by the next
// call.
template <class Result, int kDrawn, bool kIsShort, class Engine, class Draw>
BOTH void take_turns(Engine *states, Start start, const Request &request,
                     Index number, Draw draw) {
  constexpr int kInTurn = kWordsInTurn<Engine> == 4 ? 4 : kDrawn;
  Result *const to = static_cast<Result *>(request.to);
  Engine &state =
      states[start.subsequence + number -
             (start.subsequence + number < start.total ? 0 : start.total)];
  Engine engine = state;
  // Only short draws are worth writing out.
  constexpr int kUnrolled = kIsShort ? kInTurn : 1;
  for (Index first = number * kInTurn - start.given; first < request.count;
       first += start.total * kInTurn) {
    Engine next = engine;
    if constexpr (kInTurn == 4)
      next.STATE = 0;
#pragma unroll kUnrolled
    for (Index place = 0; place < kInTurn; place += kDrawn) {
      Result results[kDrawn];
      draw(next, results);
#pragma unroll
      for (int i = 0; i < kDrawn; ++i)
        if (kInTurn != 4 ||
            uint64_t(first + place + i) < uint64_t(request.count))
          to[first + place + i] = results[i];
    }
    if constexpr (kInTurn == 4)
      if (next.STATE != 0)
        next.__advance(1, 0);
    if (kInTurn != 4 || first + kInTurn <= request.count)
      engine = next;
  }
  state = engine;
}

// Each has kernels of its own, so that a program compiles only what it uses.
// src/pseudo.rs has its twin.
enum Dealer { kFloats, kDoubles, kNormalFloats, kNormalDoubles, kCounts };

template <class Engine, Dealer kDealer>
BOTH void deal_one(Engine *states, Start start, const Request &request,
                   Index distribution, Index number) {
  namespace ours = __hipparcos;
  const auto normal_pairs = [&](auto real, auto pair) {
    using R = decltype(real);
    take_turns<R, 2, false>(states, start, request, number,
                            [&](Engine &from, R *to) {
                              const auto both = pair(from);
                              to[0] = request.shaped(distribution, both.x);
                              to[1] = request.shaped(distribution, both.y);
                            });
  };
  if constexpr (kDealer == kNormalFloats)
    normal_pairs(0.0f, [](Engine &from) { return ours::__normal2(from); });
  else if constexpr (kDealer == kNormalDoubles)
    normal_pairs(0.0,
                 [](Engine &from) { return ours::__normal2_double(from); });
  else if constexpr (kDealer == kDoubles)
    take_turns<double, 1, true>(
        states, start, request, number,
        [](Engine &from, double *to) { *to = ours::__precise(from); });
  else if constexpr (kDealer == kCounts)
    take_turns<unsigned, 1, false>(
        states, start, request, number, [&](Engine &from, unsigned *to) {
          *to = ours::__poisson(from, request.mean.from_host<double>());
        });
  else if (distribution == kUniform)
    take_turns<float, 1, true>(
        states, start, request, number,
        [](Engine &from, float *to) { *to = ours::__uniform(from); });
  else
    take_turns<unsigned, 1, true>(
        states, start, request, number,
        [](Engine &from, unsigned *to) { *to = from.__next(); });
}

template <class Engine, Dealer kDealer>
KERNEL deal(Engine *states, Start start, Request request, Index distribution,
            Index threads) {
  const Index number = blockIdx.x * blockDim.x + threadIdx.x;
  if (number < threads)
    deal_one<Engine, kDealer>(states, start, request, distribution, number);
}

template <class Body>
void with_engine(Index algorithm, void *states, Body body) {
  if (algorithm == 0)
    body(static_cast<Xorwow *>(states));
  else if (algorithm == 1)
    body(static_cast<Philox *>(states));
  else
    body(static_cast<Mrg32k3a *>(states));
}

} // namespace

#define DEALERS(function, Engine)                                              \
  function<Engine, kFloats>, function<Engine, kDoubles>,                       \
      function<Engine, kNormalFloats>, function<Engine, kNormalDoubles>,       \
      function<Engine, kCounts>

EXPORT(random_seed, seed_all<Xorwow>, seed_all<Philox>, seed_all<Mrg32k3a>)
EXPORT(random_deal, DEALERS(deal, Xorwow), DEALERS(deal, Philox),
       DEALERS(deal, Mrg32k3a))

extern "C" void random_seed_on_host(Index algorithm, void *states,
                                    uint64_t seed, uint64_t turns,
                                    Index total) {
  with_engine(algorithm, states, [&](auto *states) {
    seed_some(states, 0, total, seed, turns, total);
  });
}

extern "C" void random_deal_on_host(Index algorithm, Index dealer, void *states,
                                    const Start *start, const Request *request,
                                    Index distribution, Index threads) {
  with_engine(algorithm, states, [&](auto *states) {
    using Engine = std::remove_pointer_t<decltype(states)>;
    const decltype(&deal_one<Engine, kFloats>) dealers[] = {
        DEALERS(deal_one, Engine)};
    for (Index number = 0; number < threads; ++number)
      dealers[dealer](states, *start, *request, distribution, number);
  });
}

} // namespace maths
