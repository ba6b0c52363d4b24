//! Writes the exports from the library's table.

fn main() -> std::io::Result<()> {
    hipparcos_library_generator::write_exports("fft")
}
