// Another process writes our allocations and a pool's piece through their
// handles. Sharing loses no write that is made meanwhile.
// devices: cpu
// unchecked: the checker cannot follow another process
#include "check.h"
#include <atomic>
#include <string>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <vector>

// The first two have a page in common, and the last is moved in several steps.
const size_t kCounts[] = {5, 100, 5 << 20};
const auto kDescriptor = cudaMemHandleTypePosixFileDescriptor;

struct Handles {
  cudaIpcMemHandle_t allocations[3];
  cudaMemPoolPtrExportData piece;
};

__global__ void add(int *cells, size_t count, int amount) {
  const size_t index = blockIdx.x * size_t(blockDim.x) + threadIdx.x;
  if (index < count)
    cells[index] += amount;
}

void add_to(int *cells, size_t count, int amount) {
  add<<<(count + 255) / 256, 256>>>(cells, count, amount);
}

void expect_all(const int *cells, size_t count, int value) {
  std::vector<int> copy(count);
  CHECK(cudaMemcpy(copy.data(), cells, count * sizeof(int), cudaMemcpyDefault));
  EXPECT(copy == std::vector<int>(count, value));
}

int second_process(int handles_file, int pool_file) {
  Handles handles;
  EXPECT_EQ(read(handles_file, &handles, sizeof handles),
            ssize_t(sizeof handles));
  int *cells;
  for (int index = 0; index < 3; index++) {
    CHECK(cudaIpcOpenMemHandle((void **)&cells, handles.allocations[index],
                               cudaIpcMemLazyEnablePeerAccess));
    add_to(cells, kCounts[index], 100);
    CHECK(cudaDeviceSynchronize());
    CHECK(cudaIpcCloseMemHandle(cells));
  }
  cudaMemPool_t pool;
  CHECK(cudaMemPoolImportFromShareableHandle(&pool, (void *)size_t(pool_file),
                                             kDescriptor, 0));
  EXPECT(cudaMallocFromPoolAsync((void **)&cells, 4, pool, 0) != cudaSuccess);
  CHECK(cudaMemPoolImportPointer((void **)&cells, pool, &handles.piece));
  add_to(cells, 1000, 7);
  CHECK(cudaFreeAsync(cells, 0));
  CHECK(cudaDeviceSynchronize());
  return cudaMemPoolDestroy(pool);
}

void run_second_process(const Handles &handles, int pool_file) {
  int ends[2], status;
  EXPECT_EQ(pipe(ends), 0);
  EXPECT_EQ(write(ends[1], &handles, sizeof handles), ssize_t(sizeof handles));
  const std::string first = std::to_string(ends[0]),
                    second = std::to_string(dup(pool_file));
  const pid_t process = fork();
  if (process == 0)
    _exit(execl("/proc/self/exe", "second", first.c_str(), second.c_str(),
                nullptr));
  EXPECT(waitpid(process, &status, 0) == process && status == 0);
}

// A thread of the host counts in managed memory, which may lie in the same page.
void share_beside_a_writer() {
  for (int round = 0; round < 50; round++) {
    int *neighbour;
    volatile long *counter;
    CHECK(cudaMallocManaged((void **)&counter, sizeof *counter));
    CHECK(cudaMalloc(&neighbour, 4096));
    *counter = 0;
    std::atomic<bool> is_shared(false);
    long counted = 0;
    std::thread writer([&] {
      for (; !is_shared; counted++)
        *counter = *counter + 1;
    });
    while (*counter == 0)
      std::this_thread::yield();
    cudaIpcMemHandle_t handle;
    CHECK(cudaIpcGetMemHandle(&handle, neighbour));
    is_shared = true;
    writer.join();
    EXPECT_EQ(*counter, counted);
    CHECK(cudaFree(neighbour));
  }
}

int main(int count, char **arguments) {
  if (count == 3)
    return second_process(std::atoi(arguments[1]), std::atoi(arguments[2]));
  cudaMemPoolProps properties = {
      cudaMemAllocationTypePinned, kDescriptor, {cudaMemLocationTypeDevice, 0}};
  cudaMemPool_t pool;
  int pool_file, *piece, *cells[3];
  CHECK(cudaMemPoolCreate(&pool, &properties));
  CHECK(cudaMemPoolExportToShareableHandle(&pool_file, pool, kDescriptor, 0));

  // The second round gets memory that was shared and freed.
  for (int round = 0; round < 2; round++) {
    Handles handles;
    for (int index = 0; index < 3; index++) {
      CHECK(cudaMalloc(cells + index, kCounts[index] * sizeof(int)));
      CHECK(cudaMemset(cells[index], 0, kCounts[index] * sizeof(int)));
      for (int launch = 0; launch < 10; launch++)
        add_to(cells[index], kCounts[index], 1);
      CHECK(cudaIpcGetMemHandle(handles.allocations + index, cells[index]));
    }
    CHECK(cudaMallocFromPoolAsync((void **)&piece, 4000, pool, 0));
    CHECK(cudaMemsetAsync(piece, 0, 4000));
    CHECK(cudaMemPoolExportPointer(&handles.piece, piece));
    CHECK(cudaDeviceSynchronize());
    run_second_process(handles, pool_file);
    for (int index = 0; index < 3; index++) {
      expect_all(cells[index], kCounts[index], 110);
      CHECK(cudaFree(cells[index]));
    }
    expect_all(piece, 1000, 7);
    CHECK(cudaFreeAsync(piece, 0));
  }
  share_beside_a_writer();
  std::puts("ok");
}
