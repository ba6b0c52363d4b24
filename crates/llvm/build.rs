//! Links the shared LLVM that `HIPPARCOS_LLVM_CONFIG` describes.

use std::process::Command;

const SUPPORTED: [u32; 3] = [21, 22, 23];

fn main() {
    println!("cargo::rerun-if-env-changed=HIPPARCOS_LLVM_CONFIG");
    println!("cargo::rustc-check-cfg=cfg(llvm_21, llvm_23)");
    let program = std::env::var("HIPPARCOS_LLVM_CONFIG").unwrap_or("llvm-config-22".into());
    let ask = |questions: &[&str]| match Command::new(&program).args(questions).output() {
        Ok(output) if output.status.success() => {
            String::from_utf8_lossy(&output.stdout).trim().to_owned()
        }
        _ => panic!("cannot run {program}: build with ./x, or set HIPPARCOS_LLVM_CONFIG"),
    };
    let version = ask(&["--version"]);
    let major = version
        .split('.')
        .next()
        .and_then(|major| major.parse().ok());
    match major.filter(|major| SUPPORTED.contains(major)) {
        Some(22) => {}
        Some(other) => println!("cargo::rustc-cfg=llvm_{other}"),
        None => panic!("LLVM {version} is not supported: use one of {SUPPORTED:?}"),
    }
    let folder = ask(&["--libdir"]);
    println!("cargo::rustc-link-search=native={folder}");
    println!("cargo::metadata=folder={folder}");
    for flag in ask(&["--link-shared", "--libs"]).split_whitespace() {
        println!(
            "cargo::rustc-link-lib=dylib={}",
            flag.trim_start_matches("-l")
        );
    }
}
