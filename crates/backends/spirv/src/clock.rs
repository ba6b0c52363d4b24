//! The device's timer, which wraps around after some minutes or hours.

const NANOSECONDS: i128 = 1_000_000_000;

#[derive(Clone, Copy)]
pub struct Clock {
    pub ticks_per_second: u64,
    pub valid_bits: u32,
}

impl Clock {
    /// Nanoseconds from one reading to another. The readings leave open how often the timer
    /// wrapped; the host's `estimate`, in nanoseconds, settles it if right within half a period.
    pub fn nanoseconds(self, from: u64, to: u64, estimate: i128) -> i64 {
        let rate = i128::from(self.ticks_per_second.max(1));
        let period = 1_i128 << self.valid_bits.clamp(1, 64);
        let earliest = estimate * rate / NANOSECONDS - period / 2;
        let ticks = earliest + (i128::from(to) - i128::from(from) - earliest).rem_euclid(period);
        (ticks * NANOSECONDS / rate) as i64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A tick is a microsecond, and the period 65,536 of them.
    const CLOCK: Clock = Clock {
        ticks_per_second: 1_000_000,
        valid_bits: 16,
    };

    #[test]
    fn a_wrap_between_two_readings_is_no_jump() {
        assert_eq!(CLOCK.nanoseconds(65_530, 4, 0), 10_000);
        assert_eq!(CLOCK.nanoseconds(4, 65_530, 0), -10_000);
    }

    #[test]
    fn bits_above_the_valid_ones_do_not_count() {
        assert_eq!(CLOCK.nanoseconds(0xabc_0001, 0x1_0003, 0), 2_000);
    }

    #[test]
    fn the_estimate_counts_whole_periods() {
        let elapsed = (3 * 65_536 + 20) * 1000;
        for error in [-30_000_000, 0, 30_000_000] {
            assert_eq!(CLOCK.nanoseconds(10, 30, elapsed + error), elapsed as i64);
        }
    }

    #[test]
    fn a_full_width_timer_wraps_too() {
        let clock = Clock {
            valid_bits: 64,
            ..CLOCK
        };
        assert_eq!(clock.nanoseconds(u64::MAX, 1, 0), 2_000);
    }
}
