// error: missing_library.hip:3:10
// error: Hipparcos does not have hipFFT
#include <hipfft/hipfft.h>
