// Both sides see the host's macros, so a structure has one size.
// variant: -Os -ffast-math -fno-pie -no-pie -fopenmp
#include "support/modes.h"
