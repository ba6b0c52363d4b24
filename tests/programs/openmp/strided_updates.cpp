// A strided update copies the elements that it names, and no others.
// compiler: hipparcos c++
// flags: -O2 -fopenmp -fopenmp-offload-mandatory -Wno-vla-cxx-extension
// variant: -O0 -g0
#include "support/expect.h"
#include <cstdio>
#include <random>

struct Record {
  int padding;
  int row[10];
  int grid[6][7][8];
};
constexpr int kCells = sizeof(Record) / sizeof(int);

Record record, wanted;
int (&grid)[6][7][8] = record.grid;

struct Section {
  int first, count, step;
};

template <class Visit> void each(Section section, Visit visit) {
  for (int index = 0; index < section.count; ++index)
    visit(section.first + index * section.step);
}

void want(Section planes, Section rows, Section columns) {
  each(planes, [&](int z) {
    each(rows, [&](int y) {
      each(columns, [&](int x) { wanted.grid[z][y][x] = 1; });
    });
  });
}

void check(int line) {
  const int *got = (int *)&record, *right = (int *)&wanted;
  for (int cell = 0; cell < kCells; ++cell)
    if (got[cell] != right[cell]) {
      std::printf("before line %d, cell %d is %d\n", line, cell, got[cell]);
      EXPECT(false);
    }
  record = wanted = {};
}

void random_sections() {
  std::mt19937 random(1);
  const auto within = [&](int length) {
    const int first = random() % length, step = 1 + random() % 4;
    const int most = (length - first + step - 1) / step;
    return Section{first, int(random() % (most + 1)), step};
  };
  for (int round = 0; round < 200; ++round) {
    const Section z = within(6), y = within(7), x = within(8);
#pragma omp target update from(                                                \
        grid[z.first : z.count : z.step][y.first : y.count : y.step]           \
            [x.first : x.count : x.step])
    want(z, y, x);
    check(__LINE__);
  }
}

void spellings(int one) {
  constexpr int kStep = 3;
  int lengths[] = {8};
#pragma omp target update from(grid[1 : 2 : kStep][0 : 1][0 : lengths[0]])
  want({1, 2, 3}, {0, 1, 1}, {0, 8, 1});
  check(__LINE__);
#pragma omp target update from(grid[one][one ? 1 : 0 : 2 : 3][2 : 2])
  want({1, 1, 1}, {1, 2, 3}, {2, 2, 1});
  check(__LINE__);
#pragma omp target update from(grid[1 : 2 : 3][0][one : ])
  want({1, 2, 3}, {0, 1, 1}, {1, 7, 1});
  check(__LINE__);
#pragma omp target update from((grid[0][0][1 : 3 : 2 * one]))
  want({0, 1, 1}, {0, 1, 1}, {1, 3, 2});
  check(__LINE__);
#pragma omp target update from(grid[one : 2 : 2])
  want({1, 2, 2}, {0, 7, 1}, {0, 8, 1});
  check(__LINE__);
#pragma omp target update from(grid[1 : 2 : 2][2 * one : : 2][1 : 2])
  want({1, 2, 2}, {2, 3, 2}, {1, 2, 1});
  check(__LINE__);
  int *middle = &record.row[5];
#pragma omp target update from(middle[-3 * one : 3 : 2])
  each({2, 3, 2}, [](int x) { wanted.row[x] = 1; });
  check(__LINE__);
}

// Nothing here is a constant, and clang alone would copy other elements.
void variables(int one) {
  int *row = record.row;
#pragma omp target update from(row[one : 3 : 2 + one])
  each({1, 3, 3}, [](int x) { wanted.row[x] = 1; });
  check(__LINE__);
#pragma omp target update from(grid[0 : 6 * one][one : one + one][one : one])
  want({0, 6, 1}, {1, 2, 1}, {1, 1, 1});
  check(__LINE__);
  int *middle = row + 8;
  const int back = one > 5 ? -6 : -7;
#pragma omp target update from(middle[back : 3 : 2 + one])
  each({1, 3, 3}, [](int x) { wanted.row[x] = 1; });
  check(__LINE__);
  [[omp::directive(target update from(row [1:3:2 + one]))]];
  each({1, 3, 3}, [](int x) { wanted.row[x] = 1; });
  check(__LINE__);
  int width = 8 * one;
  auto rows = (int (*)[width])grid[2];
  width = 0;
#pragma omp target update from(rows[one : 2 : 3][0 : : 3])
  want({2, 1, 1}, {1, 2, 3}, {0, 3, 3});
  check(__LINE__);
}

void members(int one) {
#pragma omp target update from(record.padding, record.row[one : 3 : 4],        \
                                   record.grid[2 : 2 : 2][1 : 2][3 : one])
  wanted.padding = 1;
  each({1, 3, 4}, [](int x) { wanted.row[x] = 1; });
  want({2, 2, 2}, {1, 2, 1}, {3, 1, 1});
  check(__LINE__);
}

void deferred() {
  for (int plane = 0; plane < 6; ++plane) {
#pragma omp target update from(grid[plane : 1][1 : 2 : 2][plane : 2]) nowait
    want({plane, 1, 1}, {1, 2, 2}, {plane, 2, 1});
  }
#pragma omp taskwait
  check(__LINE__);
}

int main(int count, char **) {
  int *cells = (int *)&record;
#pragma omp target data map(to : record)
  {
#pragma omp target
    for (int cell = 0; cell < kCells; ++cell)
      cells[cell] = 1;
    random_sections();
    spellings(count);
    variables(count);
    members(count);
    deferred();
  }
  std::puts("ok");
}
