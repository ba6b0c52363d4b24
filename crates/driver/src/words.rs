//! Command lines as lists of words: quoting, and response files.

use crate::spelling::{as_text, for_system};
use anyhow::{Context, Result, ensure};
use std::collections::VecDeque;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::os::unix::ffi::OsStrExt;

/// More response files than this on one command line means that one includes itself.
const MOST_RESPONSE_FILES: usize = 1000;
/// Of all of them together.
const MOST_RESPONSE_BYTES: usize = 64 << 20;

/// The words that are still to be read.
pub struct Words {
    rest: VecDeque<String>,
    files_read: usize,
    bytes_read: usize,
}

impl Words {
    pub fn new(words: Vec<String>) -> Self {
        Self {
            rest: words.into(),
            files_read: 0,
            bytes_read: 0,
        }
    }

    /// The next word, with `@FILE` replaced by the words of that file.
    pub fn next(&mut self) -> Result<Option<String>> {
        while let Some(word) = self.rest.pop_front() {
            match word.strip_prefix('@') {
                Some(file) => self.insert_file(file)?,
                None => return Ok(Some(word)),
            }
        }
        Ok(None)
    }

    pub fn value_of(&mut self, flag: &str) -> Result<String> {
        (self.rest.pop_front()).with_context(|| format!("{flag} needs a value"))
    }

    pub fn insert_file(&mut self, file: &str) -> Result<()> {
        self.files_read += 1;
        ensure!(
            self.files_read <= MOST_RESPONSE_FILES,
            "more than {MOST_RESPONSE_FILES} response files: does {file} include itself?"
        );
        let (mut text, limit) = (Vec::new(), MOST_RESPONSE_BYTES as u64 + 1);
        self.bytes_read += File::open(for_system(file))
            .and_then(|opened| opened.take(limit).read_to_end(&mut text))
            .with_context(|| format!("cannot read the response file {file}"))?;
        ensure!(
            self.bytes_read <= MOST_RESPONSE_BYTES,
            "with {file}, the response files hold more than 64 MiB"
        );
        let text = as_text(OsStr::from_bytes(&text));
        for word in split(text.trim_start_matches('\u{feff}')).into_iter().rev() {
            self.rest.push_front(word);
        }
        Ok(())
    }
}

/// Splits at white space, with gcc's quotes and backslashes.
pub fn split(text: &str) -> Vec<String> {
    split_where(text, |_, letter| letter.is_whitespace())
}

/// Splits the value of `-Xcompiler`, which commas also separate, but not inside `-Wl,a,b`.
pub fn split_list(text: &str) -> Vec<String> {
    let inner = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let text = inner.filter(|inner| !inner.contains('"')).unwrap_or(text);
    split_where(text, |word, letter| {
        let keeps_commas = word == "-Wl" || word.starts_with("-Wl,");
        letter.is_whitespace() || (letter == ',' && !keeps_commas)
    })
}

fn split_where(text: &str, ends: impl Fn(&str, char) -> bool) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' if quote != Some('\'') => word.get_or_insert_default().extend(letters.next()),
            _ if quote == Some(letter) => quote = None,
            '"' | '\'' if quote.is_none() => {
                quote = Some(letter);
                word.get_or_insert_default();
            }
            _ if quote.is_none() && ends(word.as_deref().unwrap_or(""), letter) => {
                words.extend(word.take());
            }
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    words
}

/// Shows a word so that [`split`], or a shell, reads it back.
pub fn quote(word: &str) -> String {
    let plain = |letter: char| letter.is_alphanumeric() || "-_=+/.,:@%".contains(letter);
    if !word.is_empty() && word.chars().all(plain) {
        return word.to_owned();
    }
    let escape = |letter| "\"\\$`".contains(letter).then_some('\\');
    let letters = word
        .chars()
        .flat_map(|it| escape(it).into_iter().chain([it]));
    format!("\"{}\"", letters.collect::<String>())
}

/// Spells a file's name for a Make rule.
pub fn for_make(name: &str) -> String {
    name.replace('$', "$$")
        .replace(' ', "\\ ")
        .replace('#', "\\#")
}
