//! A container as the image that a program loads: its text form, and its attachments.

use crate::FormatError;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

/// Holds clang's bitcode of the file, for a later link.
pub const RELOCATABLE: &str = "relocatable";
/// Holds a line for each name expression of run-time compilation: its name for the linker.
pub const LOWERED_NAMES: &str = "lowered-names";
/// With a number appended, the variable that holds the address that a name expression means.
pub const NAME_VARIABLE: &str = "__hipparcos_name_expression_";

/// Starts the text form, which stands where programs expect PTX and so treat it as a C string.
/// The container follows in Base64, or the bitcode that the NVVM library has made.
pub const TEXT_HEADING: &str = "// Hipparcos code object";

/// Whether this starts as a module of PTX does: with a comment or its version.
pub fn is_ptx(content: &[u8]) -> bool {
    let text = content
        .strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(content)
        .trim_ascii_start();
    let starts = |start: &str| text.starts_with(start.as_bytes());
    (starts("//") || starts("/*") || starts(".version")) && !starts(TEXT_HEADING)
}

pub fn is_bitcode(content: &[u8]) -> bool {
    content.starts_with(b"BC\xc0\xde")
}

/// Start a cubin and a fat binary.
pub const MACHINE_CODE_MAGICS: [&[u8]; 2] = [b"\x7fELF", b"\x50\xed\x55\xba"];

/// Why this cannot be loaded, if it starts as a vendor's compiler writes its code.
pub fn refusal_of_machine_code(content: &[u8]) -> Option<&'static str> {
    let why = "this is machine code or a fat binary, not a Hipparcos code object: build it from source with the nvcc or hipcc of Hipparcos";
    MACHINE_CODE_MAGICS
        .iter()
        .any(|magic| content.starts_with(magic))
        .then_some(why)
}

/// Starts a line of the text form that is only for its reader. Base64 has no space.
const NOTE: &str = "// ";

pub fn to_text(container: &[u8]) -> String {
    to_text_needing(container, &[])
}

/// Numba searches PTX for the names of functions, to tell what it must link and how to launch.
pub fn to_text_needing(container: &[u8], functions: &[String]) -> String {
    let notes = functions
        .iter()
        .map(|name| format!("{NOTE}needs {}\n", name.escape_default()));
    let lines = container
        .chunks(75)
        .map(|line| STANDARD.encode(line) + "\n");
    format!("{TEXT_HEADING}\n{}", notes.chain(lines).collect::<String>())
}

/// The container in a text form, which ends at a zero byte or with `text`.
pub fn from_text(text: &[u8]) -> Result<Vec<u8>, FormatError> {
    let body = text
        .strip_prefix(TEXT_HEADING.as_bytes())
        .ok_or(FormatError::NotAContainer)?;
    let body = body.split(|byte| *byte == 0).next().unwrap_or_default();
    let lines = body.split(|byte| *byte == b'\n');
    let digits = lines
        .filter(|line| !line.starts_with(NOTE.as_bytes()))
        .flatten()
        .copied();
    let digits: Vec<_> = digits.filter(|byte| !byte.is_ascii_whitespace()).collect();
    STANDARD
        .decode(digits)
        .map_err(|why| FormatError::Damaged(why.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_survives_other_line_ends_and_a_terminator() {
        let content: Vec<u8> = (0..=255).collect();
        let text =
            to_text_needing(&content, &["two\nlines".into()]).replace('\n', "\r\n") + "\0more";
        assert_eq!(from_text(text.as_bytes()), Ok(content));
        assert_eq!(from_text(b".version 8.0"), Err(FormatError::NotAContainer));
    }
}
