// rocRAND's names for hipRAND's device interface.
#pragma once
#pragma GCC system_header

#include "rocrand.h"

#include "../hipparcos/random.h"

__HIPPARCOS_GENERATORS(rocrand)

typedef rocrandStateXORWOW rocrand_state_xorwow;
typedef rocrandStatePhilox4_32_10 rocrand_state_philox4x32_10;
typedef rocrandStateMRG32k3a rocrand_state_mrg32k3a;
typedef rocrandStateSobol32 rocrand_state_sobol32;
typedef rocrandStateSobol64 rocrand_state_sobol64;
typedef rocrandStateScrambledSobol32 rocrand_state_scrambled_sobol32;
typedef rocrandStateScrambledSobol64 rocrand_state_scrambled_sobol64;
