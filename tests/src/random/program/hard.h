// Kernels that once showed a driver's fault. But for our workarounds, PoCL
// compiles the first and the seventh wrongly, and Intel's CPU driver crashes on
// the second to the fifth and gets the sixth wrong. The eighth has two locks,
// with which lanes that park on the CPU device got a wrong result.

__global__ void hard1(PARAMETERS) {
  START;
  b = b * 1 + (unsigned)__popc(3u);
  for (unsigned i1 = 0, end2 = (n * 3 + blockIdx.x) % 4 + 0; i1 < end2; ++i1) {
    for (unsigned i3 = 0, end4 = (in[g * 1 + i1 % 8] ^ b) % 5; i3 < end4;
         ++i3) {
      switch (min(b, in[g * 1 + blockIdx.x % 8]) % 4) {
      case 0: {
        d = d * 5 +
            (unsigned)((int)__umulhi(in[g * 3 + i1 % 8], in[g * 3 + i3 % 8]) >>
                       (b & 31));
        c = c * 1 + (t < 18 ? (b < c ? i1 : i3) : blockIdx.x);
      }
      case 2: {
        b = b * 5 + 498u;
        d = d * 3 + (unsigned)(short)((c + c) + d);
      } break;
      default: {
        a = a * 5 + (unsigned)__popc(in[a % kInputs]);
        c = c * 5 + i1;
      } break;
      }
      d = d * 5 + c;
    }
    for (unsigned i5 = 0, end6 = n % 4 + 0; i5 < end6; ++i5) {
      if ((t % 5 == 0) && c % 3 == 0)
        FINISH;
    }
    for (unsigned i7 = 0, end8 = i1 % 4 + 0; i7 < end8; ++i7) {
      c = c * 1 +
          (unsigned)((float)((unsigned)(((unsigned long long)d * 0x10001235ull +
                                         (n * 3 + blockIdx.x)) >>
                                        17) &
                             1023) *
                         0.25f +
                     (float)(a & 255));
      for (unsigned i9 = 0, end10 = n % 4 + 1; i9 < end10; ++i9) {
        d = d * 1 + (d < b ? b : a);
        d = d * 5 + ((n * 3 + blockIdx.x) % (d % 7 + 1));
      }
    }
  }
  d = d * 5 + d;
  d = d * 5 + in[g * 1 + (n * 2 + blockIdx.x) % 8];
  for (unsigned last = 0, rounds = g % 4; last < rounds; ++last) {
    b = b * 1 + in[g * 2 + blockIdx.x % 8];
    a = a * 5 + (d ^ (n * 3 + blockIdx.x));
  }
  FINISH;
}
RUN(hard1, {32, 3, 1}, 0, 0);

