//! Splits a format into text and conversions, just as the device library does.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Text(&'a [u8]),
    Conversion(Conversion),
}

/// A width or a precision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Given(i32),
    /// `*`
    FromArgument,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conversion {
    pub flags: Vec<u8>,
    pub width: Option<Count>,
    pub precision: Option<Count>,
    /// The size of an integer argument.
    pub bits: u32,
    pub letter: u8,
}

impl Conversion {
    /// How many arguments it takes.
    pub fn arguments(&self) -> usize {
        let counts = [self.width, self.precision].into_iter();
        1 + (counts.filter(|count| *count == Some(Count::FromArgument))).count()
    }
}

/// Each piece of `format`, after its source.
pub fn pieces(mut format: &[u8]) -> impl Iterator<Item = (&[u8], Piece<'_>)> {
    std::iter::from_fn(move || {
        let (length, piece) = match format {
            [] => return None,
            [b'%', rest @ ..] => match conversion(rest) {
                Some((length, found)) if found.letter == b'%' => (length + 1, Piece::Text(b"%")),
                Some((length, found)) => (length + 1, Piece::Conversion(found)),
                None => (format.len(), Piece::Text(format)),
            },
            _ => {
                let length = format.iter().take_while(|byte| **byte != b'%').count();
                (length, Piece::Text(&format[..length]))
            }
        };
        let source;
        (source, format) = format.split_at(length);
        Some((source, piece))
    })
}

fn conversion(text: &[u8]) -> Option<(usize, Conversion)> {
    let mut found = Conversion {
        flags: Vec::new(),
        width: None,
        precision: None,
        bits: 32,
        letter: 0,
    };
    for (at, &byte) in text.iter().enumerate() {
        let only_flags = found.width.is_none() && found.precision.is_none();
        let count = match found.precision {
            Some(_) => &mut found.precision,
            None => &mut found.width,
        };
        match byte {
            b'-' | b'+' | b' ' | b'#' | b'0' if only_flags => found.flags.push(byte),
            b'0'..=b'9' => *count = Some(with_digit(*count, byte - b'0')),
            b'*' => *count = Some(Count::FromArgument),
            b'.' => found.precision = Some(Count::Given(0)),
            b'h' => found.bits = (found.bits / 2).max(8),
            b'l' | b'z' | b'j' | b't' | b'L' => found.bits = 64,
            b'%' | b'A'..=0x7f => {
                found.letter = byte;
                return Some((at + 1, found));
            }
            _ => {}
        }
    }
    None
}

fn with_digit(count: Option<Count>, digit: u8) -> Count {
    let before = match count {
        Some(Count::Given(before)) => before,
        _ => 0,
    };
    Count::Given(before.saturating_mul(10).saturating_add(digit.into()))
}
