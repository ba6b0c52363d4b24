//! Runs a conditional node. The host decides, so the node holds up its stream as a host function does.

use super::conditional::{Choice, Condition};
use super::executable::{on_detour, perform};
use super::snapshot::{Fork, Task};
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
    bodies: Vec<Result<Vec<Turn>>>,
}

enum Turn {
    Copy(CheckedTransfer),
    Fill(CheckedFill),
    Other(&'static Context, Operation),
    Fork(Launch),
}

pub(super) fn queue(stream: &Arc<Stream>, fork: &Fork) -> Result<()> {
    let (context, launch) = (stream.context, Launch::of(fork));
    stream.submit(Command::Host(Box::new(move || {
        on_detour(context, |detour| launch.follow(detour))
    })))
}

impl Launch {
    fn of(fork: &Fork) -> Self {
        let turn = |task| match task {
            Task::Plain(_, Operation::Copy(copy)) => Ok(copy.resolve()?.map(Turn::Copy)),
            Task::Plain(_, Operation::Fill(fill)) => Ok(fill.resolve()?.map(Turn::Fill)),
            Task::Plain(context, other) => Ok(Some(Turn::Other(context, other.clone()))),
            Task::Fork(inner) => Ok(Some(Turn::Fork(Self::of(inner)))),
        };
        let bodies = fork.bodies.iter().map(|body| {
            let turns = body.tasks().into_iter().map(turn);
            turns.filter_map(Result::transpose).collect()
        });
        Self {
            condition: fork.condition.clone(),
            choice: fork.choice,
            bodies: bodies.collect(),
        }
    }

    /// Runs the node to its end. The stream is idle before and after.
    fn follow(&self, stream: &Arc<Stream>) -> Result<()> {
        while let Some(body) = (self.bodies).get(self.choice.body_for(self.condition.read()?)) {
            let body = body.as_ref().map_err(Clone::clone)?;
            let outcome = body.iter().try_for_each(|turn| match turn {
                Turn::Copy(copy) => stream.follow(false, copy.plan(stream.context, false)),
                Turn::Fill(fill) => stream.follow(false, fill.plan(stream.context)),
                Turn::Other(context, operation) => perform(stream, context, operation),
                Turn::Fork(inner) => stream.drain().and_then(|()| inner.follow(stream)),
            });
            outcome.and(stream.drain())?;
            if self.choice != Choice::While {
                break;
            }
        }
        Ok(())
    }
}
