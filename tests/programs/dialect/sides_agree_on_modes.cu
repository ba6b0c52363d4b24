// Both sides see the host's macros, so a structure has one size.
// variant: -O2 -Xcompiler -ffast-math -Xcompiler -fPIC -Xcompiler -fopenmp -Xcompiler -fstack-protector-strong
#include "support/modes.h"