__global__ void hard2(PARAMETERS) {
  START;
  for (unsigned i1 = 0, end2 = 2u % 4 + 0; i1 < end2; ++i1) {
    d = d * 1 + __shfl_sync(~0u, in[g * 1 + i1 % 8],
                            present_lane(~0u, ((i1 >> (g & 31)) ^ c)));
  }
  d = d * 5 + __ballot_sync(~0u, t % 3 == 0);
  a = a * 5 + __shfl_sync(~0u,
                          (unsigned)((float)(own[c & 3] & 1023) * 0.25f +
                                     (float)(2u & 255)),
                          present_lane(~0u, (b ^ a)));
  d = d * 3 + (in[g * 1 + (n * 1 + blockIdx.x) % 8] + a);
  a = a * 5 + !__any_sync(~0u, a < c);
  c = c * 1 +
      __shfl_sync(
          ~0u, (__umulhi(b, blockIdx.x) | 689u),
          present_lane(~0u,
                       (unsigned)((int)in[g * 1 + (n * 3 + blockIdx.x) % 8] >>
                                  (a & 31))));
  c = c * 5 + a;
  a = a * 3 + (in[blockIdx.x + 1] | d);
  switch (n % 4) {
  case 0: {
    c = c * 5 + exchange_in_warp(~0u, lanes, t,
                                 (unsigned)(signed char)(b + 544u),
                                 present_lane(~0u, 810u));
  } break;
  case 2: {
    for (unsigned i3 = 0, end4 = blockIdx.x % 4 + 1; i3 < end4; ++i3) {
      own[a & 3] += blockIdx.x;
      d = d * 1 + !__any_sync(~0u, (d & 16) != 0);
    }
    c = c * 5 + !__any_sync(~0u, t % 4 == 0);
    b = b * 3 + (unsigned)(signed char)((unsigned)(short)(threadIdx.x + n) + g);
  }
  default: {
    if (t % 4 == 0) {
      c = c * 1 +
          (unsigned)(((unsigned long long)(d | b) * 0x10001235ull + a) >> 17);
    }
    b = b * 5 + (unsigned)__brev((unsigned)(signed char)(693u + a));
    b = b * 3 +
        __shfl_sync(
            ~0u, in[g * 3 + 1u % 8],
            present_lane(~0u, (unsigned)((float)((d ^ a) & 1023) * 0.25f +
                                         (float)(in[g * 1 + n % 8] & 255))));
  }
  }
  FINISH;
}
RUN(hard2, {5, 1, 1}, 0, 0);

__global__ void hard3(PARAMETERS) {
  START;
  tile[t] = (3u / (d % 7 + 1));
  __syncthreads();
  c = c * 3 + tile[((unsigned)((float)(in[g * 2 + 1u % 8] & 1023) * 0.25f +
                               (float)(threadIdx.y & 255))
                    << (in[g * 3 + blockIdx.x % 8] & 31)) %
                   size];
  __syncthreads();
  a = a * 1 + exchange(tile, t, own[own[a & 3] & 3], own[(a * b) & 3] % size);
  a = a * 1 + __syncthreads_count((b & 32) != 0);
  c = c * 3 +
      exchange_in_warp(~0u, lanes, t,
                       (unsigned)(short)((unsigned)(signed char)(a + b) + c),
                       present_lane(~0u, (c - 299u)));
  atomicAdd(out + kThreads, (t < 0 ? (d | a) : 2u));
  c = c * 3 + __shfl_sync(~0u, __umulhi(__umulhi(c, d), d),
                          present_lane(~0u, min(__umulhi(b, d), d)));
  d = d * 5 +
      __shfl_sync(
          ~0u, 611u,
          present_lane(~0u,
                       (unsigned)((float)((a >> (a & 31)) & 1023) * 0.25f +
                                  (float)(in[g * 1 + blockIdx.x % 8] & 255))));
  for (unsigned i1 = 0, end2 = in [blockIdx.x + 8] % 4 + 0; i1 < end2; ++i1) {
    b = b * 3 + !__any_sync(~0u, d < i1);
  }
  a = a * 5 +
      exchange(tile, t, in[g * 1 + 4u % 8],
               (unsigned)(((unsigned long long)(unsigned)((float)((n * 2 +
                                                                   blockIdx.x) &
                                                                  1023) *
                                                              0.25f +
                                                          (float)(b & 255)) *
                               0x10001235ull +
                           d) >>
                          17) %
                   size);
  if (n & 1) {
    if (t < 25) {
      b = b * 3 + (t < 35 ? b : d);
    } else {
      d = d * 3 +
          ((in[g * 1 + (n * 4 + blockIdx.x) % 8] ^ a) ^ in[g * 3 + n % 8]);
      c = c * 3 + (min(t, b) * b);
      c = c * 3 + (in[blockIdx.x + 2] | 316u);
    }
    tile[t] = ((t < 9 ? d : in[g * 2 + 3u % 8]) |
               in[g * 1 + (n * 0 + blockIdx.x) % 8]);
    __syncthreads();
    b = b * 3 + tile[b % size];
    __syncthreads();
  }
  FINISH;
}
RUN(hard3, {16, 3, 1}, 0, 0);

