//! Compiles variants of a hot kernel for what its launches have in common.
//!
//! A back end asks [`Specialiser::select`] at each launch, and uses its general code if there is
//! no variant. `HIPPARCOS_SPECIALISE` is `background` (the default), `wait` or `off`.

use crate::{background, cache};
use hipparcos_container::{Digest, KernelCode, Slot, SlotKind};
use hipparcos_device::{Launch, Result, textures};
use hipparcos_job::Specialisation;
use hipparcos_settings::{SPECIALISE, Specialise as Mode};
use hipparcos_system::locks::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

const MAX_VARIANTS: usize = 8;
/// After each of the first variants, watching starts anew, since a program may go on to another
/// size for good. The later ones keep only what has never changed, so that they cover more.
const FRESH_STARTS: usize = 3;
/// A kernel is hot after this many launches of one block size, if they also ran this many
/// threads or were spread over this much time.
const HOT_LAUNCHES: u64 = 3;
const HOT_THREADS: u64 = 1 << 25;
const HOT_TIME: Duration = Duration::from_millis(200);
/// Fewer threads than this in all cannot repay a compile, however long they are spread over.
const LEAST_THREADS: u64 = 1 << 17;
/// Watching adds a tenth to the runtime's part of a launch. So after this many launches of one
/// block, only one in so many is watched. That is a prime, to miss the period of a program's arguments.
const WATCHED_SINGLE_BLOCKS: usize = 256;
const WATCHING_PERIOD: usize = 17;

/// [`Mode::Wait`] compiles at the second launch, and waits for it. Benchmarks and tests repeat this way.
pub(crate) fn chosen_mode() -> Mode {
    static MODE: OnceLock<Mode> = OnceLock::new();
    *MODE.get_or_init(|| SPECIALISE.get().unwrap_or(Mode::Background))
}

type Build<V> = dyn Fn(&Specialisation) -> Result<V> + Send + Sync;

/// The variants of one kernel on one device.
pub struct Specialiser<V> {
    shared: Arc<Shared<V>>,
}

struct Shared<V> {
    mode: Mode,
    slots: Vec<Slot>,
    /// Names the cache's list of the variants that earlier runs built.
    record: Option<Digest>,
    build: Box<Build<V>>,
    variants: [OnceLock<(Specialisation, V)>; MAX_VARIANTS],
    /// Builds started, failed ones too.
    attempts: AtomicUsize,
    building: AtomicBool,
    /// Counts the launches of one block that found no variant, roughly.
    single_blocks: AtomicUsize,
    history: Mutex<History>,
}

#[derive(Default)]
struct History {
    /// Read from the cache at the first launch.
    recorded: Option<Vec<Specialisation>>,
    patterns: Vec<Pattern>,
}

/// What all the watched launches of one block size and one magnitude of grid have in common. The
/// small launches of a reduction's later levels then take nothing from what is known of its first.
struct Pattern {
    magnitude: u32,
    common: Specialisation,
    launches: u64,
    threads: u64,
    since: Instant,
}

