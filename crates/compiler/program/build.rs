//! Lets the compiler find an LLVM that is not in the system's library path.

fn main() {
    let folder = std::env::var("DEP_HIPPARCOS_LLVM_FOLDER").expect("hipparcos-llvm names it");
    println!("cargo::rustc-link-arg-bins=-Wl,-rpath,{folder}");
}
