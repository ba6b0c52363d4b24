#!/bin/sh
# Builds, tests and installs Hipparcos. Try `./x --help`.
top=$(dirname "$0")
has() { command -v "$1" >/dev/null; }
has cargo || { echo "./x needs Rust: see https://rustup.rs" >&2; exit 1; }
# Rust links with the system's C compiler, so the task runner cannot install that itself.
if ! has g++ && has apt-get; then
    own=${HIPPARCOS_TOOLS:-${XDG_DATA_HOME:-$HOME/.local/share}/hipparcos/tools}/gcc
    sh "$top/xtask/install-gcc.sh" "$own" || exit 1
    PATH=$PATH:$own/bin
fi
has cc || { echo "./x needs a C and C++ compiler: install g++" >&2; exit 1; }
exec cargo run --quiet --manifest-path "$top/Cargo.toml" --package xtask -- "$@"
