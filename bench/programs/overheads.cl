// The twin of overheads.cu.

kernel void mark(global int *flag) { *flag = 1; }
