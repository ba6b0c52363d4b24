#include <omp.h>

#include <cstdio>
#include <string>

int *allocate_with_hip();
bool add_with_hip(int *to, const int *from);

void add_in_stream(int *to, const int *from, void *stream);

bool interop_gives_a_stream() {
  int values[2] = {1, 2}, *mapped = values, code = -9;
  omp_interop_t object = omp_interop_none;
#pragma omp interop init(targetsync : object)
  const bool is_hip =
      omp_get_interop_int(object, omp_ipr_fr_id, nullptr) == omp_ifr_hip;
  omp_get_interop_str(object, omp_ipr_device_num, &code);
#pragma omp target data map(tofrom : mapped[0 : 2]) use_device_ptr(mapped)
  {
    add_in_stream(mapped, mapped + 1,
                  omp_get_interop_ptr(object, omp_ipr_targetsync, nullptr));
#pragma omp interop destroy(object)
  }
  return is_hip && code == omp_irc_type_int && values[0] == 3 && !object;
}

int main(int, char **arguments) {
  const std::string part = arguments[1];
  int values[4] = {1, 2, 3, 4};
  if (part == "where") {
    // Only the host's version of the region writes the host's storage.
#pragma omp target map(to : values)
    values[0] = 0;
    std::printf("%d devices, region on %s\n", omp_get_num_devices(),
                values[0] ? "a device" : "the host");
  } else if (part == "separate") {
#pragma omp target enter data map(to : values) device(1)
    return omp_target_is_present(values, 0) ||
           !omp_target_is_present(values, 1);
  } else if (part == "hip") {
    int *from_hip = allocate_with_hip(), *mapped = values;
#pragma omp target is_device_ptr(from_hip)
    *from_hip = 40;
#pragma omp target data map(tofrom : mapped[0 : 4]) use_device_ptr(mapped)
    add_with_hip(mapped + 1, from_hip);
    return values[1] != 42;
  } else if (part == "interop") {
    return !interop_gives_a_stream();
  } else if (part == "absent") {
#pragma omp target update to(present : values[0 : 2])
  } else if (part == "overlap") {
#pragma omp target enter data map(to : values[0 : 2])
#pragma omp target enter data map(to : values[1 : 3])
  }
}
