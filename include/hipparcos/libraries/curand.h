// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef enum curandStatus {
  CURAND_STATUS_SUCCESS = 0,
  CURAND_STATUS_VERSION_MISMATCH = 100,
  CURAND_STATUS_NOT_INITIALIZED = 101,
  CURAND_STATUS_ALLOCATION_FAILED = 102,
  CURAND_STATUS_TYPE_ERROR = 103,
  CURAND_STATUS_OUT_OF_RANGE = 104,
  CURAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
  CURAND_STATUS_LAUNCH_FAILURE = 201,
  CURAND_STATUS_PREEXISTING_FAILURE = 202,
  CURAND_STATUS_INITIALIZATION_FAILED = 203,
  CURAND_STATUS_ARCH_MISMATCH = 204,
  CURAND_STATUS_INTERNAL_ERROR = 999
} curandStatus_t;
typedef enum curandRngType {
  CURAND_RNG_TEST = 0,
  CURAND_RNG_PSEUDO_DEFAULT = 100,
  CURAND_RNG_PSEUDO_XORWOW = 101,
  CURAND_RNG_PSEUDO_MRG32K3A = 121,
  CURAND_RNG_PSEUDO_MTGP32 = 141,
  CURAND_RNG_PSEUDO_MT19937 = 142,
  CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161,
  CURAND_RNG_QUASI_DEFAULT = 200,
  CURAND_RNG_QUASI_SOBOL32 = 201,
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 202,
  CURAND_RNG_QUASI_SOBOL64 = 203,
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 204
} curandRngType_t;
typedef enum curandMethod {
  CURAND_CHOOSE_BEST = 0,
  CURAND_ITR = 1,
  CURAND_KNUTH = 2,
  CURAND_HITR = 3,
  CURAND_M1 = 4,
  CURAND_M2 = 5,
  CURAND_BINARY_SEARCH = 6,
  CURAND_DISCRETE_GAUSS = 7,
  CURAND_REJECTION = 8,
  CURAND_DEVICE_API = 9,
  CURAND_FAST_REJECTION = 10,
  CURAND_3RD = 11,
  CURAND_DEFINITION = 12,
  CURAND_POISSON = 13
} curandMethod_t;
typedef struct curandGenerator_st *curandGenerator_t;
typedef enum curandOrdering {
  CURAND_ORDERING_PSEUDO_BEST = 100,
  CURAND_ORDERING_PSEUDO_DEFAULT = 101,
  CURAND_ORDERING_PSEUDO_SEEDED = 102,
  CURAND_ORDERING_PSEUDO_LEGACY = 103,
  CURAND_ORDERING_PSEUDO_DYNAMIC = 104,
  CURAND_ORDERING_QUASI_DEFAULT = 201
} curandOrdering_t;
typedef enum curandDirectionVectorSet {
  CURAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
  CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102,
  CURAND_DIRECTION_VECTORS_64_JOEKUO6 = 103,
  CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104
} curandDirectionVectorSet_t;
typedef unsigned curandDirectionVectors32_t[32];
typedef unsigned long long curandDirectionVectors64_t[64];
typedef struct curandDiscreteDistribution_st *curandDiscreteDistribution_t;

// Generators
curandStatus_t curandCreateGenerator(curandGenerator_t *_generator, curandRngType_t _algorithm);
curandStatus_t curandCreateGeneratorHost(curandGenerator_t *_generator, curandRngType_t _algorithm);
curandStatus_t curandDestroyGenerator(curandGenerator_t _generator);
curandStatus_t curandSetStream(curandGenerator_t _generator, cudaStream_t _stream);
curandStatus_t curandSetQuasiRandomGeneratorDimensions(curandGenerator_t _generator, unsigned _dimensions);
curandStatus_t curandGetVersion(int *_version);
curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t _generator, unsigned long long _seed);
curandStatus_t curandSetGeneratorOffset(curandGenerator_t _generator, unsigned long long _offset);
curandStatus_t curandSetGeneratorOrdering(curandGenerator_t _generator, curandOrdering_t _order);
curandStatus_t curandGenerateSeeds(curandGenerator_t _generator);
curandStatus_t curandGetDirectionVectors32(curandDirectionVectors32_t **_vectors, curandDirectionVectorSet_t _set);
curandStatus_t curandGetDirectionVectors64(curandDirectionVectors64_t **_vectors, curandDirectionVectorSet_t _set);
curandStatus_t curandGetProperty(libraryPropertyType _part, int *_value);
curandStatus_t curandGetScrambleConstants32(unsigned **_constants);
curandStatus_t curandGetScrambleConstants64(unsigned long long **_constants);

// Distributions
curandStatus_t curandGenerate(curandGenerator_t _generator, unsigned *_to, size_t _count);
curandStatus_t curandGenerateLongLong(curandGenerator_t _generator, unsigned long long *_to, size_t _count);
curandStatus_t curandGenerateUniform(curandGenerator_t _generator, float *_to, size_t _count);
curandStatus_t curandGenerateUniformDouble(curandGenerator_t _generator, double *_to, size_t _count);
curandStatus_t curandGenerateNormal(curandGenerator_t _generator, float *_to, size_t _count, float _mean, float _deviation);
curandStatus_t curandGenerateNormalDouble(curandGenerator_t _generator, double *_to, size_t _count, double _mean, double _deviation);
curandStatus_t curandGenerateLogNormal(curandGenerator_t _generator, float *_to, size_t _count, float _mean, float _deviation);
curandStatus_t curandGenerateLogNormalDouble(curandGenerator_t _generator, double *_to, size_t _count, double _mean, double _deviation);
curandStatus_t curandGeneratePoisson(curandGenerator_t _generator, unsigned *_to, size_t _count, double _mean);
curandStatus_t curandCreatePoissonDistribution(double _mean, curandDiscreteDistribution_t *_distribution);
curandStatus_t curandDestroyDistribution(curandDiscreteDistribution_t _distribution);
curandStatus_t curandGeneratePoissonMethod(curandGenerator_t _generator, unsigned *_to, size_t _count, double _mean, curandMethod_t _method);
curandStatus_t curandGenerateBinomial(curandGenerator_t _generator, unsigned *_to, size_t _count, unsigned _trials, double _chance);
curandStatus_t curandGenerateBinomialMethod(curandGenerator_t _generator, unsigned *_to, size_t _count, unsigned _trials, double _chance, curandMethod_t _method);

__HIPPARCOS_END_C