__global__ void hard4(PARAMETERS) {
  START;
  a = a * 1 + __umulhi(4u, in[g * 1 + in[blockIdx.x + 6] % 8]);
  tile[t] = max(584u, a);
  __syncthreads();
  c = c * 3 + tile[((in[blockIdx.x + 1] * 262u) | 343u) % size];
  __syncthreads();
  for (unsigned i1 = 0, end2 = ((t % (in[g * 3 + n % 8] % 7 + 1)) + 750u) % 5;
       i1 < end2; ++i1) {
    if (i1 & 1) {
      a = a * 5 + (threadIdx.y / (t % 7 + 1));
    } else {
      a = a * 1 + ((d * c) ^ 415u);
      if (i1 & 1) {
        b = b * 3 + 136u;
      } else {
        b = b * 3 +
            (unsigned)((float)((unsigned)__brev(in[blockIdx.x + 7]) & 1023) *
                           0.25f +
                       (float)(n & 255));
        c = c * 5 + b;
        b = b * 5 +
            (unsigned)((float)((c + in[g * 2 + in[blockIdx.x + 0] % 8]) &
                               1023) *
                           0.25f +
                       (float)(d & 255));
      }
      c = c * 3 + a;
    }
  }
  FINISH;
}
RUN(hard4, {8, 8, 1}, 0, 0);

__global__ void hard5(PARAMETERS) {
  START;
  for (unsigned i1 = 0, end2 = in [blockIdx.x + 8] % 4 + 1; i1 < end2; ++i1) {
    if (c < i1) {
      c = c * 3 + b;
      own[c & 3] += ((a >> (d & 31)) - c);
    } else {
      if (t % 5 == 0) {
        b = b * 5 + 790u;
        atomicAdd(out + kThreads, (unsigned)((float)((b * a) & 1023) * 0.25f +
                                             (float)(threadIdx.y & 255)));
        c = c * 5 + in[g * 1 + n % 8];
      }
      a = a * 3 + in[a % kInputs];
      d = d * 5 + c;
    }
    b = b * 3 +
        exchange_in_step(
            ~0u, lanes, t,
            (unsigned)(((unsigned long long)t * 0x10001235ull + 990u) >> 17),
            (unsigned)(signed char)(in[g * 2 + n % 8] + d) % 32);
  }
  if (t < 35) {
    d = d * 1 + (unsigned)(short)(c + 0u);
    switch ((n * 0 + blockIdx.x) % 4) {
    case 0: {
      a = a * 3 + in[(unsigned)(short)(4u + blockIdx.x) % kInputs];
    } break;
    case 2: {
      d = d * 1 + max(threadIdx.y, c);
      d = d * 3 + ((c * blockIdx.x) << (d & 31));
    } break;
    default: {
      d = d * 3 + ((b - 0u) * g);
      switch (5u % 4) {
      case 0: {
        c = c * 1 +
            ((unsigned)((int)b >> ((n * 2 + blockIdx.x) & 31)) >> (a & 31));
        d = d * 1 + in[c % kInputs];
      } break;
      case 2: {
        a = a * 5 + (in[g * 3 + 2u % 8] % (g % 7 + 1));
      } break;
      default: {
        a = a * 5 + (((b & 16) != 0 ? 274u : d) | in[g * 1 + n % 8]);
        b = b * 3 + c;
        c = c * 5 + in[blockIdx.x + 0];
      }
      }
      c = c * 3 + (in[g * 1 + 0u % 8] + a);
    } break;
    }
    c = c * 3 + (unsigned)((int)a >> (c & 31));
  } else {
    b = b * 1 + in[d % kInputs];
    d = d * 5 + 2u;
    b = b * 3 + c;
  }
  FINISH;
}
RUN(hard5, {128, 1, 1}, 0, 0);

