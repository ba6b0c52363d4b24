// Constructors and destructors with empty bodies, in and outside their classes.
// flags: -Xcompiler -Werror
#include "device_check.h"
#include <map>
#include <string>

struct Plain {
  Plain();
  ~Plain();
  int number;
};
Plain::Plain() {}
Plain::~Plain() {}
__device__ Plain plain;

template <class T> struct Box {
  Box();
  T content;
};
Box<int> on_host;
template <class T> Box<T>::Box() {}
__device__ Box<short> on_device;

class Names {
public:
  Names();
  virtual ~Names();
  std::map<std::string, int> numbers{{"one", 1}};
};
Names::Names() {}
Names::~Names() {}

struct Word {
  Word() {}
  ~Word() {}
  std::string text = "word";
};

int main() {
  check_on_device(1, [] __device__ {
    plain.number += 2, on_device.content += 3;
    REQUIRE(plain.number == 2 && on_device.content == 3);
  });
  MUST(Names().numbers["one"] == 1 && Word().text == "word" &&
       on_host.content == 0);
  std::puts("ok");
}
