//! Finds out, on the program's own launches, whether a hot kernel is faster with its blocks merged,
//! or with its stores streaming past the caches.
//!
//! Those forms, its *rivals*, are built in the background. Each then takes a few launches, each
//! between two launches of the plain form. The cache keeps the verdict for later runs.
//!
//! A program may end before its trial does. Its next run then has a trial of as many rounds as it
//! got through, or, if that was none, has one only after many more launches.

mod trial;

use crate::{background, cache, specialise};
use hipparcos_container::{Digest, KernelCode};
use hipparcos_device::{Error, ErrorKind, Fence, Launch, Result};
use hipparcos_job::{Merge, Specialisation};
use hipparcos_settings::{MERGE_BLOCKS, Specialise as Mode};
use hipparcos_system::locks::Mutex;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use trial::{ROUNDS, Trial};

/// A program may queue all its launches at once. It is held up this long at most, while the device
/// works through the trial, so that the rest can gain from the verdict.
const PATIENCE: Duration = Duration::from_millis(200);
const LATE_START: u32 = 100;

type Build<V> = dyn Fn(&Specialisation) -> Result<V> + Send + Sync;

/// Makes the variants of one kernel on one device.
pub struct Tuner<V> {
    name: Digest,
    /// Those worth trying on this device, for a kernel that can be merged.
    merges: &'static [Merge],
    /// A launch with fewer blocks would leave part of the device idle.
    least_blocks: u64,
    /// Streaming is tried from this many threads on, if at all.
    streaming_threads: Option<u64>,
    build: Arc<Build<V>>,
}

/// Code, and the blocks that each of its blocks stands for.
pub struct Form<V> {
    pub code: V,
    pub merge: Merge,
    streams: bool,
}

/// What sets a form apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Change {
    Merge(Merge),
    Stream,
}

const PLAIN: Change = Change::Merge(Merge::NONE);

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Merge(Merge([x, y, z])) => write!(formatter, "blocks merged {x}x{y}x{z}"),
            Self::Stream => write!(formatter, "streaming stores"),
        }
    }
}

impl Change {
    /// Whether this would be refused for the reasons that `other` was.
    fn includes(self, other: Self) -> bool {
        match (self, other) {
            (Self::Merge(whole), Self::Merge(part)) => {
                (0..3).all(|axis| part.0[axis] <= whole.0[axis])
            }
            _ => false,
        }
    }
}

/// One variant, in the best form that is known so far.
pub struct Tuned<V> {
    first: Form<V>,
    contest: Arc<OnceLock<Contest<V>>>,
    /// Counts launches, until it is time to prepare the contest.
    late: Option<(AtomicU32, Arc<dyn Fn() + Send + Sync>)>,
}

struct Contest<V> {
    rivals: Vec<Form<V>>,
    trial: Mutex<Trial>,
    winner: OnceLock<Option<usize>>,
    /// The trial starts with the variant's first launch.
    is_prompt: bool,
    record: Digest,
}

/// How far earlier runs got.
#[derive(Serialize, Deserialize)]
enum Record {
    /// With the rounds that the next run is likely to get through.
    Built(Vec<Change>, usize),
    Chosen(Change),
}

impl Record {
    fn read(key: Digest) -> Option<Self> {
        serde_json::from_slice(&cache::get(&[&key.to_bytes()])?.bytes).ok()
    }

    fn write(&self, key: Digest) {
        if let Ok(bytes) = serde_json::to_vec(self) {
            cache::put(&[&key.to_bytes()], &bytes);
        }
    }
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
            merges: if Merge::may_suit(&code.kernel) {
                merges
            } else {
                &[]
            },
            least_blocks,
            streaming_threads: None,
            build: Arc::new(build),
        }
    }

    pub fn with_streaming_from(self, threads: u64) -> Self {
        Self {
            streaming_threads: Some(threads).filter(|_| !self.merges.is_empty()),
            ..self
        }
    }

    pub fn variant(&self, given: &Specialisation) -> Result<Tuned<V>> {
        let settled = |first| Tuned {
            first,
            contest: Arc::default(),
            late: None,
        };
        let form = |change| Form::build(&*self.build, given, change);
        let or_plain = |change| form(change).or_else(|_| form(PLAIN));
        if let Some(forced) = MERGE_BLOCKS.get() {
            let sizes = given.grid.unwrap_or([1; 3]);
            return or_plain(Change::Merge(Merge(sizes.map(|size| size.min(forced.0)))))
                .map(settled);
        }
        let changes = self.changes_for(given);
        if changes.is_empty() {
            return form(PLAIN).map(settled);
        }
        let described = serde_json::to_vec(given).unwrap_or_default();
        let record = cache::digest(&[&self.name.to_bytes(), &described]);
        let (changes, rounds) = match Record::read(record) {
            Some(Record::Chosen(change)) => return or_plain(change).map(settled),
            Some(Record::Built(changes, rounds)) => (changes, Some(rounds)),
            None => (changes, None),
        };
        let is_late = rounds == Some(0);
        let is_prompt = !is_late && (rounds.is_some() || specialise::chosen_mode() == Mode::Wait);
        let rounds = rounds.filter(|_| !is_late).unwrap_or(ROUNDS);
        let mut tuned = settled(form(PLAIN)?);
        let (contest, build, given) = (tuned.contest.clone(), self.build.clone(), given.clone());
        let prepare = move || {
            if let Some(prepared) = Contest::prepare(&*build, &given, &changes, rounds, record) {
                // A trial that starts in mid-run says nothing of how long the program is.
                prepared.note_rounds(if is_prompt || is_late { 0 } else { ROUNDS });
                contest.get_or_init(|| Contest {
                    is_prompt,
                    ..prepared
                });
            }
        };
        match (is_prompt, is_late) {
            (true, _) => prepare(),
            (_, true) => tuned.late = Some((AtomicU32::new(0), Arc::new(prepare))),
            _ => background::compile(Box::new(prepare)),
        }
        Ok(tuned)
    }

    fn changes_for(&self, given: &Specialisation) -> Vec<Change> {
        let (Some(grid), Some(block)) = (given.grid, given.block) else {
            return Vec::new();
        };
        let count = |sizes: [u32; 3]| sizes.into_iter().map(u64::from).product::<u64>();
        let fits = |merge: &Merge| {
            count(merge.grid(grid)) >= self.least_blocks
                && (0..3).all(|axis| grid[axis] >= merge.0[axis])
        };
        let threads = count(grid).saturating_mul(count(block));
        let streams = self.streaming_threads.is_some_and(|least| threads >= least);
        let merges = self.merges.iter().copied().filter(fits).map(Change::Merge);
        merges.chain(streams.then_some(Change::Stream)).collect()
    }
}

