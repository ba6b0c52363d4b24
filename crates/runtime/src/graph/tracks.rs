//! The streams on which a graph's branches run beside the stream of its launch.

use super::schedule::Schedule;
use crate::Result;
use crate::stream::{Command, Role, Stream};
use std::sync::Arc;

#[derive(Default)]
pub(super) struct Tracks(Vec<Arc<Stream>>);

impl Tracks {
    /// Calls `queue` with each task's number and stream. To later work of `main`, all are its own.
    pub fn run(
        &mut self,
        main: &Arc<Stream>,
        schedule: &Schedule,
        mut queue: impl FnMut(usize, &Arc<Stream>) -> Result<()>,
    ) -> Result<()> {
        if schedule.tracks <= 1 {
            return (0..schedule.slots.len()).try_for_each(|task| queue(task, main));
        }
        let sides = self.beside(main, schedule.tracks - 1)?;
        let outcome = fork(main, sides, schedule, queue);
        let joined = sides.iter().try_for_each(|side| {
            side.push(Command::RetireServices)?;
            main.wait_for(side.mark()?)
        });
        outcome.and(joined)
    }

    fn beside(&mut self, main: &Stream, count: usize) -> Result<&[Arc<Stream>]> {
        let suits = |side: &Arc<Stream>| side.context == main.context && !side.is_destroyed();
        if !self.0.iter().all(suits) {
            *self = Self::default();
        }
        while self.0.len() < count {
            (self.0).push(Stream::new(main.context, Role::NonBlocking, main.priority)?);
        }
        Ok(&self.0[..count])
    }
}

fn fork(
    main: &Arc<Stream>,
    sides: &[Arc<Stream>],
    schedule: &Schedule,
    mut queue: impl FnMut(usize, &Arc<Stream>) -> Result<()>,
) -> Result<()> {
    let start = main.record(false)?;
    let mut has_begun = vec![false; schedule.tracks];
    let mut ends = vec![None; schedule.slots.len()];
    for (task, slot) in schedule.slots.iter().enumerate() {
        let stream = slot.track.checked_sub(1).map_or(main, |side| &sides[side]);
        let is_first = !std::mem::replace(&mut has_begun[slot.track], true);
        if is_first && slot.track > 0 && slot.awaits.is_empty() {
            stream.wait_for(start.clone())?;
        }
        for end in slot
            .awaits
            .iter()
            .filter_map(|earlier| ends[*earlier].clone())
        {
            stream.wait_for(end)?;
        }
        queue(task, stream)?;
        if slot.is_awaited {
            ends[task] = Some(stream.mark()?);
        }
    }
    Ok(())
}

impl Drop for Tracks {
    fn drop(&mut self) {
        self.0.iter().for_each(|side| side.abandon());
    }
}
