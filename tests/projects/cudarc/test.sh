# Rust's cudarc, from its registry, opens the driver and NVRTC by NVIDIA's names.
# timeout: 600
cargo build --quiet --locked --manifest-path "$SOURCE/Cargo.toml" --target-dir "$TOOLS/cudarc"
hipparcos run -- "$TOOLS/cudarc/debug/uses-cudarc" | grep -x ok