impl<V: Send + Sync + 'static> Specialiser<V> {
    /// `device` tells this device's variants from another's. `build` goes through the cache, and
    /// may run on another thread. Each specialisation that it gets has a block size.
    pub fn new(
        code: &KernelCode,
        device: &str,
        build: impl Fn(&Specialisation) -> Result<V> + Send + Sync + 'static,
    ) -> Self {
        let mode = match code.kernel.debug {
            true => Mode::Off,
            false => chosen_mode(),
        };
        let source = code.portable.digest.to_bytes();
        let record = cache::digest(&[b"variants", &source, device.as_bytes()]);
        let slots = code.kernel.slots.clone();
        Self::with(mode, slots, Some(record), Box::new(build))
    }

    fn with(mode: Mode, slots: Vec<Slot>, record: Option<Digest>, build: Box<Build<V>>) -> Self {
        let shared = Arc::new(Shared {
            mode,
            slots,
            record,
            build,
            variants: Default::default(),
            attempts: AtomicUsize::new(0),
            building: AtomicBool::new(false),
            single_blocks: AtomicUsize::new(0),
            history: Mutex::default(),
        });
        Self { shared }
    }

    /// Notes a launch, and gives a variant that is right for it if one is ready.
    pub fn select(&self, launch: &Launch) -> Option<&V> {
        let shared = &self.shared;
        if shared.mode == Mode::Off {
            return None;
        }
        if let Some(variant) = shared.find(launch) {
            return Some(variant);
        }
        if shared.attempts.load(Ordering::Relaxed) >= MAX_VARIANTS || shared.overlooks(launch) {
            return None;
        }
        let (wanted, cached) = shared.watch(launch)?;
        if cached || shared.mode == Mode::Wait {
            shared.add_variant(wanted, !cached);
            let variant = shared.find(launch);
            return variant.inspect(|_| log::debug!("a launch runs the variant"));
        }
        let shared = Arc::clone(shared);
        background::compile(Box::new(move || shared.add_variant(wanted, true)));
        None
    }
}

impl<V> Shared<V> {
    fn find(&self, launch: &Launch) -> Option<&V> {
        let mut ready = self.variants.iter().map_while(OnceLock::get);
        let found = ready.find(|(given, _)| holds(given, &self.slots, launch));
        found.map(|(_, variant)| variant)
    }

    fn overlooks(&self, launch: &Launch) -> bool {
        if launch.grid != [1; 3] {
            return false;
        }
        let seen = self.single_blocks.load(Ordering::Relaxed);
        self.single_blocks.store(seen + 1, Ordering::Relaxed);
        seen >= WATCHED_SINGLE_BLOCKS && !seen.is_multiple_of(WATCHING_PERIOD)
    }

    /// The variant to build now, if any, and whether an earlier run has built it.
    fn watch(&self, launch: &Launch) -> Option<(Specialisation, bool)> {
        let mut history = self.history.lock();
        if history.recorded.is_none() {
            let recorded = history.unlocked(|| self.read_record());
            history.recorded.get_or_insert(recorded);
        }
        let History { recorded, patterns } = &mut *history;
        let pattern = observe(patterns, &self.slots, launch);
        if self.building.load(Ordering::Acquire) {
            return None;
        }
        let recorded = recorded.as_mut()?;
        let earlier = (recorded.iter()).position(|given| holds(given, &self.slots, launch));
        let wanted = match earlier {
            Some(at) => (recorded.remove(at), true),
            None => (self.widen_if_last(pattern?.take_if_hot(self.mode)?), false),
        };
        self.building.store(true, Ordering::Relaxed);
        self.attempts.fetch_add(1, Ordering::Relaxed);
        Some(wanted)
    }

    /// The last variant serves all that the others do not.
    fn widen_if_last(&self, mut given: Specialisation) -> Specialisation {
        if self.attempts.load(Ordering::Relaxed) + 1 == MAX_VARIANTS {
            given.grid = None;
            given.integers.clear();
        }
        given
    }

    fn add_variant(&self, given: Specialisation, is_new: bool) {
        match (self.build)(&given) {
            Ok(variant) => {
                log::debug!("specialised a kernel for {given:?}");
                if is_new {
                    self.add_to_record(&given);
                }
                if self.attempts.load(Ordering::Relaxed) <= FRESH_STARTS {
                    let patterns = &mut self.history.lock().patterns;
                    patterns.retain(|pattern| !pattern.is_taken_by(&given));
                }
                if let Some(free) = self.variants.iter().find(|place| place.get().is_none()) {
                    let _ = free.set((given, variant));
                }
            }
            Err(error) => {
                log::info!("a kernel stays unspecialised: {error}");
                self.attempts.store(MAX_VARIANTS, Ordering::Relaxed);
            }
        }
        self.building.store(false, Ordering::Release);
    }

