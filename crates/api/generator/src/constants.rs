//! The headers' numbers, as Rust constants, so that each is written once.

use crate::dialect::Dialect;
use std::path::Path;

/// Enumerators become `i32` and flags `u32`. Each dialect also gets the list of its error codes.
pub fn constants(root: &Path) -> String {
    let mut text = String::new();
    for dialect in Dialect::ALL {
        let stem = dialect.file_stem();
        let read = |part: &str| {
            let path = root.join(format!("include/hipparcos/api/{stem}_{part}.h"));
            std::fs::read_to_string(path).unwrap_or_default()
        };
        let (errors, constants) = (read("errors"), read("constants"));
        for (name, value) in enumerators(&errors).chain(enumerators(&constants)) {
            text += &format!("pub const {name}: i32 = {value};\n");
        }
        for (name, value) in constants.lines().filter_map(flag) {
            text += &format!("pub const {name}: u32 = {value};\n");
        }
        let codes = enumerators(&errors).map(|(name, value)| format!("({value}, c{name:?}),"));
        let (list, codes) = (stem.to_uppercase(), codes.collect::<String>());
        text += &format!("pub const {list}_ERRORS: &[(i32, &std::ffi::CStr)] = &[{codes}];\n");
    }
    text
}

fn enumerators(header: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = header
        .split([',', '{', '}'])
        .filter_map(|item| item.split_once('='));
    pairs.map(|(name, value)| (name.trim(), value.trim()))
}

fn flag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix("#define ")?.split_once(' ')?;
    value.starts_with("0x").then_some((name, value))
}
