//! Rewrites the maths libraries' C declarations and coverage page from their tables.

fn main() -> std::io::Result<()> {
    hipparcos_api_generator::rewrite(hipparcos_library_generator::checked_in_files())
}