impl<V> Form<V> {
    fn build(build: &Build<V>, given: &Specialisation, change: Change) -> Result<Self> {
        let (merge, streams) = match change {
            Change::Merge(merge) => (merge, false),
            Change::Stream => (Merge::NONE, true),
        };
        let code = build(&Specialisation {
            merge: Some(merge).filter(|merge| *merge != Merge::NONE),
            streams,
            ..given.clone()
        });
        match &code {
            _ if change == PLAIN => {}
            Ok(_) => log::debug!("built a kernel with {change}"),
            Err(why) => log::debug!("a kernel cannot have {change}: {why}"),
        }
        Ok(Self {
            code: code?,
            merge,
            streams,
        })
    }

    fn change(&self) -> Change {
        match self.streams {
            true => Change::Stream,
            false => Change::Merge(self.merge),
        }
    }
}

impl<V> Contest<V> {
    /// `None` if there is no rival, or if a later run may get further.
    fn prepare(
        build: &Build<V>,
        given: &Specialisation,
        changes: &[Change],
        rounds: usize,
        record: Digest,
    ) -> Option<Self> {
        let is_final = |error: &Error| error.kind == ErrorKind::Compile;
        let (mut rivals, mut refused) = (Vec::new(), Vec::new());
        for change in changes.iter().copied() {
            if refused.iter().any(|other| change.includes(*other)) {
                continue;
            }
            match Form::build(build, given, change) {
                Ok(form) => rivals.push(form),
                Err(error) if is_final(&error) => refused.push(change),
                Err(_) => return None,
            }
        }
        if rivals.is_empty() {
            Record::Chosen(PLAIN).write(record);
            return None;
        }
        Some(Self {
            trial: Mutex::new(Trial::new(rivals.len(), rounds)),
            rivals,
            winner: OnceLock::new(),
            is_prompt: false,
            record,
        })
    }

    fn note_rounds(&self, rounds: usize) {
        Record::Built(self.rivals.iter().map(Form::change).collect(), rounds).write(self.record);
    }

    /// Does nothing until every launch of the trial has ended.
    fn decide(&self, patience: Duration) -> Result<()> {
        let Some(samples) = self.trial.lock().samples() else {
            return Ok(());
        };
        let Some(times) = trial::times(&samples, patience)? else {
            return Ok(());
        };
        if self.trial.lock().repeat_if_unsteady(&times) {
            return Ok(());
        }
        let winner = trial::winner(&times, self.rivals.len());
        if self.winner.set(winner).is_ok() {
            let change = winner.map_or(PLAIN, |rival| self.rivals[rival].change());
            log::debug!("chose {change} after times of {times:?} ns");
            Record::Chosen(change).write(self.record);
            self.trial.lock().forget_samples();
        }
        Ok(())
    }
}

impl<V> Tuned<V> {
    pub fn best(&self) -> &Form<V> {
        let contest = self.contest.get();
        let rival = contest.and_then(|it| Some(&it.rivals[(*it.winner.get()?)?]));
        rival.unwrap_or(&self.first)
    }

    /// Has `submit` queue one form. `signal` gives a timed fence in the same queue.
    #[inline]
    pub fn launch<'a>(
        &'a self,
        launch: &Launch,
        submit: impl FnOnce(&'a Form<V>) -> Result<()>,
        signal: impl Fn() -> Result<Arc<dyn Fence>>,
    ) -> Result<()> {
        if let Some((launches, prepare)) = &self.late
            && launches.fetch_add(1, Ordering::Relaxed) == LATE_START
        {
            let prepare = Arc::clone(prepare);
            background::compile(Box::new(move || prepare()));
        }
        let Some(contest) = self.contest.get().filter(|it| it.winner.get().is_none()) else {
            return submit(self.best());
        };
        let Some((turn, rival)) = contest.trial.lock().next_turn(launch.arguments) else {
            // A failure of the device is for the program's own calls to find.
            let _ = contest.decide(Duration::ZERO);
            return submit(self.best());
        };
        let start = signal()?;
        submit(rival.map_or(&self.first, |rival| &contest.rivals[rival]))?;
        if let Ok(end) = signal() {
            let rounds = contest.trial.lock().note(turn, [start, end]);
            if let Some(rounds) = rounds.filter(|_| contest.is_prompt) {
                contest.note_rounds(rounds);
            }
            let _ = contest.decide(PATIENCE);
        }
        Ok(())
    }
}
