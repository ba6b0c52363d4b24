# The headers compile as C and C++ with gcc, in the oldest and newest C++, with no system header,
# and beside macros of the short names that programs define on their command lines.
macros="-DN=1 -DT=float -DX=2 -DK=3 -DSIZE=4 -DTYPE=int"
for dialect in hip cuda; do
  flags="-fsyntax-only -Werror -Wall -I$PREFIX/include -DAS_$(echo $dialect | tr a-z A-Z)"
  gcc -x c -std=c99 $flags "$SOURCE/all.h"
  g++ -x c++ -std=c++11 $flags "$SOURCE/all.h"
  cp "$SOURCE/all.h" all.$dialect
  hipcc -x $dialect -std=c++11 --cuda-host-only $flags all.$dialect
  hipcc -x $dialect -std=c++20 --cuda-device-only $flags all.$dialect
  hipcc -x $dialect --cuda-device-only -nostdinc -D__HIPPARCOS_RTC__ -Dint32_t=int $macros $flags all.$dialect
done
