//! The environment variables that Hipparcos reads, in one typed table.
//!
//! A program calls [`check`] where it starts, and refuses to go on if a value is bad. After that,
//! [`Setting::get`] gives a value or nothing. The table also writes `docs/settings.md`.

#![forbid(unsafe_code)]

mod page;
mod table;
mod value;

pub use page::{PAGE_PATH, page};
pub use table::*;
pub use value::{Number, Value};

use std::ffi::OsString;
use std::marker::PhantomData;

/// The part of Hipparcos that a setting is for. A compiler driver has no reason to refuse a bad
/// choice of device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Devices,
    Compiling,
    Logging,
    ChipStar,
    /// For those who work on Hipparcos.
    Development,
}

/// All of a setting but its type.
pub struct Entry {
    pub name: &'static str,
    topic: Topic,
    /// What holds without it.
    default: &'static str,
    meaning: &'static str,
    /// The setting of ours that makes this one unread.
    yields_to: Option<&'static Entry>,
    accepts: fn(&OsString) -> bool,
    expected: fn() -> String,
}

pub struct Setting<T> {
    pub entry: Entry,
    value: PhantomData<fn() -> T>,
}

impl Entry {
    /// The variable as it is, even if empty, unless one of ours takes its place.
    pub fn raw(&self) -> Option<OsString> {
        let is_replaced = self.yields_to.is_some_and(|ours| ours.given().is_some());
        std::env::var_os(self.name).filter(|_| !is_replaced)
    }

    /// An empty variable counts as absent.
    fn given(&self) -> Option<OsString> {
        self.raw().filter(|text| !text.is_empty())
    }

    fn refusal(&self, text: &OsString) -> Option<String> {
        let (name, shown) = (self.name, text.display());
        let explain = || format!("{name} is `{shown}`, and must be {}", (self.expected)());
        (!(self.accepts)(text)).then(explain)
    }
}

impl<T: Value> Setting<T> {
    const fn new(
        name: &'static str,
        topic: Topic,
        default: &'static str,
        meaning: &'static str,
    ) -> Self {
        let entry = Entry {
            name,
            topic,
            default,
            meaning,
            yields_to: None,
            accepts: |text| T::parse(text).is_some(),
            expected: T::expected,
        };
        Self {
            entry,
            value: PhantomData,
        }
    }

    const fn yielding_to<U>(mut self, ours: &'static Setting<U>) -> Self {
        self.entry.yields_to = Some(&ours.entry);
        self
    }

    pub fn get(&self) -> Option<T> {
        T::parse(&self.entry.given()?)
    }
}

/// Says which settings of these topics have bad values, a line for each.
pub fn check(topics: &[Topic]) -> Result<(), String> {
    let entries = ALL.iter().filter(|entry| topics.contains(&entry.topic));
    let refusals = entries.filter_map(|entry| entry.refusal(&entry.given()?));
    let refusals: Vec<_> = refusals.collect();
    match refusals.is_empty() {
        true => Ok(()),
        false => Err(refusals.join("\n")),
    }
}

impl Topic {
    pub const ALL: [Self; 5] = [
        Self::Devices,
        Self::Compiling,
        Self::Logging,
        Self::ChipStar,
        Self::Development,
    ];
}

#[test]
fn a_refusal_says_what_would_do() {
    let refusal = |entry: &Entry, text: &str| entry.refusal(&text.into());
    assert_eq!(refusal(&SPECIALISE.entry, " OFF"), None);
    assert_eq!(
        refusal(&SPECIALISE.entry, "no").unwrap(),
        "HIPPARCOS_SPECIALISE is `no`, and must be `background`, `wait` or `off`"
    );
    assert_eq!(Level::parse("crit".as_ref()), Some(Level::Error));
    assert_eq!(Level::parse("1".as_ref()), Some(Level::Info));
    for bad in ["0", "4097", "-1", "2.5", "two", "99999999999999999999"] {
        let refusal = refusal(&CPU_THREADS.entry, bad).unwrap();
        assert!(refusal.ends_with("must be a number from 1 to 4096"));
    }
}
