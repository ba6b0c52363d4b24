//! Works around a fault of NVIDIA's compiler, seen in CUDA 13.0.
//!
//! PTX lets a store take the low bits of a wider register, and LLVM uses that. If a floating-point
//! instruction wrote the register, the compiler stores the number converted to an integer instead.
//! LLVM forms such stores while it selects instructions, so only its output can be mended: each
//! gets a `cvt` to the stored width first.

use std::fmt::Write;

/// LLVM's names for registers, with their bits.
const REGISTERS: [(&str, u32); 3] = [("%rd", 64), ("%rs", 16), ("%r", 32)];

pub fn make_explicit(ptx: &str) -> String {
    // Every store of a byte has a 16-bit register, which is a risk only where halves are.
    let narrowest_float = if ptx.contains("f16") { 16 } else { 32 };
    let mut mended = String::with_capacity(ptx.len());
    for line in ptx.lines() {
        mended.push_str(mend(line, narrowest_float).as_deref().unwrap_or(line));
        mended.push('\n');
    }
    mended
}

/// `None` for a line that is no such store.
fn mend(line: &str, narrowest_float: u32) -> Option<String> {
    let (operation, operands) = line.trim().split_once(char::is_whitespace)?;
    let (_, width) = operation.strip_prefix("st")?.rsplit_once(".b")?;
    let stored: u32 = width.parse().ok()?;
    let (address, values) = operands.split_once(';')?.0.split_once("],")?;
    let (mut conversions, mut narrowed) = (String::new(), Vec::new());
    for value in values.trim_matches([' ', '{', '}']).split(", ") {
        let register = REGISTERS.iter().find(|(name, _)| value.starts_with(name));
        match register.filter(|(_, bits)| *bits > stored && *bits >= narrowest_float) {
            Some((_, bits)) => {
                let (name, held) = (format!("%narrow{}", narrowed.len()), stored.max(16));
                let declaration = format!(".reg .b{held} {name};");
                let _ = write!(
                    conversions,
                    "{declaration} cvt.u{stored}.u{bits} {name}, {value}; "
                );
                narrowed.push(name);
            }
            None => narrowed.push(value.to_owned()),
        }
    }
    let values = match values.contains('{') {
        true => format!("{{{}}}", narrowed.join(", ")),
        false => narrowed.concat(),
    };
    let address = address.trim();
    (!conversions.is_empty())
        .then(|| format!("\t{{ {conversions}{operation} {address}], {values}; }}"))
}
