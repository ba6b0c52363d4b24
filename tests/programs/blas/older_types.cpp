// flags: -lhipblas
// devices: cpu
#include "older_types.c"
