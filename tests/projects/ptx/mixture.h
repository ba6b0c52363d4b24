// Code for both the device and the host, which gives the right values.
#pragma once

#ifdef __CUDA__
#define DEVICE __attribute__((device))
#define CONSTANT __attribute__((constant))
#else
#define DEVICE
#define CONSTANT
#endif
#define CALLED DEVICE __attribute__((noinline)) static

using u64 = unsigned long long;

struct Record {
  signed char small;
  short medium;
  float real;
  u64 large;
  int list[5];
};

CONSTANT int primes[8] = {2, 3, 5, 7, -11};
DEVICE short steps[3] = {-1, 20, 300};
DEVICE short *last_step = &steps[2];

CALLED Record turned(Record record, signed char by) {
  record.small -= by;
  record.medium *= by;
  record.list[by & 3] += record.medium;
  return record;
}

CALLED unsigned fibonacci(unsigned n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

CALLED int doubled(int number) { return 2 * number; }
CALLED int negated(int number) { return -number; }
DEVICE int (*operations[2])(int) = {doubled, negated};

CALLED void fill(int *list, int count, int seed) {
  for (int i = 0; i < count; ++i)
    list[i] = seed * i - 7;
}

DEVICE inline u64 chosen(unsigned i, u64 large) {
  switch (i % 8) {
  case 0:
    return large / (i + 1);
  case 1:
    return (long long)large % -int(i);
  case 2:
    return __builtin_popcountll(large * i) + __builtin_clz(i);
  case 3:
    return large << i % 64 | large >> (64 - i % 64);
  case 4:
    return (unsigned __int128)large * large >> 64;
  case 5:
    return u64(double(large >> 20) / i);
  case 6:
    return __builtin_bswap32(i);
  default:
    return int(-1.75f * i);
  }
}

DEVICE inline u64 mixture(Record record, unsigned i) {
  int list[9];
  fill(list, 9, i);
  const Record other = turned(record, i);
  const u64 terms[] = {
      u64(other.small), u64(other.list[i % 5]),    u64(other.real * i),
      u64(list[i % 9]), u64(primes[i % 8]),        u64(last_step[-int(i % 3)]),
      fibonacci(i % 7), u64(operations[i % 2](i)), chosen(i, other.large)};
  u64 sum = 0;
  for (const u64 term : terms)
    sum = sum * 1000003 + term;
  return sum;
}
