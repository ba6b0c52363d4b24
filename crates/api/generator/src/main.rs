//! Rewrites the C declarations and the coverage page from the API table.

use hipparcos_api_generator::{checked_in_files, root};
use std::fs;

fn main() -> std::io::Result<()> {
    for (path, text) in checked_in_files(&root()) {
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            fs::write(path, text)?;
        }
    }
    Ok(())
}
