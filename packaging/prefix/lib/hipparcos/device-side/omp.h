// The device side sees the host's _OPENMP, but OpenMP is off there, and for
// versions after 4.5 omp.h has declarations that need it to be on.
#pragma GCC system_header

#pragma push_macro("_OPENMP")
#undef _OPENMP
#include_next <omp.h>
#pragma pop_macro("_OPENMP")
