// A mapping with access for reading can be read, and nothing can write it.
// devices: cpu
// unchecked: its fault is meant
#include "check.h"

__global__ void copy(int *to, const int *from) { *to = *from; }

int main() {
  hipMemAllocationProp properties = {};
  properties.type = hipMemAllocationTypePinned;
  properties.location = {hipMemLocationTypeDevice, 0};
  size_t page;
  CHECK(hipMemGetAllocationGranularity(&page, &properties,
                                       hipMemAllocationGranularityMinimum));
  char *start;
  CHECK(hipMemAddressReserve((void **)&start, 2 * page, 0, nullptr, 0));
  for (char *part : {start, start + page}) {
    hipMemGenericAllocationHandle_t storage;
    CHECK(hipMemCreate(&storage, page, &properties, 0));
    CHECK(hipMemMap(part, page, 0, storage, 0));
  }
  hipMemAccessDesc access = {properties.location,
                             hipMemAccessFlagsProtReadWrite};
  CHECK(hipMemSetAccess(start, 2 * page, &access, 1));
  CHECK(hipMemsetD32(start + page, 7, 1));
  CHECK(hipDeviceSynchronize());
  access.flags = hipMemAccessFlagsProtRead;
  CHECK(hipMemSetAccess(start + page, page, &access, 1));

  int *writable = (int *)(start + page) - 1, *read_only = writable + 1, got[2];
  copy<<<1, 1>>>(writable, read_only);
  CHECK(hipMemcpy(got, writable, sizeof got, hipMemcpyDefault));
  EXPECT(got[0] == 7 && got[1] == 7);
  EXPECT_EQ(hipMemset(read_only, 0, 4), hipErrorInvalidValue);
  EXPECT_EQ(hipMemcpy(writable, got, sizeof got, hipMemcpyDefault),
            hipErrorInvalidValue);
  CHECK(hipMemset(writable, 0, 4));
  copy<<<1, 1>>>(read_only, writable);
  EXPECT_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
  std::puts("ok");
}
