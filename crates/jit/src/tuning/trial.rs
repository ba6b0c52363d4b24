//! The order in which a variant's forms are timed, and the verdict.
//!
//! A kernel's work may change from launch to launch. So a rival's launch counts only between two
//! launches of the plain form that took nearly the same time. If too few count, a second trial
//! follows, of only the launches that have the same arguments.

use hipparcos_device::{Fence, Result};
use std::sync::Arc;
use std::time::Duration;

/// In each, every rival has one launch.
pub const ROUNDS: usize = 3;
/// How much the plain launches around a rival's may differ.
const STEADY: f64 = 0.1;
/// A rival must save this share of the time, and more than the noise of the fences.
const LEAST_GAIN: f64 = 0.03;
/// The same, where one launch must decide.
const LEAST_SINGLE_GAIN: f64 = 0.1;
const NOISE_NANOSECONDS: f64 = 700.0;
/// Arguments that have not come round after this many launches are taken never to.
const LONGEST_PERIOD: u32 = 200;

/// The fences before and after a launch.
pub type Sample = [Arc<dyn Fence>; 2];

pub struct Trial {
    rivals: usize,
    begun: usize,
    is_second: bool,
    /// The first launch may load the code, so it takes no part.
    is_warm: bool,
    /// Those of the first launch, unless any will do.
    arguments: Option<Vec<u8>>,
    passed_over: u32,
    /// By turn.
    samples: Vec<Option<Sample>>,
}

impl Trial {
    pub fn new(rivals: usize, rounds: usize) -> Self {
        Self {
            rivals,
            begun: 0,
            arguments: None,
            passed_over: 0,
            is_second: false,
            is_warm: false,
            samples: vec![None; 2 * rounds * rivals + 1],
        }
    }

    /// The turn's number, and the rival that takes it unless the plain form does.
    pub fn next_turn(&mut self, arguments: &[u8]) -> Option<(usize, Option<usize>)> {
        std::mem::replace(&mut self.is_warm, true).then_some(())?;
        let turn = Some(self.begun).filter(|turn| *turn < self.samples.len())?;
        if turn == 0 && self.is_second {
            self.arguments = Some(arguments.to_vec());
        }
        self.arguments
            .take_if(|_| self.passed_over >= LONGEST_PERIOD);
        if self.arguments.as_ref().is_some_and(|it| it != arguments) {
            self.passed_over += 1;
            return None;
        }
        self.passed_over = 0;
        self.begun += 1;
        Some((turn, (turn % 2 == 1).then_some(turn / 2 % self.rivals)))
    }

    /// Gives the number of rounds so far, if this turn ends one of the first trial's but the last.
    pub fn note(&mut self, turn: usize, sample: Sample) -> Option<usize> {
        *self.samples.get_mut(turn)? = Some(sample);
        let ends_round = turn > 0 && turn.is_multiple_of(2 * self.rivals);
        (ends_round && !self.is_second && turn + 1 < self.samples.len())
            .then(|| turn / (2 * self.rivals))
    }

    /// `None` until every turn has been queued.
    pub fn samples(&self) -> Option<Vec<Sample>> {
        self.samples.iter().cloned().collect()
    }

    /// Starts the second trial, if these are the first one's times and they say too little.
    pub fn repeat_if_unsteady(&mut self, times: &[i64]) -> bool {
        let turns = (1..times.len()).step_by(2);
        let counting = turns.filter_map(|turn| share_in(times, turn)).count();
        let repeats = !self.is_second && 4 * counting < times.len();
        if repeats {
            *self = Self {
                is_second: true,
                is_warm: true,
                ..Self::new(self.rivals, ROUNDS)
            };
        }
        repeats
    }

    pub fn forget_samples(&mut self) {
        self.samples.fill(None);
    }
}

/// In nanoseconds. `None` if a launch has not ended after that long a wait for the last.
pub fn times(samples: &[Sample], patience: Duration) -> Result<Option<Vec<i64>>> {
    let mut patience = Some(patience);
    for [_, end] in samples.iter().rev() {
        if !end.wait_for_at_most(patience.take().unwrap_or_default())? {
            return Ok(None);
        }
    }
    let time = |[start, end]: &Sample| end.nanoseconds_since(&**start);
    samples.iter().map(time).collect::<Result<_>>().map(Some)
}

