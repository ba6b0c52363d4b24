kernel void follow(global int *global *cell) { **cell = 7; }
