//! Hands a graph that is launched again and again to a driver that can record it.
//!
//! A recording takes as long as several launches, so a graph that keeps changing gets none.

use super::snapshot::{Snapshot, Task};
use crate::stream::Command;
use crate::{Context, Operation};
use hipparcos_device::recording::{Action, Move, Node, Recording};
use hipparcos_system::locks::Mutex;
use std::sync::{Arc, Weak};

/// Fewer commands than this are as quick one by one.
const FEWEST_TASKS: usize = 3;
/// A recording that has served fewer launches than this did not repay its making.
const LEAST_USE: u64 = 16;
const MOST_PATIENCE: u64 = 64;

#[derive(Default)]
pub(super) struct Replay(Mutex<State>);

#[derive(Default)]
struct State {
    /// Any change makes a new snapshot, since this refers to the old one.
    snapshot: Weak<Snapshot>,
    /// Of that snapshot.
    launches: u64,
    /// How many launches, after the first, go by before one is recorded.
    patience: u64,
    recorded: Option<Arc<Recorded>>,
}

pub(super) struct Recorded {
    pub recording: Arc<dyn Recording>,
    context: &'static Context,
    /// As they were planned, since the memory may have been freed since.
    moves: Vec<Move>,
}

impl Replay {
    /// The recording that does what this launch on this device would, if it should have one.
    pub fn find(
        &self,
        context: &'static Context,
        snapshot: &Arc<Snapshot>,
        tasks: &[Task],
    ) -> Option<Arc<Recorded>> {
        // A trace shows each command.
        let is_wanted = tasks.len() >= FEWEST_TASKS && !hipparcos_trace::is_on();
        let recorder = context.device.recorder().filter(|_| is_wanted)?;
        let (recorded, is_due) = self.count_launch(snapshot);
        if recorded.is_none() && !is_due {
            return None;
        }
        let moves = plan(context, tasks)?;
        let recorded = recorded
            .filter(|it| it.context == context && it.moves == moves && !it.recording.is_stale());
        if recorded.is_some() || !is_due {
            return recorded;
        }
        let recording = recorder.record(&nodes(snapshot, tasks, &moves));
        let recording = recording
            .inspect_err(|why| log::debug!("a graph is not recorded: {why}"))
            .ok()?;
        let new = Arc::new(Recorded {
            recording,
            context,
            moves,
        });
        let mut state = self.0.lock();
        let is_current = state.snapshot.as_ptr() == Arc::as_ptr(snapshot);
        let replaced = is_current.then(|| state.recorded.replace(new.clone()));
        drop((state, replaced));
        Some(new)
    }

    /// The snapshot's recording, and whether one may be made now.
    fn count_launch(&self, snapshot: &Arc<Snapshot>) -> (Option<Arc<Recorded>>, bool) {
        let (mut _outdated, mut state) = (None, self.0.lock());
        if state.snapshot.as_ptr() != Arc::as_ptr(snapshot) {
            _outdated = state.recorded.take();
            if _outdated.is_some() && state.launches < state.patience + LEAST_USE {
                state.patience = (2 * state.patience + 1).min(MOST_PATIENCE);
            }
            (state.snapshot, state.launches) = (Arc::downgrade(snapshot), 0);
        }
        state.launches += 1;
        (state.recorded.clone(), state.is_due(state.launches))
    }

    /// Follows the launch, so that the device need not wait for it.
    pub fn note(&self, recorded: &Recorded) {
        if recorded.recording.note_replay() {
            let mut state = self.0.lock();
            let is_due = state.is_due(state.launches + 1);
            let outdated = state.recorded.take_if(|_| is_due);
            drop((state, outdated));
        }
    }
}

impl State {
    /// Ever more seldom, which bounds what failures and newer code cost.
    fn is_due(&self, launch: u64) -> bool {
        launch.saturating_sub(self.patience + 1).is_power_of_two()
    }
}

/// The copies and fills. `None` if some task needs the runtime, or would fail.
fn plan(context: &'static Context, tasks: &[Task]) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    for task in tasks {
        let plan = match task {
            Task::Nothing | Task::Plain(_, Operation::Empty) => continue,
            Task::Plain(home, Operation::Kernel(call)) => {
                let needs = task.needs();
                let is_plain = !(needs.services
                    || needs.progress
                    || call.shape.cooperative
                    || call.shape.cluster.is_some());
                if is_plain && *home == context && call.kernel.check().is_ok() {
                    continue;
                }
                return None;
            }
            Task::Plain(_, Operation::Copy(transfer)) => transfer.plan(context, false).ok()?,
            Task::Plain(_, Operation::Fill(fill)) => fill.plan(context).ok()?,
            _ => return None,
        };
        match plan?.command {
            Command::Move(Move::Copy { to, from, .. }) if to.kind.and(from.kind).is_none() => {
                return None;
            }
            Command::Move(planned) => moves.push(planned),
            _ => return None,
        }
    }
    Some(moves)
}

fn nodes<'a>(snapshot: &Snapshot, tasks: &[Task<'a>], moves: &'a [Move]) -> Vec<Node<'a>> {
    let mut moves = moves.iter();
    let actions = tasks.iter().map(|task| match *task {
        Task::Plain(_, Operation::Kernel(call)) => {
            Action::Launch(&call.kernel.code, call.for_queue(0))
        }
        Task::Plain(_, Operation::Copy(_) | Operation::Fill(_)) => {
            Action::Move(moves.next().expect("each has been planned"))
        }
        _ => Action::Nothing,
    });
    let afters = snapshot.demands().into_iter().map(|demand| demand.after);
    afters
        .zip(actions)
        .map(|(after, action)| Node { after, action })
        .collect()
}
