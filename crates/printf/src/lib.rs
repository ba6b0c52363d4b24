//! Formats what kernels wrote to the print buffer (`devlib/printf.cpp` writes it).
//!
//! Stored programs have the record's layout compiled in. Numbers are little-endian.
//!
//! | bytes | content |
//! |---|---|
//! | 4 | the record's length, a multiple of 8; zero ends the buffer |
//! | 2 | the number of arguments |
//! | 2 | the stream: 0 for output, 1 for errors |
//! | 8 each | the arguments |
//! | the rest | the format, then the text of each `%s` that is not null, each ended by a zero |

mod conversion;
mod render;

pub use conversion::{Conversion, Count, Piece, pieces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Error,
}

/// The upper half of an argument whose lower half is a `float`, which spares the device a
/// conversion to `double`. As a `double` it is a signalling NaN, which no arithmetic gives.
pub const FLOAT_TAG: u32 = 0x7ff4_f10a;

const WORD_BYTES: usize = 8;

/// Calls `out` with the whole text of each record. It stops at a record that makes no sense,
/// which a kernel that writes out of bounds may leave.
pub fn drain(mut records: &[u8], out: &mut dyn FnMut(Stream, &[u8])) {
    while let Some((record, rest)) = Record::split(records) {
        out(record.stream, &record.render());
        records = rest;
    }
}

struct Record<'a> {
    stream: Stream,
    arguments: &'a [u8],
    texts: &'a [u8],
}

impl<'a> Record<'a> {
    fn split(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let header = u64::from_le_bytes(*bytes.first_chunk()?);
        let stream = match header >> 48 {
            0 => Stream::Out,
            1 => Stream::Error,
            _ => return None,
        };
        let (record, rest) = bytes.split_at_checked(header as u32 as usize)?;
        let count = usize::from((header >> 32) as u16);
        let (arguments, texts) =
            (record.get(WORD_BYTES..)?).split_at_checked(count * WORD_BYTES)?;
        let record = Self {
            stream,
            arguments,
            texts,
        };
        Some((record, rest))
    }

    fn render(&self) -> Vec<u8> {
        let (words, _) = self.arguments.as_chunks();
        let mut arguments = words.iter().map(|word| u64::from_le_bytes(*word));
        let mut texts = self.texts.split(|byte| *byte == 0);
        let mut line = Vec::new();
        for (source, piece) in pieces(texts.next().unwrap_or_default()) {
            match piece {
                Piece::Text(text) => line.extend(text),
                Piece::Conversion(conversion) => {
                    match render::conversion(&conversion, &mut arguments, &mut texts) {
                        Some(text) => line.extend(text),
                        None => line.extend(source),
                    }
                }
            }
        }
        line
    }
}

#[cfg(test)]
mod tests;
