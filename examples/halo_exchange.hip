// Heat spreads through a plate whose rows are divided among MPI ranks. Before
// each step, neighbouring ranks exchange the rows at their border.
//
//   MPICH_CXX=hipcc OMPI_CXX=hipcc mpicxx -O2 halo_exchange.hip -o halo
//   HIPPARCOS_DEVICE_PER_RANK=1 mpirun -n 2 ./halo
//
// Any number of ranks prints the same result, bit for bit.
#include <hip/hip_runtime.h>
#include <mpi.h>

#include <cstdio>
#include <utility>
#include <vector>

constexpr int kColumns = 128, kRows = 96, kSteps = 200;
constexpr size_t kRowBytes = kColumns * sizeof(float);

// A rank's part of the plate has rows 1 to `rows`. Rows 0 and `rows + 1` are
// its halo, which stays cold where there is no neighbour.
__global__ void diffuse(const float *now, float *next) {
  const int x = threadIdx.x, at = (blockIdx.x + 1) * kColumns + x;
  const float left = x > 0 ? now[at - 1] : 0;
  const float right = x < kColumns - 1 ? now[at + 1] : 0;
  const float around = left + right + now[at - kColumns] + now[at + kColumns];
  next[at] = now[at] + 0.2f * (around - 4 * now[at]);
}

void check(hipError_t status) {
  if (status != hipSuccess) {
    std::fprintf(stderr, "%s\n", hipGetErrorString(status));
    MPI_Abort(MPI_COMM_WORLD, 1);
  }
}

// Sends one row to rank `to`, and receives another from rank `from`. The rows
// pass through host memory, so any MPI will do.
void shift(const float *sent, int to, float *received, int from) {
  float outgoing[kColumns], incoming[kColumns] = {};
  check(hipMemcpy(outgoing, sent, kRowBytes, hipMemcpyDeviceToHost));
  MPI_Sendrecv(outgoing, kColumns, MPI_FLOAT, to, 0, incoming, kColumns,
               MPI_FLOAT, from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  check(hipMemcpy(received, incoming, kRowBytes, hipMemcpyHostToDevice));
}

void simulate(std::vector<float> &part, int above, int below) {
  const int rows = part.size() / kColumns;
  float *now, *next;
  check(hipMalloc(&now, (rows + 2) * kRowBytes));
  check(hipMalloc(&next, (rows + 2) * kRowBytes));
  const auto row = [&](int number) { return now + number * kColumns; };
  check(hipMemcpy(row(1), part.data(), rows * kRowBytes, hipMemcpyDefault));
  for (int step = 0; step < kSteps; ++step) {
    shift(row(1), above, row(rows + 1), below);
    shift(row(rows), below, row(0), above);
    diffuse<<<rows, kColumns>>>(now, next);
    check(hipGetLastError());
    std::swap(now, next);
  }
  check(hipMemcpy(part.data(), row(1), rows * kRowBytes, hipMemcpyDefault));
  check(hipFree(now));
  check(hipFree(next));
}

void report(const std::vector<float> &plate) {
  double heat = 0, moment = 0;
  for (int at = 0; at < kRows * kColumns; ++at) {
    heat += plate[at];
    moment += double(plate[at]) * at;
  }
  std::printf("heat %.3f, centred on row %.3f (exactly %a and %a)\n", heat,
              moment / heat / kColumns - 0.5, heat, moment);
}

int main(int argc, char **argv) {
  int rank, ranks;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  if (kRows % ranks != 0) {
    std::fprintf(stderr, "the number of ranks must divide %d\n", kRows);
    MPI_Abort(MPI_COMM_WORLD, 1);
  }
  hipDeviceProp_t device;
  check(hipGetDeviceProperties(&device, 0));
  std::fprintf(stderr, "rank %d has %d processors of %s\n", rank,
               device.multiProcessorCount, device.name);

  std::vector<float> plate(kRows * kColumns), part(plate.size() / ranks);
  plate[45 * kColumns + kColumns / 2] = 1000;
  const int count = part.size();
  MPI_Scatter(plate.data(), count, MPI_FLOAT, part.data(), count, MPI_FLOAT, 0,
              MPI_COMM_WORLD);
  simulate(part, rank > 0 ? rank - 1 : MPI_PROC_NULL,
           rank < ranks - 1 ? rank + 1 : MPI_PROC_NULL);
  MPI_Gather(part.data(), count, MPI_FLOAT, plate.data(), count, MPI_FLOAT, 0,
             MPI_COMM_WORLD);
  if (rank == 0)
    report(plate);
  MPI_Finalize();
}
