# libtool learns from a verbose link which objects the compiler adds, and must not find ours.
# timeout: 300
cp "$SOURCE"/../common/gpu.h "$SOURCE"/../common/main.cpp .
cp "$SOURCE"/../common/squares.cu squares.cpp
cat >configure.ac <<'END'
AC_INIT([squares], [1])
AM_INIT_AUTOMAKE([foreign no-dependencies])
AC_PROG_CXX
LT_INIT([disable-static])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
END
cat >Makefile.am <<'END'
lib_LTLIBRARIES = libsquares.la
libsquares_la_SOURCES = squares.cpp
bin_PROGRAMS = squares
squares_SOURCES = main.cpp
squares_LDADD = libsquares.la
END
autoreconf --install
./configure CXX=hipcc
make
./squares
