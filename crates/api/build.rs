//! Writes the exports and the constants from the API table and the headers.

use hipparcos_api_generator::{Table, constants, exports};
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> std::io::Result<()> {
    let root = Path::new("../..");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("exports.rs"), exports(&Table::read(root)))?;
    fs::write(out.join("constants.rs"), constants(root))?;
    println!("cargo::rerun-if-changed=table");
    println!("cargo::rerun-if-changed=../../include/hipparcos/api");
    // Threads and exit handlers outlive a `dlclose`. macOS never unloads a library that has
    // thread-local variables. Our own uses of an exported name must not bind to a vendor's library.
    let naming = match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("macos") => "-install_name,@rpath/libhipparcos.so.1",
        _ => "-soname,libhipparcos.so.1,-z,nodelete,-Bsymbolic,--build-id",
    };
    println!("cargo::rustc-cdylib-link-arg=-Wl,{naming}");
    Ok(())
}
