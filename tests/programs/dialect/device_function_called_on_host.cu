// fails: host code called the __device__ function 'one()'
// devices: cpu
// ours-only: under nvcc, the program ends without a word
__device__ int one() { return 1; }
template <class T> __host__ __device__ T forwards() { return one(); }

int main() { return forwards<int>() != 1; }
