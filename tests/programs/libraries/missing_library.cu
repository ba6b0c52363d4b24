// error: Hipparcos does not provide cuFFT
#include <cufft.h>
