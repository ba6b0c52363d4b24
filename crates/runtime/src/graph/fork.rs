//! Runs a conditional node. The host decides, so the node holds up its stream as a host function does.

use super::conditional::{Choice, Condition};
use super::executable::{on_detour, perform};
use super::schedule::Schedule;
use super::snapshot::{Fork, Task};
use super::tracks::Tracks;
use crate::stream::{Command, Stream};
use crate::transfer::{CheckedFill, CheckedTransfer};
use crate::{Context, Operation, Result};
use std::sync::Arc;

/// One launch of a node. Its addresses are looked up as it is queued, since a free that is queued
/// next withdraws them at once.
struct Launch {
    condition: Arc<Condition>,
    choice: Choice,
    /// Memory that is gone fails only a body that runs.
    bodies: Vec<(Result<Vec<Step>>, Schedule)>,
}

enum Step {
    Copy(CheckedTransfer),
    Fill(CheckedFill),
    Other(&'static Context, Operation),
    Fork(Arc<Launch>),
    Nothing,
}

pub(super) fn queue(stream: &Arc<Stream>, fork: &Fork) -> Result<()> {
    Launch::of(fork).queue(stream)
}

impl Launch {
    fn of(fork: &Fork) -> Arc<Self> {
        let step = |task| {
            Ok(match task {
                Task::Plain(_, Operation::Copy(copy)) => {
                    copy.resolve()?.map_or(Step::Nothing, Step::Copy)
                }
                Task::Plain(_, Operation::Fill(fill)) => {
                    fill.resolve()?.map_or(Step::Nothing, Step::Fill)
                }
                Task::Plain(context, other) => Step::Other(context, other.clone()),
                Task::Fork(inner) => Step::Fork(Self::of(inner)),
                Task::Nothing => Step::Nothing,
            })
        };
        let bodies = fork.bodies.iter().map(|body| {
            let steps = body.tasks().into_iter().map(step).collect();
            (steps, body.schedule().clone())
        });
        Arc::new(Self {
            condition: fork.condition.clone(),
            choice: fork.choice,
            bodies: bodies.collect(),
        })
    }

    fn queue(self: Arc<Self>, stream: &Arc<Stream>) -> Result<()> {
        let context = stream.context;
        stream.submit(Command::Host(Box::new(move || {
            on_detour(context, |detour| self.follow(detour))
        })))
    }

    /// Runs the node to its end. The stream is idle before and after.
    fn follow(&self, stream: &Arc<Stream>) -> Result<()> {
        let mut tracks = Tracks::default();
        while let Some((steps, schedule)) =
            (self.bodies).get(self.choice.body_for(self.condition.read()?))
        {
            let steps = steps.as_ref().map_err(Clone::clone)?;
            let outcome = tracks.run(stream, schedule, |task, track| match &steps[task] {
                Step::Copy(copy) => track.follow(false, copy.plan(track.context, false)),
                Step::Fill(fill) => track.follow(false, fill.plan(track.context)),
                Step::Other(context, operation) => perform(track, context, operation),
                Step::Fork(inner) if schedule.tracks > 1 => inner.clone().queue(track),
                Step::Fork(inner) => track.drain().and_then(|()| inner.follow(track)),
                Step::Nothing => Ok(()),
            });
            outcome.and(stream.drain())?;
            if self.choice != Choice::While {
                break;
            }
        }
        Ok(())
    }
}
