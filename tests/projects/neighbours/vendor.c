// Stands in for each of NVIDIA's libraries. Every call returns 4711.
int CALL(void) { return 4711; }
