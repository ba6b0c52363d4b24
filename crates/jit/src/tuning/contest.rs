//! A variant's rivals: building them, their trial, and what the cache keeps of both.

use super::form::{Build, Change, Form, PLAIN};
use super::trial::{self, ROUNDS, Trial};
use crate::{background, cache};
use hipparcos_container::Digest;
use hipparcos_device::{ErrorKind, Fence, Launch, Result};
use hipparcos_job::Specialisation;
use hipparcos_system::locks::Mutex;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// A program may queue all its launches at once. It is held up this long at most, while the device
/// works through the trial, so that the rest can gain from the verdict.
const PATIENCE: Duration = Duration::from_millis(200);

/// How far earlier runs got.
#[derive(Serialize, Deserialize)]
pub enum Record {
    /// With the rounds that the next run is likely to get through.
    Built(Vec<Change>, usize),
    Chosen(Change),
}

impl Record {
    pub fn read(key: Digest) -> Option<Self> {
        serde_json::from_slice(&cache::get(&[&key.to_bytes()])?.bytes).ok()
    }

    fn write(&self, key: Digest) {
        if let Ok(bytes) = serde_json::to_vec(self) {
            cache::put(&[&key.to_bytes()], &bytes);
        }
    }
}

/// When a trial starts.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// With the variant's first launches, for this many rounds.
    Prompt(usize),
    /// Once the rivals have been compiled, which says nothing of how long the program is.
    WhenBuilt,
    /// The same, where an earlier run was too short for a round.
    Late,
}

/// A contest whose rivals are being built.
pub struct Preparation<V> {
    pub build: Arc<Build<V>>,
    pub given: Specialisation,
    pub untried: Vec<Change>,
    pub rivals: Vec<Form<V>>,
    pub start: Start,
    pub record: Digest,
    pub contest: Arc<OnceLock<Contest<V>>>,
}

impl<V: Send + Sync + 'static> Preparation<V> {
    pub fn finish_now(self) {
        let mut rest = Some(self);
        while let Some(preparation) = rest {
            rest = preparation.step();
        }
    }

    /// Each rival is a job of its own, since a program's exit waits for the job that is running.
    pub fn finish_in_background(self) {
        background::compile(Box::new(move || {
            if let Some(rest) = self.step() {
                rest.finish_in_background();
            }
        }));
    }

    /// After a failure that is not the kernel's own, a later run tries again.
    fn step(mut self) -> Option<Self> {
        if self.untried.is_empty() {
            self.open_contest();
            return None;
        }
        let change = self.untried.remove(0);
        match Form::build(&*self.build, &self.given, change) {
            Ok(form) => self.rivals.push(form),
            Err(error) if error.kind == ErrorKind::Compile => {
                self.untried.retain(|other| !other.includes(change))
            }
            Err(_) => return None,
        }
        Some(self)
    }

    fn open_contest(self) {
        if self.rivals.is_empty() {
            return Record::Chosen(PLAIN).write(self.record);
        }
        let rounds = match self.start {
            Start::Prompt(rounds) => rounds,
            _ => ROUNDS,
        };
        let contest = Contest {
            trial: Mutex::new(Trial::new(self.rivals.len(), rounds)),
            rivals: self.rivals,
            winner: OnceLock::new(),
            start: self.start,
            record: self.record,
        };
        contest.note_rounds(if self.start == Start::WhenBuilt {
            ROUNDS
        } else {
            0
        });
        self.contest.get_or_init(|| contest);
    }
}

pub struct Contest<V> {
    rivals: Vec<Form<V>>,
    trial: Mutex<Trial>,
    winner: OnceLock<Option<usize>>,
    start: Start,
    record: Digest,
}

impl<V> Contest<V> {
    pub fn winner(&self) -> Option<&Form<V>> {
        Some(&self.rivals[(*self.winner.get()?)?])
    }

    /// `submit` queues a rival, or else the plain form.
    #[inline]
    pub fn launch<'a>(
        &'a self,
        launch: &Launch,
        submit: impl FnOnce(Option<&'a Form<V>>) -> Result<()>,
        signal: impl Fn() -> Result<Arc<dyn Fence>>,
    ) -> Result<()> {
        if self.winner.get().is_some() {
            return submit(self.winner());
        }
        let turn = self.trial.lock().next_turn(launch.arguments);
        let Some((turn, rival)) = turn else {
            // A failure of the device is for the program's own calls to find.
            let _ = self.decide(Duration::ZERO);
            return submit(self.winner());
        };
        let start = signal()?;
        submit(rival.map(|rival| &self.rivals[rival]))?;
        if let Ok(end) = signal() {
            let rounds = self.trial.lock().note(turn, [start, end]);
            if let (Some(rounds), Start::Prompt(_)) = (rounds, self.start) {
                self.note_rounds(rounds);
            }
            let _ = self.decide(PATIENCE);
        }
        Ok(())
    }

    fn note_rounds(&self, rounds: usize) {
        let changes = self.rivals.iter().map(|form| form.change).collect();
        Record::Built(changes, rounds).write(self.record);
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
        if self
            .winner
            .set(trial::winner(&times, self.rivals.len()))
            .is_ok()
        {
            let change = self.winner().map_or(PLAIN, |form| form.change);
            log::debug!("chose {change} after times of {times:?} ns");
            Record::Chosen(change).write(self.record);
            self.trial.lock().forget_samples();
        }
        Ok(())
    }
}
