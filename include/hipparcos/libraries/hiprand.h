// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef enum hiprandStatus {
  HIPRAND_STATUS_SUCCESS = 0,
  HIPRAND_STATUS_VERSION_MISMATCH = 100,
  HIPRAND_STATUS_NOT_INITIALIZED = 101,
  HIPRAND_STATUS_ALLOCATION_FAILED = 102,
  HIPRAND_STATUS_TYPE_ERROR = 103,
  HIPRAND_STATUS_OUT_OF_RANGE = 104,
  HIPRAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
  HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
  HIPRAND_STATUS_LAUNCH_FAILURE = 201,
  HIPRAND_STATUS_PREEXISTING_FAILURE = 202,
  HIPRAND_STATUS_INITIALIZATION_FAILED = 203,
  HIPRAND_STATUS_ARCH_MISMATCH = 204,
  HIPRAND_STATUS_INTERNAL_ERROR = 999,
  HIPRAND_STATUS_NOT_IMPLEMENTED = 1000
} hiprandStatus_t;
typedef enum hiprandRngType {
  HIPRAND_RNG_PSEUDO_DEFAULT = 400,
  HIPRAND_RNG_PSEUDO_XORWOW = 401,
  HIPRAND_RNG_PSEUDO_MRG32K3A = 402,
  HIPRAND_RNG_PSEUDO_MTGP32 = 403,
  HIPRAND_RNG_PSEUDO_MT19937 = 404,
  HIPRAND_RNG_PSEUDO_PHILOX4_32_10 = 405,
  HIPRAND_RNG_QUASI_DEFAULT = 500,
  HIPRAND_RNG_QUASI_SOBOL32 = 501,
  HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 502,
  HIPRAND_RNG_QUASI_SOBOL64 = 503,
  HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 504
} hiprandRngType_t;
typedef struct hiprandGenerator_st *hiprandGenerator_t;
typedef enum hiprandOrdering {
  HIPRAND_ORDERING_PSEUDO_BEST = 100,
  HIPRAND_ORDERING_PSEUDO_DEFAULT = 101,
  HIPRAND_ORDERING_PSEUDO_SEEDED = 102,
  HIPRAND_ORDERING_PSEUDO_LEGACY = 103,
  HIPRAND_ORDERING_PSEUDO_DYNAMIC = 104,
  HIPRAND_ORDERING_QUASI_DEFAULT = 201
} hiprandOrdering_t;
typedef enum hiprandDirectionVectorSet {
  HIPRAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
  HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102,
  HIPRAND_DIRECTION_VECTORS_64_JOEKUO6 = 103,
  HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104
} hiprandDirectionVectorSet_t;
typedef unsigned hiprandDirectionVectors32_t[32];
typedef unsigned long long hiprandDirectionVectors64_t[64];
typedef struct hiprandDiscreteDistribution_st *hiprandDiscreteDistribution_t;

// Generators
hiprandStatus_t hiprandCreateGenerator(hiprandGenerator_t *_generator, hiprandRngType_t _algorithm);
hiprandStatus_t hiprandCreateGeneratorHost(hiprandGenerator_t *_generator, hiprandRngType_t _algorithm);
hiprandStatus_t hiprandDestroyGenerator(hiprandGenerator_t _generator);
hiprandStatus_t hiprandSetStream(hiprandGenerator_t _generator, hipStream_t _stream);
hiprandStatus_t hiprandSetQuasiRandomGeneratorDimensions(hiprandGenerator_t _generator, unsigned _dimensions);
hiprandStatus_t hiprandGetVersion(int *_version);
hiprandStatus_t hiprandSetPseudoRandomGeneratorSeed(hiprandGenerator_t _generator, unsigned long long _seed);
hiprandStatus_t hiprandSetGeneratorOffset(hiprandGenerator_t _generator, unsigned long long _offset);
hiprandStatus_t hiprandSetGeneratorOrdering(hiprandGenerator_t _generator, hiprandOrdering_t _order);
hiprandStatus_t hiprandGenerateSeeds(hiprandGenerator_t _generator);
hiprandStatus_t hiprandGetDirectionVectors32(hiprandDirectionVectors32_t **_vectors, hiprandDirectionVectorSet_t _set);
hiprandStatus_t hiprandGetDirectionVectors64(hiprandDirectionVectors64_t **_vectors, hiprandDirectionVectorSet_t _set);
hiprandStatus_t hiprandGetScrambleConstants32(const unsigned **_constants);
hiprandStatus_t hiprandGetScrambleConstants64(const unsigned long long **_constants);

// Distributions
hiprandStatus_t hiprandGenerate(hiprandGenerator_t _generator, unsigned *_to, size_t _count);
hiprandStatus_t hiprandGenerateLongLong(hiprandGenerator_t _generator, unsigned long long *_to, size_t _count);
hiprandStatus_t hiprandGenerateUniform(hiprandGenerator_t _generator, float *_to, size_t _count);
hiprandStatus_t hiprandGenerateUniformDouble(hiprandGenerator_t _generator, double *_to, size_t _count);
hiprandStatus_t hiprandGenerateNormal(hiprandGenerator_t _generator, float *_to, size_t _count, float _mean, float _deviation);
hiprandStatus_t hiprandGenerateNormalDouble(hiprandGenerator_t _generator, double *_to, size_t _count, double _mean, double _deviation);
hiprandStatus_t hiprandGenerateLogNormal(hiprandGenerator_t _generator, float *_to, size_t _count, float _mean, float _deviation);
hiprandStatus_t hiprandGenerateLogNormalDouble(hiprandGenerator_t _generator, double *_to, size_t _count, double _mean, double _deviation);
hiprandStatus_t hiprandGeneratePoisson(hiprandGenerator_t _generator, unsigned *_to, size_t _count, double _mean);
hiprandStatus_t hiprandCreatePoissonDistribution(double _mean, hiprandDiscreteDistribution_t *_distribution);
hiprandStatus_t hiprandDestroyDistribution(hiprandDiscreteDistribution_t _distribution);
hiprandStatus_t hiprandGenerateChar(hiprandGenerator_t _generator, unsigned char *_to, size_t _count);
hiprandStatus_t hiprandGenerateShort(hiprandGenerator_t _generator, unsigned short *_to, size_t _count);

__HIPPARCOS_END_C
