// Built by gcc, so it calls GNU's OpenMP interface.
int count_threads(void) {
  int count = 0;
#pragma omp parallel reduction(+ : count)
  ++count;
  return count;
}
