int run_kernels(void);

int main(void) { return run_kernels(); }
