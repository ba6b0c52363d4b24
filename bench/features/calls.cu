// Calls that cannot be inlined, and the device's heap, beside one host thread.
#include "features.h"

#define BOTH __host__ __device__

struct Step {
  BOTH virtual unsigned apply(unsigned word) const = 0;
};
struct Multiply : Step {
  BOTH unsigned apply(unsigned word) const override { return word * 5 + 1; }
};
struct Shift : Step {
  BOTH unsigned apply(unsigned word) const override { return word ^ word >> 3; }
};

struct VirtualCalls {
  BOTH unsigned operator()(unsigned word) const {
    const Multiply multiply;
    const Shift shift;
    const Step *const steps[] = {&multiply, &shift};
    for (int round = 0; round < 32; ++round)
      word = steps[word >> 9 & 1]->apply(word);
    return word;
  }
};

BOTH unsigned add(unsigned word) { return word + 0x9e3779b9; }
BOTH unsigned square(unsigned word) { return word * word + 7; }
BOTH unsigned turn(unsigned word) { return word << 5 | word >> 27; }

struct FunctionPointers {
  BOTH unsigned operator()(unsigned word) const {
    unsigned (*const steps[])(unsigned) = {add, square, turn, add};
    for (int round = 0; round < 32; ++round)
      word = steps[word >> 9 & 3](word);
    return word;
  }
};

BOTH unsigned walk(unsigned word, int depth) {
  if (depth < 2)
    return word;
  return walk(word * 3 + 1, depth - 1) * 7 ^ walk(word >> 1, depth - 2) >> 1;
}

struct Recursion {
  BOTH unsigned operator()(unsigned word) const {
    return walk(word, 5 + word % 4);
  }
};

struct Heap {
  BOTH unsigned operator()(unsigned word) const {
    volatile unsigned *const block = (unsigned *)malloc(16 + word % 4 * 16);
    if (!block)
      return ~word;
    block[word % 4] = word;
    word = block[word % 4];
    free((void *)block);
    return word;
  }
};

template <class Function>
__global__ void apply(unsigned *out, const unsigned *in) {
  out[THREAD] = Function()(in[THREAD]);
}

template <class Function> void time(const char *name, int large) {
  for (const Size size : sizes(large, 1024)) {
    const auto in = random_numbers(size.count, 0u, ~0u);
    Buffer<unsigned> words(in), results(size.count);
    size.measure(
        name, [&] { apply<Function><<<size.blocks(), 256>>>(results, words); });
    std::vector<unsigned> want(size.count);
    size.measure_on_host(name, [&] {
      std::transform(in.begin(), in.end(), want.begin(), Function());
    });
    require(results.read() == want, name);
  }
}

int main(int count, char **arguments) {
  const int n = (1 << 17) * scale_from(count, arguments);
  time<VirtualCalls>("virtual_calls", n);
  time<FunctionPointers>("function_pointers", n);
  time<Recursion>("recursion", n);
  time<Heap>("device_malloc", 1 << 14);
  std::puts("ok");
}
