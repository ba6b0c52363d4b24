#!/bin/sh
# Builds, tests and installs Hipparcos. Try `./x --help`.
exec cargo run --quiet --manifest-path "$(dirname "$0")/Cargo.toml" --package xtask -- "$@"
