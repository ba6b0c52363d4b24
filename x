#!/bin/sh
# Builds, tests and installs Hipparcos. Try `./x --help`.
has() { command -v "$1" >/dev/null; }
has cargo || { echo "./x needs Rust: see https://rustup.rs" >&2; exit 1; }
# Rust links with the system's C compiler, so the task runner cannot install that itself.
if ! has cc && has apt-get && [ "$(id -u)" = 0 ]; then
    echo "Installing with apt: g++" >&2
    apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq install --yes --no-install-recommends g++ >/dev/null
fi
has cc || { echo "./x needs a C and C++ compiler: install g++" >&2; exit 1; }
exec cargo run --quiet --manifest-path "$(dirname "$0")/Cargo.toml" --package xtask -- "$@"