    fn read_record(&self) -> Vec<Specialisation> {
        let entry = self.record.and_then(|key| cache::get(&[&key.to_bytes()]));
        let list = entry.and_then(|entry| serde_json::from_slice(&entry.bytes).ok());
        list.unwrap_or_default()
    }

    fn add_to_record(&self, given: &Specialisation) {
        let mut list = self.read_record();
        list.retain(|other| other != given);
        list.push(given.clone());
        let newest = &list[list.len().saturating_sub(4 * MAX_VARIANTS)..];
        if let (Some(key), Ok(bytes)) = (self.record, serde_json::to_vec(newest)) {
            cache::put(&[&key.to_bytes()], &bytes);
        }
    }
}

impl Pattern {
    fn is_taken_by(&self, given: &Specialisation) -> bool {
        self.common.block == given.block && given.grid.is_none_or(|it| self.common.grid == Some(it))
    }

    fn take_if_hot(&mut self, mode: Mode) -> Option<Specialisation> {
        let hot = match mode {
            Mode::Wait => self.launches >= 2,
            _ if self.launches < HOT_LAUNCHES || self.threads < LEAST_THREADS => false,
            _ => self.threads >= HOT_THREADS || self.since.elapsed() >= HOT_TIME,
        };
        hot.then(|| {
            (self.launches, self.threads, self.since) = (0, 0, Instant::now());
            self.common.clone()
        })
    }
}

/// Narrows the pattern of this launch's kind to what the launch has too.
fn observe<'a>(
    patterns: &'a mut Vec<Pattern>,
    slots: &[Slot],
    launch: &Launch,
) -> Option<&'a mut Pattern> {
    let sizes = launch.grid.iter().chain(&launch.block);
    let threads = sizes.fold(1, |all: u64, size| all.saturating_mul(u64::from(*size)));
    let magnitude = threads.ilog2() / 2;
    let is_alike =
        |it: &Pattern| it.common.block == Some(launch.block) && it.magnitude == magnitude;
    if !patterns.iter().any(is_alike) && patterns.len() < 8 * MAX_VARIANTS {
        patterns.push(Pattern {
            magnitude,
            common: everything_about(slots, launch),
            launches: 0,
            threads: 0,
            since: Instant::now(),
        });
    }
    let pattern = patterns.iter_mut().find(|pattern| is_alike(pattern))?;
    let common = &mut pattern.common;
    let value = |index: u32| read(&slots[index as usize], launch);
    common.grid.take_if(|grid| *grid != launch.grid);
    (common.integers).retain(|(index, known)| value(*index) == *known);
    common.aligned.retain(|index| value(*index) % 16 == 0);
    common.textures.retain_mut(|(index, known)| {
        let narrow = |words: &textures::Words| {
            for (known, word) in known.iter_mut().zip(words) {
                known.take_if(|known| Some(*known) != *word);
            }
        };
        textures::read(value(*index), narrow).is_some()
    });
    pattern.launches += 1;
    pattern.threads = pattern.threads.saturating_add(threads);
    Some(pattern)
}

fn everything_about(slots: &[Slot], launch: &Launch) -> Specialisation {
    let of_kind = |kind| {
        let chosen = (0..).zip(slots).filter(move |(_, slot)| slot.kind == kind);
        chosen.map(|(index, slot)| (index, read(slot, launch)))
    };
    // A huge number is an address or a seed, and will differ in the next run.
    let modest = |(_, value): &(u32, u64)| (*value as i64).unsigned_abs() < 1 << 36;
    Specialisation {
        block: Some(launch.block),
        grid: Some(launch.grid),
        integers: of_kind(SlotKind::Integer).filter(modest).collect(),
        aligned: of_kind(SlotKind::Pointer).map(|(index, _)| index).collect(),
        textures: (of_kind(SlotKind::Integer))
            .filter(|(index, _)| slots[*index as usize].size == 8)
            .filter_map(|(index, handle)| Some((index, textures::read(handle, Clone::clone)?)))
            .collect(),
        ..Specialisation::default()
    }
}

