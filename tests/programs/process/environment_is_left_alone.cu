// Using the device adds nothing to the environment that the program's children inherit.
#include "check.h"
#include <set>
#include <string>
#include <unistd.h>

int main() {
  std::set<std::string> before;
  for (char **entry = environ; *entry; ++entry)
    before.insert(*entry);
  CHECK(cudaFree(nullptr));
  int added = 0;
  for (char **entry = environ; *entry; ++entry)
    if (!before.count(*entry))
      std::printf("%d: %.40s\n", ++added, *entry);
  EXPECT_EQ(added, 0);
  std::puts("ok");
}