__global__ void hard6(PARAMETERS) {
  START;
  c = c * 1 + 610u;
  out[g] += 828u;
  if ((c < c) && own[(unsigned)__popc(a) & 3] % 3 == 0)
    FINISH;
  if ((a < g) && 238u % 3 == 0)
    FINISH;
  if ((t < 11) && (n ^ in[g * 2 + n % 8]) % 3 == 0)
    FINISH;
  if (t < 61) {
    a = a * 3 + blockIdx.x;
    a = a * 1 +
        (unsigned)(((unsigned long long)507u * 0x10001235ull + a) >> 17);
    for (unsigned i1 = 0, end2 = in [blockIdx.x + 0] % 4 + 1; i1 < end2; ++i1) {
      for (unsigned i3 = 0, end4 = n % 4 + 1; i3 < end4; ++i3) {
        a = a * 1 + in[g * 1 + i1 % 8];
      }
      a = a * 3 + (unsigned)((int)(n ^ 461u) >> (i1 & 31));
    }
  }
  b = b * 3 + (unsigned)((float)(4u & 1023) * 0.25f + (float)(t & 255));
  FINISH;
}
RUN(hard6, {77, 1, 1}, 0, 0);

__global__ void hard7(PARAMETERS) {
  START;
  d = d * 3 + ((unsigned)(((unsigned long long)threadIdx.y * 0x10001235ull +
                           in[g * 3 + in[blockIdx.x + 5] % 8]) >>
                          17) +
               in[g * 1 + blockIdx.x % 8]);
  if (n & 1) {
    b = b * 1 + in[g * 3 + 2u % 8];
  } else {
    a = a * 3 + (6u * d);
    c = c * 5 + (t < 68 ? 665u : in[g * 1 + in[blockIdx.x + 5] % 8]);
  }
  if (t < 62) {
    c = c * 5 + n;
    d = d * 3 +
        (unsigned)(subtract(least, (int)(((t < 1 ? c : b) & 1023) + zero)) %
                   (int)(n * 333));
  } else {
    if ((c < c) && (c >> (d & 31)) % 3 == 0)
      FINISH;
    b = b * 5 + (own[blockIdx.x & 3] % (428u % 7 + 1));
    d = d * 3 + ((t | 624u) * a);
  }
  FINISH;
}
RUN(hard7, {16, 4, 1}, 1710064417, 53);

__global__ void hard8(PARAMETERS) {
  START;
  clear_words(shared_words, kWords, t, size);
  c = c * 5 + (unsigned)(multiply((int)(threadIdx.x + zero), big) < zero);
  {
    const unsigned result = residue<long long>(
        a, ((in[d % kInputs] + in[g * 2 + n % 8]) + in[g]) % 3);
    loose[g] += in[(result ^ in[t]) % kInputs];
    c = c * 1 +
        (((in[d % kInputs] + in[g * 2 + n % 8]) + in[g]) % 3 ? result : 7);
  }
  {
    unsigned *const w = shared_words + 0, *const sum = BLOCK_SUMS + 0;
    for (unsigned tries = 0;
         WITHIN_LIMIT(tries) && (peek(w) || atomicCAS(w, 0, g + 1)); ++tries)
      SPIN;
    __threadfence();
    *sum += ((d - b) ^ in[g * 3 + 2u % 8]);
    __threadfence();
    poke(w, 0);
  }
  for (unsigned i4 = 0, end5 = (n * 2 + blockIdx.x) % 4 + 1; i4 < end5; ++i4) {
    {
      unsigned *const w = BLOCK_WORDS + 4, *const sum = BLOCK_SUMS + 4;
      for (unsigned tries = 0; WITHIN_LIMIT(tries) && (atomicExch(w, 1) == 1);
           ++tries)
        SPIN;
      __threadfence_block();
      *sum += ((c & 4) != 0 ? 319u : a);
      __threadfence_block();
      atomicExch(w, 0);
    }
    a = a * 3 +
        __shfl_sync(~0u, c, present_lane(~0u, ((b & 128) != 0 ? b : i4)));
  }
  FINISH;
}
RUN(hard8, {16, 4, 1}, 1693960370, 71);
