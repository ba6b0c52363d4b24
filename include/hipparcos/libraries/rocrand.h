// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef struct rocrand_generator_base_type *rocrand_generator;
typedef enum rocrand_status {
  ROCRAND_STATUS_SUCCESS = 0,
  ROCRAND_STATUS_VERSION_MISMATCH = 100,
  ROCRAND_STATUS_NOT_CREATED = 101,
  ROCRAND_STATUS_ALLOCATION_FAILED = 102,
  ROCRAND_STATUS_TYPE_ERROR = 103,
  ROCRAND_STATUS_OUT_OF_RANGE = 104,
  ROCRAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
  ROCRAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
  ROCRAND_STATUS_LAUNCH_FAILURE = 107,
  ROCRAND_STATUS_INTERNAL_ERROR = 108
} rocrand_status;
typedef enum rocrand_rng_type {
  ROCRAND_RNG_PSEUDO_DEFAULT = 400,
  ROCRAND_RNG_PSEUDO_XORWOW = 401,
  ROCRAND_RNG_PSEUDO_MRG32K3A = 402,
  ROCRAND_RNG_PSEUDO_MTGP32 = 403,
  ROCRAND_RNG_PSEUDO_PHILOX4_32_10 = 404,
  ROCRAND_RNG_PSEUDO_MRG31K3P = 405,
  ROCRAND_RNG_PSEUDO_LFSR113 = 406,
  ROCRAND_RNG_PSEUDO_MT19937 = 407,
  ROCRAND_RNG_QUASI_DEFAULT = 500,
  ROCRAND_RNG_QUASI_SOBOL32 = 501,
  ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 502,
  ROCRAND_RNG_QUASI_SOBOL64 = 504,
  ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 505
} rocrand_rng_type;
typedef enum rocrand_ordering {
  ROCRAND_ORDERING_PSEUDO_BEST = 100,
  ROCRAND_ORDERING_PSEUDO_DEFAULT = 101,
  ROCRAND_ORDERING_PSEUDO_SEEDED = 102,
  ROCRAND_ORDERING_PSEUDO_LEGACY = 103,
  ROCRAND_ORDERING_PSEUDO_DYNAMIC = 104,
  ROCRAND_ORDERING_QUASI_DEFAULT = 201
} rocrand_ordering;
typedef struct rocrand_discrete_distribution_st *rocrand_discrete_distribution;

// Generators
rocrand_status rocrand_create_generator(rocrand_generator *_generator, rocrand_rng_type _algorithm);
rocrand_status rocrand_create_generator_host(rocrand_generator *_generator, rocrand_rng_type _algorithm);
rocrand_status rocrand_destroy_generator(rocrand_generator _generator);
rocrand_status rocrand_set_stream(rocrand_generator _generator, hipStream_t _stream);
rocrand_status rocrand_set_quasi_random_generator_dimensions(rocrand_generator _generator, unsigned _dimensions);
rocrand_status rocrand_get_version(int *_version);
rocrand_status rocrand_set_seed(rocrand_generator _generator, unsigned long long _seed);
rocrand_status rocrand_set_offset(rocrand_generator _generator, unsigned long long _offset);
rocrand_status rocrand_set_ordering(rocrand_generator _generator, rocrand_ordering _order);
rocrand_status rocrand_initialize_generator(rocrand_generator _generator);

// Distributions
rocrand_status rocrand_generate(rocrand_generator _generator, unsigned *_to, size_t _count);
rocrand_status rocrand_generate_long_long(rocrand_generator _generator, unsigned long long *_to, size_t _count);
rocrand_status rocrand_generate_uniform(rocrand_generator _generator, float *_to, size_t _count);
rocrand_status rocrand_generate_uniform_double(rocrand_generator _generator, double *_to, size_t _count);
rocrand_status rocrand_generate_normal(rocrand_generator _generator, float *_to, size_t _count, float _mean, float _deviation);
rocrand_status rocrand_generate_normal_double(rocrand_generator _generator, double *_to, size_t _count, double _mean, double _deviation);
rocrand_status rocrand_generate_log_normal(rocrand_generator _generator, float *_to, size_t _count, float _mean, float _deviation);
rocrand_status rocrand_generate_log_normal_double(rocrand_generator _generator, double *_to, size_t _count, double _mean, double _deviation);
rocrand_status rocrand_generate_poisson(rocrand_generator _generator, unsigned *_to, size_t _count, double _mean);
rocrand_status rocrand_create_poisson_distribution(double _mean, rocrand_discrete_distribution *_distribution);
rocrand_status rocrand_generate_char(rocrand_generator _generator, unsigned char *_to, size_t _count);
rocrand_status rocrand_generate_short(rocrand_generator _generator, unsigned short *_to, size_t _count);
rocrand_status rocrand_create_discrete_distribution(const double *_probabilities, unsigned _count, unsigned _offset, rocrand_discrete_distribution *_distribution);
rocrand_status rocrand_destroy_discrete_distribution(rocrand_discrete_distribution _distribution);

__HIPPARCOS_END_C
