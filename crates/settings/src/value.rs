//! The types that a setting can have.

use std::ffi::OsStr;
use std::path::PathBuf;

pub trait Value: Sized {
    fn parse(text: &OsStr) -> Option<Self>;

    /// Completes "it must be".
    fn expected() -> String;
}

impl Value for PathBuf {
    fn parse(text: &OsStr) -> Option<Self> {
        Some(text.into())
    }

    fn expected() -> String {
        "a path".to_owned()
    }
}

impl Value for String {
    fn parse(text: &OsStr) -> Option<Self> {
        text.to_str().map(str::to_owned)
    }

    fn expected() -> String {
        "text".to_owned()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number<const LEAST: u32, const MOST: u32>(pub u32);

impl<const LEAST: u32, const MOST: u32> Value for Number<LEAST, MOST> {
    fn parse(text: &OsStr) -> Option<Self> {
        let number = text.to_str()?.trim().parse().ok()?;
        (LEAST..=MOST).contains(&number).then_some(Self(number))
    }

    fn expected() -> String {
        match MOST {
            u32::MAX => format!("a number from {LEAST}"),
            _ => format!("a number from {LEAST} to {MOST}"),
        }
    }
}

/// One of a few words, in any case.
pub trait Choice: Copy + 'static {
    /// Each value's spellings, between spaces. The manual gives the first.
    const WORDS: &[(&str, Self)];
}

impl<T: Choice> Value for T {
    fn parse(text: &OsStr) -> Option<Self> {
        let text = text.to_str()?.trim();
        let has = |words: &str| words.split(' ').any(|word| word.eq_ignore_ascii_case(text));
        let found = T::WORDS.iter().find(|(words, _)| has(words));
        found.map(|(_, value)| *value)
    }

    fn expected() -> String {
        let firsts = T::WORDS.iter().flat_map(|it| it.0.split(' ').next());
        let mut words: Vec<_> = firsts.map(|word| format!("`{word}`")).collect();
        let last = words.pop().unwrap_or_default();
        format!("{} or {last}", words.join(", "))
    }
}

impl Choice for bool {
    const WORDS: &[(&str, Self)] = &[("1 true yes on", true), ("0 false no off", false)];
}

/// chipStar's settings may also be `default`, which is as good as absent.
#[derive(Clone, Copy, Debug)]
pub struct OrDefault<T>(pub Option<T>);

impl<T: Value> Value for OrDefault<T> {
    fn parse(text: &OsStr) -> Option<Self> {
        match text.to_str()?.trim().eq_ignore_ascii_case("default") {
            true => Some(Self(None)),
            false => T::parse(text).map(Some).map(Self),
        }
    }

    fn expected() -> String {
        T::expected()
    }
}
