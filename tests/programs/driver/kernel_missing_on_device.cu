// The sides disagree on a template argument, so a launch would name no kernel.
// error: launches the kernel void fill<double>(double*), which the device side
#ifdef __CUDA_ARCH__
using Real = float;
#else
using Real = double;
#endif

template <class T> __global__ void fill(T *out) { *out = 1; }

int main() { fill<Real><<<1, 1>>>(nullptr); }
