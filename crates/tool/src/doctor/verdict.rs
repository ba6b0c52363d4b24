//! What the ending of a check means.

use super::child::Ending;

/// The exit status that `checks/harness.h` gives a refusal.
const REFUSED: i32 = 77;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Passed,
    /// The device lacks something, and programs are told so.
    Refused,
    Failed,
    Crashed,
    Hung,
    /// Too many checks have hung before it.
    Skipped,
}

impl Verdict {
    pub fn of(ending: &Ending) -> Self {
        // A driver may end the process early with a status of zero.
        let is_done = ending.output.lines().any(|line| line == "ok");
        match ending.status.map(|status| status.code()) {
            None => Self::Hung,
            Some(None) => Self::Crashed,
            Some(Some(0)) if is_done => Self::Passed,
            Some(Some(REFUSED)) => Self::Refused,
            Some(Some(_)) => Self::Failed,
        }
    }

    pub fn is_fault(self) -> bool {
        self > Self::Refused
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Refused => "refused",
            Self::Failed => "FAILED",
            Self::Crashed => "CRASHED",
            Self::Hung => "HUNG",
            Self::Skipped => "skipped",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doctor::child;
    use std::process::Command;
    use std::time::Duration;

    #[test]
    fn each_ending_has_its_verdict() {
        for (script, seconds, verdict) in [
            ("echo ok", 60, Verdict::Passed),
            ("true", 60, Verdict::Failed),
            ("echo ok; exit 1", 60, Verdict::Failed),
            ("exit 77", 60, Verdict::Refused),
            ("echo ok; kill -KILL $$", 60, Verdict::Crashed),
            ("echo ok; exec sleep 100", 1, Verdict::Hung),
        ] {
            let limit = Duration::from_secs(seconds);
            let ending = child::run(Command::new("sh").args(["-c", script]), limit).unwrap();
            assert_eq!(Verdict::of(&ending), verdict, "{script}");
        }
    }
}