/// A rival's time as a share of the plain form's, if this turn counts.
fn share_in(times: &[i64], turn: usize) -> Option<f64> {
    let [before, own, after] = [turn - 1, turn, turn + 1].map(|turn| times[turn] as f64);
    let plain = before.min(after);
    ((before - after).abs() <= STEADY * plain).then(|| (own + NOISE_NANOSECONDS) / plain)
}

/// The rival that gains most, by the median of its launches that count. Of several
/// rounds, two must count.
pub fn winner(times: &[i64], rivals: usize) -> Option<usize> {
    let rounds = times.len() / (2 * rivals);
    let least_gain = if rounds == 1 {
        LEAST_SINGLE_GAIN
    } else {
        LEAST_GAIN
    };
    let share_of = |rival: usize| {
        let turns = (0..rounds).map(|round| 2 * (round * rivals + rival) + 1);
        let mut shares: Vec<_> = turns.filter_map(|turn| share_in(times, turn)).collect();
        shares.sort_by(f64::total_cmp);
        Some((rival, *shares.get(1.min(rounds - 1))?))
    };
    let gains = |(_, share): &(usize, f64)| *share <= 1.0 - least_gain;
    let gaining = (0..rivals).filter_map(share_of).filter(gains);
    let best = gaining.min_by(|(_, one), (_, other)| one.total_cmp(other));
    best.map(|(rival, _)| rival)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each launch takes `work(turn)` microseconds, times its form's factor.
    fn verdict(factors: &[f64], work: impl Fn(usize) -> f64) -> Option<usize> {
        let mut trial = Trial::new(factors.len(), ROUNDS);
        assert_eq!(trial.next_turn(&[]), None);
        let time = |(turn, rival): (usize, Option<usize>)| {
            (1e3 * work(turn) * rival.map_or(1.0, |rival| factors[rival])) as i64
        };
        let times: Vec<_> = std::iter::from_fn(|| trial.next_turn(&[]))
            .map(time)
            .collect();
        winner(&times, factors.len())
    }

    #[test]
    fn the_fastest_rival_wins_if_it_gains_enough() {
        assert_eq!(verdict(&[0.9, 0.7, 1.2], |_| 100.0), Some(1));
        assert_eq!(verdict(&[0.99, 1.5], |_| 100.0), None);
        assert_eq!(verdict(&[0.9], |_| 3.0), None);
    }

    #[test]
    fn a_second_trial_takes_equal_launches_if_any_come() {
        let turns = |period: u32| {
            let mut trial = Trial::new(1, ROUNDS);
            assert!(!trial.repeat_if_unsteady(&[9, 5, 9, 5, 9, 5, 9]));
            assert!(trial.repeat_if_unsteady(&[9, 5, 7, 5, 3, 5, 9]));
            let takes_part =
                |launch: &u32| trial.next_turn(&(launch % period).to_le_bytes()).is_some();
            (0..1000).filter(takes_part).collect::<Vec<_>>()
        };
        assert_eq!(turns(3), [0, 3, 6, 9, 12, 15, 18]);
        assert_eq!(turns(1000), [0, 201, 202, 203, 204, 205, 206]);
    }

    #[test]
    fn a_single_round_needs_a_clear_gain() {
        assert_eq!(winner(&[100_000, 80_000, 100_000], 1), Some(0));
        assert_eq!(winner(&[100_000, 93_000, 100_000], 1), None);
    }

    #[test]
    fn work_that_shrinks_favours_no_rival() {
        for rate in [0.5_f64, 0.9, 0.96, 0.99] {
            let work = |turn| 1e6 * rate.powi(turn as i32);
            assert_eq!(verdict(&[1.0, 1.0], work), None, "{rate}");
        }
    }

    #[test]
    fn one_disturbed_launch_changes_nothing() {
        for disturbed in 0..13 {
            let work = |turn| if turn == disturbed { 900.0 } else { 100.0 };
            assert_eq!(verdict(&[1.1, 0.8], work), Some(1), "{disturbed}");
        }
    }
}
