//! Formats one conversion with the C library, so that it reads as the host's own output does.

use crate::{Conversion, Count, FLOAT_TAG};
use std::ffi::{CStr, CString, c_char, c_int};

/// Bounds the memory that a stray width or precision takes.
const LONGEST_FIELD: i32 = 1 << 20;

enum Argument {
    Character(c_int),
    Integer(u64),
    Real(f64),
    Text(CString),
}

/// The conversion's text, or nothing if it is unknown or lacks an argument.
pub fn conversion<'a>(
    conversion: &Conversion,
    arguments: &mut impl Iterator<Item = u64>,
    texts: &mut impl Iterator<Item = &'a [u8]>,
) -> Option<Vec<u8>> {
    let mut count = |count, absent| match count {
        None => Some(absent),
        Some(Count::Given(given)) => Some(given.min(LONGEST_FIELD)),
        Some(Count::FromArgument) => {
            Some((arguments.next()? as i32).clamp(-LONGEST_FIELD, LONGEST_FIELD))
        }
    };
    let (width, precision) = (
        count(conversion.width, 0)?,
        count(conversion.precision, -1)?,
    );
    let value = arguments.next()?;
    let unused_bits = 64 - conversion.bits;
    let mut letter = conversion.letter;
    let argument = match letter {
        b'd' | b'i' => Argument::Integer(((value << unused_bits) as i64 >> unused_bits) as u64),
        b'u' | b'o' | b'x' | b'X' => Argument::Integer(value << unused_bits >> unused_bits),
        b'c' => Argument::Character(value as c_int),
        b'a' | b'A' | b'e'..=b'g' | b'E'..=b'G' => Argument::Real(real(value)),
        b's' if value == 0 => Argument::Text(c"(null)".into()),
        b's' => Argument::Text(CString::new(texts.next()?).ok()?),
        b'p' => {
            letter = b's';
            Argument::Text(pointer(value))
        }
        _ => return None,
    };
    let size: &[u8] = match argument {
        Argument::Integer(_) => b"ll",
        _ => b"",
    };
    let format = [b"%", &conversion.flags[..], b"*.*", size, &[letter]].concat();
    Some(apply(
        &CString::new(format).ok()?,
        width,
        precision,
        &argument,
    ))
}

fn real(word: u64) -> f64 {
    match (word >> 32) as u32 {
        FLOAT_TAG => f32::from_bits(word as u32).into(),
        _ => f64::from_bits(word),
    }
}

fn pointer(address: u64) -> CString {
    match address {
        0 => c"(nil)".into(),
        _ => CString::new(format!("{address:#x}")).unwrap_or_default(),
    }
}

fn apply(format: &CStr, width: c_int, precision: c_int, argument: &Argument) -> Vec<u8> {
    let mut text = vec![0u8; 64];
    loop {
        let (to, room, format) = (
            text.as_mut_ptr() as *mut c_char,
            text.len(),
            format.as_ptr(),
        );
        // SAFETY: `to` has `room` bytes, and `conversion` built the format from known flags and
        // a letter that takes a width, a precision and an argument of this type.
        let length = unsafe {
            match argument {
                Argument::Character(c) => libc::snprintf(to, room, format, width, precision, *c),
                Argument::Integer(n) => libc::snprintf(to, room, format, width, precision, *n),
                Argument::Real(x) => libc::snprintf(to, room, format, width, precision, *x),
                Argument::Text(s) => libc::snprintf(to, room, format, width, precision, s.as_ptr()),
            }
        };
        let length = usize::try_from(length).unwrap_or(0);
        if length < room {
            text.truncate(length);
            return text;
        }
        text.resize(length + 1, 0);
    }
}