fn holds(given: &Specialisation, slots: &[Slot], launch: &Launch) -> bool {
    let value = |index: &u32| slots.get(*index as usize).map(|slot| read(slot, launch));
    given.block.is_none_or(|block| block == launch.block)
        && given.grid.is_none_or(|grid| grid == launch.grid)
        && (given.integers.iter()).all(|(index, known)| value(index) == Some(*known))
        && (given.aligned.iter()).all(|index| value(index).is_some_and(|at| at % 16 == 0))
        && (given.textures.iter())
            .all(|(index, known)| value(index).is_some_and(|it| describes(known, it)))
}

fn describes(known: &textures::Words, handle: u64) -> bool {
    let agrees = |(known, word): (&Option<u32>, &Option<u32>)| known.is_none() || known == word;
    textures::read(handle, |words| known.iter().zip(words).all(agrees)) == Some(true)
}

/// An integer or pointer slot's value, extended with zeros.
fn read(slot: &Slot, launch: &Launch) -> u64 {
    let source = &launch.arguments[slot.offset as usize..][..slot.size as usize];
    let mut bytes = [0; 8];
    bytes[..source.len()].copy_from_slice(source);
    u64::from_le_bytes(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn specialiser() -> Specialiser<Specialisation> {
        let slot = |offset, size, kind| Slot { offset, size, kind };
        let slots = vec![
            slot(0, 8, SlotKind::Pointer),
            slot(8, 4, SlotKind::Integer),
            slot(12, 4, SlotKind::Integer),
        ];
        Specialiser::with(Mode::Wait, slots, None, Box::new(|given| Ok(given.clone())))
    }

    fn launch(
        kernel: &Specialiser<Specialisation>,
        threads: u32,
        pointer: u64,
        numbers: [u32; 2],
    ) -> Option<Specialisation> {
        let [first, second] = numbers.map(u32::to_le_bytes);
        let launch = Launch {
            grid: [4, 1, 1],
            block: [threads, 1, 1],
            dynamic_shared_bytes: 0,
            arguments: &[&pointer.to_le_bytes()[..], &first, &second].concat(),
            data: 0,
            services: 0,
            cluster: hipparcos_device::ONE_BLOCK,
            cooperative: false,
        };
        kernel.select(&launch).cloned()
    }

    #[test]
    fn only_what_never_changed_is_compiled_in() {
        let kernel = specialiser();
        assert_eq!(launch(&kernel, 64, 256, [100, 0]), None);
        let variant = launch(&kernel, 64, 512, [100, 1]).unwrap();
        assert_eq!(variant.integers, [(1, 100)]);
        assert_eq!(variant.aligned, [0]);
        assert_eq!(launch(&kernel, 64, 1024, [100, 9]), Some(variant));
    }

    #[test]
    fn a_launch_that_differs_never_gets_the_variant() {
        for (threads, pointer, number) in [(32, 256, 100), (64, 260, 100), (64, 256, 101)] {
            let kernel = specialiser();
            launch(&kernel, 64, 256, [100, 0]);
            assert!(launch(&kernel, 64, 256, [100, 0]).is_some());
            assert_eq!(launch(&kernel, threads, pointer, [number, 0]), None);
        }
    }

    #[test]
    fn a_few_sizes_get_variants_of_their_own_and_the_rest_share_one() {
        let kernel = specialiser();
        for size in 1..20 {
            launch(&kernel, 64, 0, [size, 0]);
            let variant = launch(&kernel, 64, 0, [size, 0]).unwrap();
            let is_own = variant.integers.contains(&(1, size.into()));
            assert_eq!(is_own, size as usize <= FRESH_STARTS + 1, "{size}");
        }
    }

    #[test]
    fn variants_are_capped() {
        let kernel = specialiser();
        let specialised = (1..20).filter(|threads| {
            launch(&kernel, *threads, 0, [0, 0]);
            launch(&kernel, *threads, 0, [0, 0]).is_some()
        });
        assert_eq!(specialised.count(), MAX_VARIANTS);
    }
}
