int add_offset(int number);
void double_on_device(int *number);

int main(void) {
  int number = 2;
#pragma omp target data map(tofrom : number)
  {
#pragma omp target map(tofrom : number)
    number = add_offset(number);
    double_on_device(&number);
  }
  return number != 84;
}
