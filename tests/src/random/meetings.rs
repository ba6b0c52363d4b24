//! Barriers and warp calls. Shared memory is written and read on opposite sides of one.

use super::kernel::{FULL_MASK, Scope, Writer};

impl Writer {
    pub fn barrier(&mut self, scope: &Scope) -> String {
        let (value, other) = (self.value(scope), self.value(scope));
        let (before, result) = match self.dice.below(6) {
            0 => return "__syncthreads();\n".into(),
            1 => {
                let kind = self.dice.pick(&["count", "or", "and"]);
                let count = format!("__syncthreads_{kind}({})", self.test(scope));
                return self.keep(&if kind == "count" {
                    count
                } else {
                    format!("!{count}")
                });
            }
            2 => return self.keep(&format!("exchange(tile, t, {value}, {other} % size)")),
            3 => {
                self.prepare("clear_counter(tile + size, t);\n");
                (
                    format!("atomicAdd(tile + size, {value});"),
                    "tile[size]".into(),
                )
            }
            _ => (
                format!("tile[t] = {value};"),
                format!("tile[{other} % size]"),
            ),
        };
        format!(
            "{before}\n__syncthreads();\n{}__syncthreads();\n",
            self.keep(&result)
        )
    }

    pub fn warp_call(&mut self, scope: &Scope) -> String {
        let mask = scope.company.mask().expect("a warp call has company");
        let (value, other) = (self.value(scope), self.value(scope));
        // A lane that has ended or does not exist has no value to give.
        let all_present =
            mask == FULL_MASK && !self.features.exits && self.size().is_multiple_of(32);
        let source = match all_present {
            true => format!("{other} % 32"),
            false => format!("present_lane({mask}, {other})"),
        };
        let in_step =
            self.features.in_step && !self.lanes_may_part() && !self.signal_would_part_lanes(scope);
        let result = match self.dice.below(8) {
            0 => format!("__ballot_sync({mask}, {})", self.test(scope)),
            1 => format!("!__any_sync({mask}, {})", self.test(scope)),
            2 if all_present => {
                let (kind, width) = (
                    self.dice.pick(&["up", "down", "xor"]),
                    self.dice.pick(&[8, 32]),
                );
                format!(
                    "__shfl_{kind}_sync({mask}, {value}, {}, {width})",
                    self.dice.below(8)
                )
            }
            3 => format!("exchange_in_warp({mask}, lanes, t, {value}, {source})"),
            4 | 5 if in_step => {
                format!("exchange_in_step({mask}, lanes, t, {value}, {source})")
            }
            _ => format!("__shfl_sync({mask}, {value}, {source})"),
        };
        self.keep(&result)
    }
}
