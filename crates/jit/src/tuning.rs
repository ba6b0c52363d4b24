//! Finds out, on the program's own launches, whether a hot kernel is faster in another form: with
//! its blocks merged, or with a tactic that only sometimes pays.
//!
//! Those forms, its *rivals*, are built in the background once the variant has been in use for some
//! seconds: a driver may hold up launches while it compiles one. Each then takes a few launches, each
//! between two launches of the plain form. The cache keeps the verdict for later runs.
//!
//! A program may end before its trial does. Its next run then has a trial of as many rounds as it
//! got through, or, if that was none, has one only if it too goes on for some seconds.

mod contest;
mod form;
mod trial;

pub use form::Form;

use crate::{cache, specialise};
use contest::{Contest, Preparation, Record, Start};
use form::{Build, Change, PLAIN};
use hipparcos_container::{Digest, KernelCode};
use hipparcos_device::{Fence, Launch, Result};
use hipparcos_job::{Merge, Specialisation, Tactic};
use hipparcos_settings::{FORCE_TACTIC, MERGE_BLOCKS, Specialise as Mode};
use hipparcos_system::locks::Mutex;
use std::sync::{Arc, Once, OnceLock};
use std::time::{Duration, Instant};

/// A program that uses a variant for less than this would lose more by its rivals than it could gain.
const LEAST_USE: Duration = Duration::from_secs(3);

/// Makes the variants of one kernel on one device.
pub struct Tuner<V> {
    name: Digest,
    has_rivals: bool,
    /// Those worth trying on this device.
    merges: &'static [Merge],
    /// A launch with fewer blocks would leave part of the device idle.
    least_blocks: u64,
    /// With the threads from which it is tried.
    tactic: Option<(Tactic, u64)>,
    build: Arc<Build<V>>,
}

/// One variant, in the best form that is known so far.
pub struct Tuned<V> {
    first: Form<V>,
    contest: Arc<OnceLock<Contest<V>>>,
    postponed: Option<Postponed<V>>,
}

struct Postponed<V> {
    since: Instant,
    begun: Once,
    preparation: Mutex<Option<Preparation<V>>>,
}

impl<V: Send + Sync + 'static> Tuner<V> {
    /// `device` tells this model of device from others.
    pub fn new(
        code: &KernelCode,
        device: &str,
        merges: &'static [Merge],
        least_blocks: u64,
        build: impl Fn(&Specialisation) -> Result<V> + Send + Sync + 'static,
    ) -> Self {
        let source = code.portable.digest.to_bytes();
        Self {
            name: cache::digest(&[b"tuning", &source, device.as_bytes()]),
            has_rivals: Merge::may_suit(&code.kernel),
            merges,
            least_blocks,
            tactic: None,
            build: Arc::new(build),
        }
    }

    pub fn with_tactic(self, tactic: Tactic, least_threads: u64) -> Self {
        Self {
            tactic: Some((tactic, least_threads)),
            ..self
        }
    }

    pub fn variant(&self, given: &Specialisation) -> Result<Tuned<V>> {
        let changes = self.changes_for(given);
        if let Some(change) = self.forced(given).or(changes.is_empty().then_some(PLAIN)) {
            return self.settled(given, change);
        }
        let described = serde_json::to_vec(given).unwrap_or_default();
        let record = cache::digest(&[&self.name.to_bytes(), &described]);
        let waits = specialise::chosen_mode() == Mode::Wait;
        let (untried, start) = match Record::read(record) {
            Some(Record::Chosen(change)) => return self.settled(given, change),
            Some(Record::Built(changes, 0)) => (changes, Start::Late),
            Some(Record::Built(changes, rounds)) => (changes, Start::Prompt(rounds)),
            None if waits => (changes, Start::Prompt(trial::ROUNDS)),
            None => (changes, Start::WhenBuilt),
        };
        let mut tuned = self.settled(given, PLAIN)?;
        let preparation = Preparation {
            build: Arc::clone(&self.build),
            given: given.clone(),
            untried,
            rivals: Vec::new(),
            start,
            record,
            contest: Arc::clone(&tuned.contest),
        };
        match start {
            Start::Prompt(_) => preparation.finish_now(),
            Start::WhenBuilt | Start::Late => {
                tuned.postponed = Some(Postponed {
                    since: Instant::now(),
                    begun: Once::new(),
                    preparation: Mutex::new(Some(preparation)),
                })
            }
        }
        Ok(tuned)
    }

    /// The plain form stands in for one that cannot be built.
    fn settled(&self, given: &Specialisation, change: Change) -> Result<Tuned<V>> {
        let first = match Form::build(&*self.build, given, change) {
            Err(_) if change != PLAIN => Form::build(&*self.build, given, PLAIN),
            built => built,
        };
        Ok(Tuned {
            first: first?,
            contest: Arc::default(),
            postponed: None,
        })
    }

    /// What the settings for tests ask for.
    fn forced(&self, given: &Specialisation) -> Option<Change> {
        let grid = given.grid.unwrap_or([1; 3]);
        let merge = (MERGE_BLOCKS.get()).map(|most| Merge(grid.map(|size| size.min(most.0))));
        let tactic = self
            .tactic
            .filter(|_| self.has_rivals && FORCE_TACTIC.get() == Some(true));
        (merge.map(Change::Merge)).or(tactic.map(|(tactic, _)| Change::Tactic(tactic)))
    }

    fn changes_for(&self, given: &Specialisation) -> Vec<Change> {
        let (Some(grid), Some(block), true) = (given.grid, given.block, self.has_rivals) else {
            return Vec::new();
        };
        let count = |sizes: [u32; 3]| sizes.into_iter().map(u64::from).product::<u64>();
        let fits = |merge: &Merge| {
            count(merge.grid(grid)) >= self.least_blocks
                && (0..3).all(|axis| grid[axis] >= merge.0[axis])
        };
        let threads = count(grid).saturating_mul(count(block));
        let tactic = self.tactic.filter(|(_, least)| threads >= *least);
        let merges = self.merges.iter().copied().filter(fits).map(Change::Merge);
        (merges.chain(tactic.map(|(tactic, _)| Change::Tactic(tactic)))).collect()
    }
}

impl<V: Send + Sync + 'static> Tuned<V> {
    pub fn best(&self) -> &Form<V> {
        (self.contest.get().and_then(Contest::winner)).unwrap_or(&self.first)
    }

    /// Has `submit` queue one form. `signal` gives a timed fence in the same queue.
    #[inline]
    pub fn launch<'a>(
        &'a self,
        launch: &Launch,
        submit: impl FnOnce(&'a Form<V>) -> Result<()>,
        signal: impl Fn() -> Result<Arc<dyn Fence>>,
    ) -> Result<()> {
        if let Some(postponed) = &self.postponed
            && !postponed.begun.is_completed()
            && postponed.since.elapsed() >= LEAST_USE
            && let Some(preparation) = postponed.preparation.replace(None)
        {
            postponed
                .begun
                .call_once(|| preparation.finish_in_background());
        }
        match self.contest.get() {
            Some(contest) => {
                contest.launch(launch, |rival| submit(rival.unwrap_or(&self.first)), signal)
            }
            None => submit(&self.first),
        }
    }
}
