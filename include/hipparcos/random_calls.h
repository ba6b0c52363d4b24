// The host calls that cuRAND and hipRAND share. Valid C.
#pragma once
#pragma GCC system_header

#define __HIPPARCOS_RANDOM_CALLS(library, stream)                              \
  typedef struct library##Generator_st *library##Generator_t;                  \
  library##Status_t library##CreateGenerator(library##Generator_t *,           \
                                             library##RngType_t);              \
  library##Status_t library##CreateGeneratorHost(library##Generator_t *,       \
                                                 library##RngType_t);          \
  library##Status_t library##DestroyGenerator(library##Generator_t);           \
  library##Status_t library##SetStream(library##Generator_t, stream);          \
  library##Status_t library##SetPseudoRandomGeneratorSeed(                     \
      library##Generator_t, unsigned long long);                               \
  library##Status_t library##SetGeneratorOffset(library##Generator_t,          \
                                                unsigned long long);           \
  library##Status_t library##SetGeneratorOrdering(library##Generator_t,        \
                                                  library##Ordering_t);        \
  library##Status_t library##GenerateSeeds(library##Generator_t);              \
  library##Status_t library##Generate(library##Generator_t, unsigned *,        \
                                      size_t);                                 \
  library##Status_t library##GenerateUniform(library##Generator_t, float *,    \
                                             size_t);                          \
  library##Status_t library##GenerateUniformDouble(library##Generator_t,       \
                                                   double *, size_t);          \
  library##Status_t library##GenerateNormal(library##Generator_t, float *,     \
                                            size_t, float, float);             \
  library##Status_t library##GenerateNormalDouble(                             \
      library##Generator_t, double *, size_t, double, double);                 \
  library##Status_t library##GenerateLogNormal(library##Generator_t, float *,  \
                                               size_t, float, float);          \
  library##Status_t library##GenerateLogNormalDouble(                          \
      library##Generator_t, double *, size_t, double, double);                 \
  library##Status_t library##GetVersion(int *);
