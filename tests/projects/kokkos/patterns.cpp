// Kokkos's four ways for threads to work together, each against a loop on the host.
#include <Kokkos_Core.hpp>
#include <cstdio>

using Teams = Kokkos::TeamPolicy<>;
using Team = Teams::member_type;
using Numbers = Kokkos::View<long *>;
using Scratch =
    Kokkos::View<long *, Kokkos::DefaultExecutionSpace::scratch_memory_space,
                 Kokkos::MemoryUnmanaged>;

constexpr int kCount = 20011, kTeams = 37, kColumns = 100, kBins = 7;

KOKKOS_INLINE_FUNCTION long term(int index) {
  return index * 7919L % 1013 - 400;
}

int failures = 0;

void expect(const char *what, long found, long wanted) {
  if (found != wanted && failures++ < 10)
    std::printf("%s is %ld, and not %ld\n", what, found, wanted);
}

auto on_host(Numbers numbers) {
  return Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), numbers);
}

void reduce_and_scan() {
  long total = 0, least = 0, sum = 0;
  const Numbers sums("sums", kCount);
  Kokkos::parallel_reduce(
      kCount, KOKKOS_LAMBDA(int index, long &part) { part += term(index); },
      total);
  Kokkos::parallel_reduce(
      kCount,
      KOKKOS_LAMBDA(int index, long &part) {
        part = part < term(index) ? part : term(index);
      },
      Kokkos::Min<long>(least));
  Kokkos::parallel_scan(
      kCount, KOKKOS_LAMBDA(int index, long &part, bool is_final) {
        part += term(index);
        if (is_final)
          sums(index) = part;
      });
  const auto found = on_host(sums);
  for (int index = 0; index < kCount; ++index)
    expect("a scanned sum", found(index), sum += term(index));
  expect("the total", total, sum);
  expect("the least", least, -400);
}

// Each team fills its scratch memory, and sums it backwards with weights.
void work_in_teams() {
  const Numbers rows("rows", kTeams);
  const auto teams =
      Teams(kTeams, 64)
          .set_scratch_size(0, Kokkos::PerTeam(Scratch::shmem_size(kColumns)));
  Kokkos::parallel_for(
      teams, KOKKOS_LAMBDA(const Team &team) {
        const Scratch row(team.team_scratch(0), kColumns);
        const auto columns = Kokkos::TeamThreadRange(team, kColumns);
        Kokkos::parallel_for(columns, [&](int column) {
          row(column) = term(team.league_rank() * kColumns + column);
        });
        team.team_barrier();
        long sum = 0;
        Kokkos::parallel_reduce(
            columns,
            [&](int column, long &part) {
              part += column * row(kColumns - 1 - column);
            },
            sum);
        Kokkos::single(Kokkos::PerTeam(team),
                       [&] { rows(team.league_rank()) = sum; });
      });
  const auto found = on_host(rows);
  for (int row = 0; row < kTeams; ++row) {
    long sum = 0;
    for (int column = 0; column < kColumns; ++column)
      sum += column * term((row + 1) * kColumns - 1 - column);
    expect("a team's sum", found(row), sum);
  }
}

void add_atomically() {
  const Numbers bins("bins", kBins);
  Kokkos::parallel_for(
      kCount, KOKKOS_LAMBDA(int index) {
        Kokkos::atomic_add(&bins(index % kBins), term(index));
      });
  const auto found = on_host(bins);
  for (int bin = 0; bin < kBins; ++bin) {
    long sum = 0;
    for (int index = bin; index < kCount; index += kBins)
      sum += term(index);
    expect("a bin", found(bin), sum);
  }
}

int main(int count, char **arguments) {
  const Kokkos::ScopeGuard guard(count, arguments);
  static_assert(!std::is_same_v<Kokkos::DefaultExecutionSpace,
                                Kokkos::DefaultHostExecutionSpace>);
  reduce_and_scan();
  work_in_teams();
  add_atomically();
  std::puts(failures ? "failed" : "ok");
  return failures != 0;
}
