// error: Hipparcos does not provide dynamic parallelism
// flags: -rdc=true
__global__ void child() {}
__global__ void parent() { child<<<1, 1>>>(); }

int main() { parent<<<1, 1>>>(); }
