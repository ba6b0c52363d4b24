//! Carries file names that are not UTF-8 through the drivers, which treat words as text.
//!
//! Each stray byte stands as a character at the end of Unicode's last private plane, until its word
//! goes back to the system.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::PathBuf;

/// A byte is added to this. Stray ones have their top bit set.
const FIRST: u32 = 0x10_ff00;

pub fn as_text(word: impl AsRef<OsStr>) -> String {
    let stand_in = |byte: &u8| char::from_u32(FIRST + u32::from(*byte));
    let chunks = word.as_ref().as_bytes().utf8_chunks();
    let letters = chunks.flat_map(|chunk| {
        chunk
            .valid()
            .chars()
            .chain(chunk.invalid().iter().filter_map(stand_in))
    });
    letters.collect()
}

pub fn for_system(word: impl AsRef<OsStr>) -> PathBuf {
    let mut bytes = Vec::new();
    for letter in as_text(word).chars() {
        match u32::from(letter).checked_sub(FIRST) {
            Some(byte @ 0x80..) => bytes.push(byte as u8),
            _ => bytes.extend(letter.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    OsString::from_vec(bytes).into()
}

#[test]
fn every_pair_of_bytes_comes_back() {
    for pair in 0..=u16::MAX {
        let bytes = ["é".as_bytes(), &pair.to_le_bytes(), b".cu"].concat();
        let word = OsStr::from_bytes(&bytes);
        assert_eq!(for_system(as_text(word)), word);
    }
}
