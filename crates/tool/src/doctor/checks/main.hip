// With no arguments, this lists the checks. With a device's number and a name,
// it runs one.
#include "language.h"
#include "memory.h"
#include "numbers.h"
#include "threads.h"

const struct {
  const char *name;
  void (*run)();
} kChecks[] = {
    {"integers", integers},
    {"floats", floats},
    {"division-and-roots", division_and_roots},
    {"fma", fused},
    {"doubles", doubles},
    {"half", halves},
    {"maths", maths},
    {"atomics", atomics},
    {"wide-atomics", wide_atomics},
    {"barriers", barriers},
    {"warp-calls", warp_calls},
    {"lanes-in-step", lanes_in_step},
    {"textures", textures},
    {"printf", printing},
    {"recursion", recursion},
    {"arguments", arguments},
    {"managed-memory", managed_memory},
    {"pinned-memory", pinned_memory},
    {"copies", copies},
    {"streams", streams},
    {"events", events},
    {"graphs", graphs},
    // These come last, since a hang may leave the device unfit for other work.
    {"locks", locks},
    {"flags-between-blocks", flags_between_blocks},
    {"cooperative-launch", cooperative_launch},
};

int main(int count, char **words) {
  // What is said must not be lost in a crash at exit.
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  for (const auto &check : kChecks) {
    if (count < 3) {
      std::puts(check.name);
    } else if (std::strcmp(check.name, words[2]) == 0) {
      CALL(hipSetDevice(std::atoi(words[1])));
      check.run();
      std::puts("ok");
    }
  }
}
