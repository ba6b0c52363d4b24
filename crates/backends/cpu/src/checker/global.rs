//! Finds races in global memory, between any two threads of a launch.
//!
//! Each word that the launch touches has a history. Those are kept as a processor's cache keeps
//! lines, so that they take a bounded room: a line is forgotten when another needs its place.

use super::history::History;
use super::order::{Order, Touch};
use hipparcos_job::cpu_abi::Action;
use hipparcos_system::locks::{Mutex, rank};
use std::ops::Range;
use std::sync::LazyLock;

const WORD_BYTES: u64 = 4;
const LINE_WORDS: usize = 16;
const LINE_BYTES: u64 = WORD_BYTES * LINE_WORDS as u64;
/// These hold the histories of 16 MB.
const LINES: u64 = 1 << 18;

static CACHE: LazyLock<Vec<Mutex<Option<Box<Line>>, rank::CheckedLine>>> =
    LazyLock::new(|| (0..LINES).map(|_| Mutex::default()).collect());

#[derive(Default)]
struct Line {
    /// Its number in memory, and the launch's. All that earlier launches did is ordered.
    owner: [u64; 2],
    /// A bit for each word that the owner has touched.
    used: u16,
    words: [Word; LINE_WORDS],
}

#[derive(Clone, Copy, Default)]
struct Word {
    history: History,
    /// What the last write stored, if that is known.
    value: Option<u32>,
    /// Several threads have stored this value, so a reader may be ordered after any of them.
    is_agreed: bool,
}

/// Notes an access, and gives an earlier one that races with it. `stored` gives the byte that a
/// write stores at each offset, if that is known.
#[inline]
pub fn touch(
    place: Range<u64>,
    touch: Touch,
    action: Action,
    stored: impl Fn(u64) -> Option<u8>,
    order: &Order,
) -> Option<Touch> {
    // A volatile access is how older programs write a relaxed atomic one.
    let atomic = touch.atomic || touch.volatile;
    let mut race = None;
    for (number, in_line) in pieces(place.clone(), LINE_BYTES) {
        let mut line = CACHE[place_in_cache(number)].lock();
        let line = line.get_or_insert_default();
        for (word, part) in pieces(in_line, WORD_BYTES) {
            let word = line.word([number, order.grid.number], word as usize % LINE_WORDS);
            let bytes = ((1 << (part.end - part.start)) - 1) << (part.start % WORD_BYTES);
            let touch = Touch {
                atomic,
                bytes,
                ..touch
            };
            let add_byte = |value: u32, address: u64| {
                let byte = u32::from(stored(address - place.start)?);
                Some(value | byte << (address % WORD_BYTES * 8))
            };
            race = race.or(match action {
                Action::Read => word.read(touch, order),
                _ => word.write(touch, part.into_iter().try_fold(0, add_byte), order),
            });
        }
    }
    race
}

/// Cuts a range at each multiple of `unit`, and numbers the pieces by the units that hold them.
#[inline]
fn pieces(range: Range<u64>, unit: u64) -> impl Iterator<Item = (u64, Range<u64>)> {
    let piece =
        move |number: u64| range.start.max(number * unit)..range.end.min((number + 1) * unit);
    (range.start / unit..range.end.div_ceil(unit)).map(move |number| (number, piece(number)))
}

/// Neighbouring lines stay neighbours, and arrays that lie a power of two apart do not collide.
#[inline]
fn place_in_cache(line: u64) -> usize {
    let scattered = (line / LINES).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    ((line + scattered) % LINES) as usize
}

impl Line {
    #[inline]
    fn word(&mut self, owner: [u64; 2], index: usize) -> &mut Word {
        if self.owner != owner {
            self.owner = owner;
            self.used = 0;
        }
        if self.used >> index & 1 == 0 {
            self.used |= 1 << index;
            self.words[index] = Word::default();
        }
        &mut self.words[index]
    }
}

impl Word {
    #[inline]
    fn read(&mut self, read: Touch, order: &Order) -> Option<Touch> {
        self.history.add_read(read, order);
        self.earlier_writes()
            .find(|write| races(write, &read, order))
    }

    #[inline]
    fn write(&mut self, write: Touch, value: Option<u32>, order: &Order) -> Option<Touch> {
        let History {
            write: last,
            update,
            reads,
        } = self.history;
        let repeats = value.is_some() && value == self.value && write.bytes == last.bytes;
        let race = match write.atomic {
            _ if repeats => None,
            true => (self.earlier_writes().chain(reads)).find(|it| races(it, &write, order)),
            false => ([last, update].into_iter().chain(reads)).find(|it| races(it, &write, order)),
        };
        self.history.add_write(write);
        if !write.atomic {
            self.is_agreed = repeats && (self.is_agreed || !order.precedes(&last, &write));
        }
        self.value = value;
        race
    }

    /// Those that a read must come after.
    #[inline]
    fn earlier_writes(&self) -> impl Iterator<Item = Touch> {
        let plain = (!self.is_agreed).then_some(self.history.write);
        plain.into_iter().chain([self.history.update])
    }
}

#[inline]
fn races(earlier: &Touch, later: &Touch, order: &Order) -> bool {
    earlier.bytes & later.bytes != 0
        && !(earlier.atomic && later.atomic)
        && !order.precedes(earlier, later)
}
