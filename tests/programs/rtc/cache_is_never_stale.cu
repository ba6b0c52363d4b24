// The same source, compiled again, sees every change to the headers on disk.
// flags: -lnvrtc
#include "check.h"
#include <filesystem>
#include <fstream>
#include <nvrtc.h>
#include <string>
#include <unistd.h>

namespace fs = std::filesystem;

fs::path folder;

bool compiles(const std::string &text) {
  const std::string source = text + "\n__global__ void kernel() {}\n";
  const std::string first = "-I" + (folder / "first").string();
  const std::string second = "-I" + (folder / "second").string();
  const char *options[] = {first.c_str(), second.c_str()};
  nvrtcProgram program;
  EXPECT(!nvrtcCreateProgram(&program, source.c_str(), "a.cu", 0, 0, 0));
  const nvrtcResult result = nvrtcCompileProgram(program, 2, options);
  EXPECT(!nvrtcDestroyProgram(&program));
  return result == NVRTC_SUCCESS;
}

void put(const char *name, const char *text) {
  fs::create_directories((folder / name).parent_path());
  std::ofstream(folder / name) << text << '\n';
  // A result is not kept if one of its files may have changed meanwhile.
  usleep(20000);
}

void expect_to_read(const char *header, const std::string &source) {
  EXPECT(compiles(source));
  put(header, "#error read");
  EXPECT(!compiles(source));
  fs::remove(folder / header);
}

int main() {
  std::string name = fs::temp_directory_path() / "headers.XXXXXX";
  folder = mkdtemp(name.data());
  put("second/settings.h", "");
  put("second/library/user.h", "#include \"settings.h\"");

  // The first folder does not exist yet.
  expect_to_read("first/library/user.h", "#include <library/user.h>");
  expect_to_read("second/library/settings.h", "#include <library/user.h>");
  expect_to_read("first/settings.h", "#define N <settings.h>\n#include N");
  expect_to_read("second/tuning.h", "#if __has_include(\"tuning.h\")\n"
                                    "#include \"tuning.h\"\n#endif");

  // A header that is only asked about comes and goes.
  const char *asks = "#define HAS(name) __has_include(name)\n"
                     "#if HAS(<flag.h>)\n#error present\n#endif";
  expect_to_read("second/flag.h", asks);
  put("second/needed.h", "");
  const char *needs = "#if !__has_include(<needed.h>)\n#error absent\n#endif";
  EXPECT(compiles(needs));
  fs::remove(folder / "second/needed.h");
  EXPECT(!compiles(needs));

  // An edit keeps the file's size and time.
  put("second/value.h", "//error");
  EXPECT(compiles("#include <value.h>"));
  const auto written = fs::last_write_time(folder / "second/value.h");
  put("second/value.h", " #error");
  fs::last_write_time(folder / "second/value.h", written);
  EXPECT(!compiles("#include <value.h>"));

  fs::remove_all(folder);
  std::puts("ok");
}
