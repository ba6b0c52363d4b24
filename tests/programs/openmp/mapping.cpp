// The specification's rules for mapping data. Each check depends on the device
// having storage of its own, so none passes on the host.
// compiler: hipparcos c++
// flags: -fopenmp -fopenmp-version=52
#include <omp.h>

#include <cstdio>
#include <cstdlib>

#define EXPECT(...)                                                            \
  if (!(__VA_ARGS__))                                                          \
  std::printf("line %d: %s is false\n", __LINE__, #__VA_ARGS__), std::exit(1)

bool is_present(const void *pointer) {
  return omp_target_is_present(pointer, omp_get_default_device());
}

// The device's copy of an element.
int on_device(const int &element) {
  int value = -1;
  const int device = omp_get_default_device();
  EXPECT(omp_target_memcpy(&value, omp_get_mapped_ptr(&element, device),
                           sizeof value, 0, 0, omp_get_initial_device(),
                           device) == 0);
  return value;
}

void reference_counts() {
  int a[4] = {1, 2, 3, 4};
#pragma omp target enter data map(to : a)
  a[0] = 10;
#pragma omp target enter data map(to : a[0 : 2])
  EXPECT(on_device(a[0]) == 1);
#pragma omp target map(tofrom : a)
  a[1] = a[0] + 20;
  EXPECT(a[1] == 2 && on_device(a[1]) == 21);
#pragma omp target data map(always, to : a[0 : 1])
  EXPECT(on_device(a[0]) == 10);
#pragma omp target exit data map(from : a)
  EXPECT(a[1] == 2 && is_present(a));
#pragma omp target exit data map(from : a[1 : 1])
  EXPECT(a[1] == 21 && !is_present(a));

#pragma omp target enter data map(alloc : a)
#pragma omp target enter data map(alloc : a)
#pragma omp target exit data map(delete : a)
  EXPECT(!is_present(a));

  // A section of no elements makes no mapping, but ends one.
#pragma omp target enter data map(to : a[0 : 0])
  EXPECT(!is_present(a));
#pragma omp target enter data map(to : a)
#pragma omp target map(a[0 : 0])
  a[3] = 40;
  EXPECT(on_device(a[3]) == 40);
#pragma omp target exit data map(release : a[0 : 0])
  EXPECT(!is_present(a));
}

struct List {
  int count;
  int *values;
  double unmapped[64];
  char tag;
};

void members_and_attachment() {
  int values[6] = {0, 1, 2, 3, 4, 5};
  List list = {3, values, {}, 'a'};
#pragma omp target data map(tofrom : list) map(to : list.values[2 : 3])
  {
    // Copying the structure again leaves the attached pointer alone.
    list.count = 2;
#pragma omp target update to(list)
#pragma omp target
    list.count = list.values[2 + list.count]++;
  }
  EXPECT(list.count == 4 && list.values == values && values[4] == 4);

#pragma omp target map(to : list.count) map(from : list.tag)
  list.tag = 'a' + list.count++;
  EXPECT(list.tag == 'e' && list.count == 4);
}

void pointers_into_sections() {
  int values[16] = {}, *base = values, *inside = values + 9, *device = values;
#pragma omp target data map(from : base[8 : 4])
  {
#pragma omp target
    base[8] = 1, inside[0] = 2;
    EXPECT(values[8] == 0);
#pragma omp target data use_device_ptr(inside)
    device = inside;
    EXPECT(device == omp_get_mapped_ptr(values + 9, omp_get_default_device()));
#pragma omp target is_device_ptr(device)
    device[1] = 3, device[2] = 4;
  }
  EXPECT(values[8] == 1 && values[9] == 2 && values[10] == 3);
}

struct Vector {
  int length;
  int *data;
};
#pragma omp declare mapper(Vector v) map(v, v.data[0 : v.length])

void mappers() {
  int first[2] = {1, 2}, second[3] = {3, 4, 5};
  Vector vectors[2] = {{2, first}, {3, second}};
#pragma omp target enter data map(to : vectors[0 : 2])
#pragma omp target
  for (Vector &vector : vectors)
    vector.data[vector.length - 1] *= 10;
  EXPECT(first[1] == 2 && on_device(second[2]) == 50);
#pragma omp target exit data map(from : vectors[0 : 2])
  EXPECT(first[1] == 20 && second[2] == 50 && vectors[1].data == second);
  EXPECT(!is_present(vectors) && !is_present(first) && !is_present(second));
}

void strided_updates() {
  int grid[6][8] = {};
#pragma omp target data map(to : grid)
  {
    for (auto &row : grid)
      for (int &cell : row)
        cell = 1;
#pragma omp target update to(grid[1 : 2 : 3][1 : 3 : 2])
    for (int y = 0; y < 6; ++y)
      for (int x = 0; x < 8; ++x)
        EXPECT(on_device(grid[y][x]) == (y % 3 == 1 && x % 2 == 1 && x < 7));
  }
}

int declared = 5, linked[2] = {6, 7};
#pragma omp declare target enter(declared) link(linked)

void declared_variables() {
  declared = 50;
  EXPECT(on_device(declared) == 5 && !is_present(linked));
#pragma omp target map(tofrom : linked)
  linked[1] += declared++;
  EXPECT(linked[1] == 12 && declared == 50);
#pragma omp target update from(declared)
  EXPECT(declared == 6);
}

void private_copies_and_lambdas() {
  int table[300] = {7}, total = 1;
  static const int constants[2] = {100, 200};
  auto add = [&](int amount) { total += amount; };
#pragma omp target firstprivate(table) map(tofrom : total)
  add(table[0]++ + constants[table[1]]);
  EXPECT(total == 108 && table[0] == 7);
}

void tasks() {
  int a = 1, b = 0;
#pragma omp target enter data map(to : a, b) nowait depend(out : a)
#pragma omp target map(alloc : a) nowait depend(inout : a)
  a += 1;
#pragma omp target map(alloc : a, b) nowait depend(in : a) depend(out : b)
  b = a * 10;
#pragma omp target exit data map(release : a) map(from : b)                    \
    nowait depend(in : b)
#pragma omp taskwait
  EXPECT(a == 1 && b == 20);
}

// With no dependences, constructs run in program order.
void order_of_tasks() {
  int digits = 0;
#pragma omp target data map(tofrom : digits)
  for (int digit = 1; digit < 10; ++digit) {
#pragma omp target map(alloc : digits) nowait
    digits = 10 * digits + digit;
  }
  EXPECT(digits == 123456789);
}

void memory_routines() {
  const int device = omp_get_default_device(), host = omp_get_initial_device();
  int cube[2][3][4], part[2][2][2] = {};
  for (int at = 0; at < 24; ++at)
    (&cube[0][0][0])[at] = at;
  void *storage = omp_target_alloc(sizeof cube, device);
  EXPECT(omp_target_memcpy(storage, cube, sizeof cube, 0, 0, device, host) ==
         0);
  const size_t volume[] = {2, 2, 2}, zeros[] = {0, 0, 0};
  const size_t corner[] = {0, 1, 2}, whole[] = {2, 3, 4};
  EXPECT(omp_target_memcpy_rect(part, storage, sizeof(int), 3, volume, zeros,
                                corner, volume, whole, host, device) == 0);
  EXPECT(part[0][0][0] == 6 && part[1][1][1] == 23);

  EXPECT(omp_target_associate_ptr(part, storage, sizeof part, 8, device) == 0);
  EXPECT(on_device(part[0][0][0]) == 2);
  omp_depend_t after;
#pragma omp depobj(after) depend(inout : part)
  EXPECT(omp_target_memset_async(storage, 0, sizeof cube, device, 1, &after));
#pragma omp taskwait
  EXPECT(on_device(part[0][0][0]) == 0);
  EXPECT(omp_target_disassociate_ptr(part, device) == 0 && !is_present(part));
  EXPECT(omp_target_disassociate_ptr(part, device) != 0);
  omp_target_free(storage, device);
  EXPECT(omp_target_alloc(4, host + 1) == nullptr);
}

int main() {
  EXPECT(omp_get_num_devices() > 0);
  memory_routines();
  strided_updates();
  reference_counts();
  members_and_attachment();
  pointers_into_sections();
  mappers();
  declared_variables();
  private_copies_and_lambdas();
  tasks();
  order_of_tasks();
  std::puts("ok");
}
