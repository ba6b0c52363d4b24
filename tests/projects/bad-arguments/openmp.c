// OpenMP's device routines fail as the specification says, on a device and on
// the host, and in a forked child.
#include <omp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

void *llvm_omp_target_alloc_device(size_t, int),
    *llvm_omp_target_alloc_host(size_t, int),
    *llvm_omp_target_alloc_shared(size_t, int);
void llvm_omp_target_free_device(void *, int),
    llvm_omp_target_free_host(void *, int),
    llvm_omp_target_free_shared(void *, int);

#define EXPECT(...)                                                            \
  if (!(__VA_ARGS__))                                                          \
  printf("line %d is false\n", __LINE__), exit(1)

enum { kBytes = 64, kAbsent = 99 };
char buffer[kBytes];

void allocator(void *(*allocate)(size_t, int), void (*release)(void *, int),
               int device) {
  EXPECT(!allocate(SIZE_MAX, device) && !allocate(1, kAbsent));
  release(NULL, device);
  release(buffer, kAbsent);
}

void transfers(char *to, int device, int host) {
  const size_t zero[] = {0, 0, 0}, two[] = {2, 2, 2},
               huge[] = {2, SIZE_MAX / 2, 4};
  EXPECT(!omp_target_memcpy(to, buffer, kBytes, 0, 0, device, host));
  EXPECT(omp_target_memcpy(NULL, buffer, 1, 0, 0, device, host));
  EXPECT(omp_target_memcpy(to, NULL, 1, 0, 0, device, host));
  EXPECT(omp_target_memcpy(to, buffer, 1, 0, 0, kAbsent, host));
  EXPECT(omp_target_memcpy(to, buffer, SIZE_MAX, 0, 0, device, host));
  EXPECT(omp_target_memcpy(to, buffer, 1, SIZE_MAX, 0, device, host));
  EXPECT(omp_target_memcpy_async(to, buffer, 1, 0, SIZE_MAX, device, host, 0,
                                 NULL));
  EXPECT(!omp_target_memcpy_rect(to, buffer, 1, 3, two, zero, zero, two, two,
                                 device, host));
  EXPECT(omp_target_memcpy_rect(to, buffer, 1, 3, NULL, zero, zero, two, two,
                                device, host));
  EXPECT(omp_target_memcpy_rect(to, buffer, 1, -1, two, zero, zero, two, two,
                                device, host));
  EXPECT(omp_target_memcpy_rect(to, buffer, SIZE_MAX, 3, two, zero, zero, two,
                                two, device, host));
  EXPECT(omp_target_memcpy_rect(to, buffer, 1, 3, two, zero, zero, huge, two,
                                device, host));
  EXPECT(omp_target_memcpy_rect_async(to, buffer, 1, 3, two, huge, zero, two,
                                      two, device, host, 0, NULL));
  EXPECT(!omp_target_memset(NULL, 0, 1, device));
  EXPECT(!omp_target_memset_async(to, 0, SIZE_MAX, device, 0, NULL));
}

void associations(char *storage) {
  EXPECT(omp_target_associate_ptr(NULL, storage, 1, 0, 0));
  EXPECT(omp_target_associate_ptr(buffer, NULL, 1, 0, 0));
  EXPECT(omp_target_associate_ptr(buffer, storage, SIZE_MAX, 0, 0));
  EXPECT(omp_target_associate_ptr(buffer, storage, 1, 0, kAbsent));
  EXPECT(omp_target_disassociate_ptr(buffer, 0));
  EXPECT(!omp_get_mapped_ptr(buffer, 0) && !omp_get_mapped_ptr(NULL, kAbsent));
  EXPECT(!omp_target_is_present(buffer, kAbsent));
  EXPECT(!omp_target_is_accessible(NULL, 1, 0));
}

void empty_interop(void) {
  const omp_interop_t none = omp_interop_none;
  int outcome = 0;
  EXPECT(!omp_get_interop_int(none, omp_ipr_fr_id, &outcome) &&
         outcome == omp_irc_empty);
  EXPECT(!omp_get_interop_ptr(none, omp_ipr_targetsync, NULL));
  EXPECT(!omp_get_interop_str(none, omp_ipr_fr_name, NULL));
  EXPECT(!omp_get_interop_name(none, kAbsent) &&
         !omp_get_interop_type_desc(none, kAbsent));
  // libomp passes this on to omp_get_interop_rec_desc.
  EXPECT(omp_get_interop_rc_desc(none, omp_irc_empty));
  EXPECT(omp_get_num_interop_properties(none) == 0);
}

void stale_interop(void) {
  omp_interop_t object = omp_interop_none;
#pragma omp interop init(targetsync : object)
  const omp_interop_t copies[] = {object, (omp_interop_t)buffer};
#pragma omp interop destroy(object)
  for (int i = 0; i < 2; ++i) {
    int outcome = 0;
    EXPECT(!omp_get_interop_ptr(copies[i], omp_ipr_targetsync, &outcome) &&
           outcome == omp_irc_other);
  }
}

int main(void) {
#pragma omp target
  buffer[0] = 1;

  const int host = omp_get_initial_device();
  EXPECT(host == 1 && omp_get_num_devices() == 1 && omp_get_device_num() == 1);
  EXPECT(!llvm_omp_target_dynamic_shared_alloc());
  for (int device = 0; device <= host; ++device) {
    allocator(omp_target_alloc, omp_target_free, device);
    allocator(llvm_omp_target_alloc_device, llvm_omp_target_free_device,
              device);
    allocator(llvm_omp_target_alloc_host, llvm_omp_target_free_host, device);
    allocator(llvm_omp_target_alloc_shared, llvm_omp_target_free_shared,
              device);
    transfers(omp_target_alloc(kBytes, device), device, host);
  }
  char *storage = omp_target_alloc(kBytes, 0);
  associations(storage);
  empty_interop();
  stale_interop();
  if (fork() == 0)
    return omp_target_alloc(1, 0) ||
           !omp_target_memcpy(storage, buffer, 1, 0, 0, 0, host);
  int status;
  EXPECT(wait(&status) > 0 && status == 0);
  omp_target_free(storage, 0);
  omp_target_free(storage, 0);
  omp_target_free(buffer, 0);
  EXPECT(!omp_target_memset(storage, 0, 1, 0));
}
