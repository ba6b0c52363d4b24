//! Macros that tell how host code is compiled. Device code is compiled in its own way, but it
//! must see the host's values: a header may choose a structure's members by them.

use hipparcos_jit::cache;
use std::process::{Command, Stdio};

const MACROS: [&str; 19] = [
    "_OPENMP",
    "__BIGGEST_ALIGNMENT__",
    "__CET__",
    "__FAST_MATH__",
    "__FINITE_MATH_ONLY__",
    "__NO_INLINE__",
    "__NO_MATH_ERRNO__",
    "__OPTIMIZE_SIZE__",
    "__OPTIMIZE__",
    "__PIC__",
    "__PIE__",
    "__SANITIZE_ADDRESS__",
    "__SANITIZE_HWADDRESS__",
    "__SANITIZE_THREAD__",
    "__SSP_ALL__",
    "__SSP_STRONG__",
    "__SSP__",
    "__pic__",
    "__pie__",
];

/// The flags that give a device pass the values which `clang`, a command with the host's flags,
/// has. If it refuses those there are none, and the host pass will say why.
pub fn flags(clang: &[String]) -> Vec<String> {
    let built = std::fs::metadata(&clang[0]).and_then(|facts| facts.modified());
    let key = format!("host modes {clang:?} {:?}", built.ok());
    let known = cache::get(&[key.as_bytes()]).map(|entry| entry.bytes);
    let listing = known.or_else(|| ask(clang).inspect(|it| cache::put(&[key.as_bytes()], it)));
    listing.map_or(Vec::new(), |it| from_listing(&String::from_utf8_lossy(&it)))
}

fn ask(clang: &[String]) -> Option<Vec<u8>> {
    let mut command = Command::new(&clang[0]);
    command.args(&clang[1..]).stdin(Stdio::null());
    let answer = command.args(["-E", "-dM", "-x", "c++", "-"]).output();
    Some(answer.ok().filter(|it| it.status.success())?.stdout)
}

fn from_listing(listing: &str) -> Vec<String> {
    let definitions = (listing.lines())
        .filter_map(|line| line.strip_prefix("#define ")?.split_once(' '))
        .filter(|(name, _)| MACROS.contains(name))
        .map(|(name, value)| format!("-D{name}={value}"));
    let removals = MACROS.iter().map(|name| format!("-U{name}"));
    removals.chain(definitions).collect()
}
