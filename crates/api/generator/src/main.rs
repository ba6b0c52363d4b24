//! Rewrites the C declarations and the coverage page from the API table.

use hipparcos_api_generator::{checked_in_files, rewrite, root};

fn main() -> std::io::Result<()> {
    rewrite(checked_in_files(&root()))
}
