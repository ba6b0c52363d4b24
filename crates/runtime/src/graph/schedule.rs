//! Shares a graph's tasks among *tracks*, each of which becomes a stream, so that branches overlap.
//!
//! A task continues the track of one that it follows, where it can. A few tracks are enough for
//! speed, and past those, branches share them. But a task that may wait for something outside the
//! graph's edges, such as a kernel that spins on a flag, never holds up one that does not follow it.

/// Branches share tracks once there are this many.
const USUAL_TRACKS: usize = 8;
/// Even tasks that may wait share tracks once there are this many. A GPU runs 128 kernels at once.
const MOST_TRACKS: usize = 128;

/// What the schedule must know of a task.
#[derive(Clone, Default)]
pub(super) struct Demand {
    /// Earlier tasks, by their places in the list.
    pub after: Vec<usize>,
    pub may_wait: bool,
}

#[derive(Clone, Default)]
pub(super) struct Schedule {
    /// One for each task. The first track is the stream of the launch.
    pub slots: Vec<Slot>,
    pub tracks: usize,
}

#[derive(Clone, Default)]
pub(super) struct Slot {
    pub track: usize,
    /// The tasks of other tracks for which it waits.
    pub awaits: Vec<usize>,
    pub is_awaited: bool,
}

#[derive(Default)]
struct Track {
    last: usize,
    /// Its last task may wait, or follows one that may.
    may_stall: bool,
    /// Tasks of this track, in order, each with the end of another track for which it waited.
    joins: Vec<(usize, usize)>,
}

#[derive(Default)]
struct Planner {
    slots: Vec<Slot>,
    may_stall: Vec<bool>,
    tracks: Vec<Track>,
}

impl Schedule {
    pub fn of(demands: &[Demand]) -> Self {
        let mut planner = Planner::default();
        demands.iter().for_each(|demand| planner.place(demand));
        Self {
            slots: planner.slots,
            tracks: planner.tracks.len(),
        }
    }
}

impl Planner {
    fn place(&mut self, demand: &Demand) {
        let task = self.slots.len();
        let track = (self.continued(demand))
            .or_else(|| self.joined(demand))
            .or_else(|| self.shared(task))
            .unwrap_or_else(|| {
                self.tracks.push(Track::default());
                self.tracks.len() - 1
            });
        // Of the tasks of one track, the latest stands for the rest.
        let mut awaits = demand.after.clone();
        awaits.retain(|earlier| self.slots[*earlier].track != track);
        awaits.sort_by_key(|earlier| (self.slots[*earlier].track, std::cmp::Reverse(*earlier)));
        awaits.dedup_by_key(|earlier| self.slots[*earlier].track);
        for earlier in &awaits {
            self.slots[*earlier].is_awaited = true;
            self.tracks[track].joins.push((task, *earlier));
        }
        let may_stall = demand.may_wait
            || self.tracks[track].may_stall
            || demand.after.iter().any(|earlier| self.may_stall[*earlier]);
        self.may_stall.push(may_stall);
        self.tracks[track].may_stall = may_stall;
        self.tracks[track].last = task;
        self.slots.push(Slot {
            track,
            awaits,
            is_awaited: false,
        });
    }

    /// The track that ends in `task`, if one does.
    fn ending_in(&self, task: usize) -> Option<usize> {
        Some(self.slots[task].track).filter(|track| self.tracks[*track].last == task)
    }

    fn continued(&self, demand: &Demand) -> Option<usize> {
        let ends = demand.after.iter();
        ends.filter_map(|earlier| self.ending_in(*earlier)).min()
    }

    /// A track that has been joined before this task can start, and so is idle by then.
    fn joined(&mut self, demand: &Demand) -> Option<usize> {
        for earlier in &demand.after {
            let track = self.slots[*earlier].track;
            let is_past = |(joiner, _): &(usize, usize)| joiner <= earlier;
            while let Some(past) = self.tracks[track]
                .joins
                .partition_point(is_past)
                .checked_sub(1)
            {
                let (_, end) = self.tracks[track].joins.remove(past);
                if let Some(idle) = self.ending_in(end) {
                    return Some(idle);
                }
            }
        }
        None
    }

    /// The track that was used longest ago, if there are enough.
    fn shared(&self, task: usize) -> Option<usize> {
        let count = self.tracks.len();
        if count < USUAL_TRACKS {
            return None;
        }
        let steady = (0..count).filter(|track| !self.tracks[*track].may_stall);
        let oldest = steady.min_by_key(|track| self.tracks[*track].last);
        oldest.or((count == MOST_TRACKS).then_some(task % count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn demand(after: &[usize], may_wait: bool) -> Demand {
        let after = after.to_vec();
        Demand { after, may_wait }
    }

    /// For each task, a bit for each that must end before it starts.
    fn closure(before: impl Iterator<Item = Vec<usize>>) -> Vec<u128> {
        before.fold(Vec::new(), |mut all, direct| {
            all.push(
                direct
                    .iter()
                    .fold(0, |bits, task| bits | all[*task] | 1 << task),
            );
            all
        })
    }

    #[test]
    fn edges_are_kept_and_a_task_that_may_wait_holds_up_only_those_that_follow_it() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let mut draw = |task: usize| {
                let after: Vec<_> = (0..random.usize(..4).min(task))
                    .map(|_| random.usize(..task))
                    .collect();
                demand(&after, random.usize(..5) == 0)
            };
            let demands: Vec<_> = (0..100).map(&mut draw).collect();
            let slots = Schedule::of(&demands).slots;
            let asked = closure(demands.iter().map(|it| it.after.clone()));
            let given = closure(slots.iter().enumerate().map(|(task, slot)| {
                assert!(slot.awaits.iter().all(|other| slots[*other].is_awaited));
                let previous = (0..task).rfind(|other| slots[*other].track == slot.track);
                slot.awaits.iter().copied().chain(previous).collect()
            }));
            let waiting = (0..100).fold(0, |bits, task| {
                bits | u128::from(demands[task].may_wait) << task
            });
            for (asked, given) in asked.into_iter().zip(given) {
                assert_eq!(asked & !given, 0);
                assert_eq!(given & !asked & waiting, 0);
            }
        }
    }

    #[test]
    fn a_chain_of_diamonds_needs_two_tracks() {
        let mut demands = vec![demand(&[], true)];
        for top in (0..3000).step_by(3) {
            let bottom = demand(&[top + 1, top + 2], true);
            demands.extend([demand(&[top], true), demand(&[top], true), bottom]);
        }
        assert_eq!(Schedule::of(&demands).tracks, 2);
    }

    #[test]
    fn many_branches_share_a_few_tracks() {
        assert_eq!(
            Schedule::of(&vec![demand(&[], false); 1000]).tracks,
            USUAL_TRACKS
        );
        assert_eq!(
            Schedule::of(&vec![demand(&[], true); 1000]).tracks,
            MOST_TRACKS
        );
    }
}
