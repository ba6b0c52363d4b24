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

template <class Engine, class R>
BOTH void deal_one(Engine *states, Start start, const Request &request,
                   Index distribution, Index number) {
  namespace ours = __hipparcos;
  if (distribution == kUniform)
    take_turns<R, 1, true>(states, start, request, number,
                           [](Engine &from, R *to) {
                             if constexpr (kIsDouble<R>)
                               *to = ours::__precise(from);
                             else
                               *to = ours::__uniform(from);
                           });
  else if (distribution == kNormal || distribution == kLogNormal)
    take_turns<R, 2, false>(states, start, request, number,
                            [&](Engine &from, R *to) {
                              const auto pair = [&] {
                                if constexpr (kIsDouble<R>)
                                  return ours::__normal2_double(from);
                                else
                                  return ours::__normal2(from);
                              }();
                              to[0] = request.shaped(distribution, pair.x);
                              to[1] = request.shaped(distribution, pair.y);
                            });
  else if constexpr (!kIsDouble<R>)
    take_turns<unsigned, 1, true>(
        states, start, request, number,
        [](Engine &from, unsigned *to) { *to = from.__next(); });
}

// Poisson's distribution is long, and so has kernels of its own.
struct Counts;

template <class Engine, class R>
BOTH void deal_any(Engine *states, Start start, const Request &request,
                   Index distribution, Index number) {
  if constexpr (std::is_same_v<R, Counts>)
    take_turns<unsigned, 1, false>(
        states, start, request, number, [&](Engine &from, unsigned *to) {
          *to = __hipparcos::__poisson(from, request.mean.from_host<double>());
        });
  else
    deal_one<Engine, R>(states, start, request, distribution, number);
}

template <class Engine, class R>
KERNEL deal(Engine *states, Start start, Request request, Index distribution,
            Index threads) {
  const Index number = blockIdx.x * blockDim.x + threadIdx.x;
  if (number < threads)
    deal_any<Engine, R>(states, start, request, distribution, number);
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

#define DEALERS(Engine)                                                        \
  deal<Engine, float>, deal<Engine, double>, deal<Engine, Counts>

EXPORT(random_seed, seed_all<Xorwow>, seed_all<Philox>, seed_all<Mrg32k3a>)
EXPORT(random_deal, DEALERS(Xorwow), DEALERS(Philox), DEALERS(Mrg32k3a))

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
    const auto one = dealer == 0   ? deal_any<Engine, float>
                     : dealer == 1 ? deal_any<Engine, double>
                                   : deal_any<Engine, Counts>;
    for (Index number = 0; number < threads; ++number)
      one(states, *start, *request, distribution, number);
  });
}

} // namespace maths
