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
/// The container follows in Base64.
pub const TEXT_HEADING: &str = "// Hipparcos code object";

pub fn to_text(container: &[u8]) -> String {
    let lines = container
        .chunks(75)
        .map(|line| STANDARD.encode(line) + "\n");
    format!("{TEXT_HEADING}\n{}", lines.collect::<String>())
}

/// The container in a text form, which ends at a zero byte or with `text`.
pub fn from_text(text: &[u8]) -> Result<Vec<u8>, FormatError> {
    let body = text
        .strip_prefix(TEXT_HEADING.as_bytes())
        .ok_or(FormatError::NotAContainer)?;
    let digits = body.iter().copied().take_while(|byte| *byte != 0);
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
        let text = to_text(&content).replace('\n', "\r\n") + "\0more";
        assert_eq!(from_text(text.as_bytes()), Ok(content));
        assert_eq!(from_text(b".version 8.0"), Err(FormatError::NotAContainer));
    }
}
