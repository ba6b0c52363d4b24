//! Operations that C++ leaves undefined, and to which a GPU gives a meaning.
//!
//! NVIDIA's compiler exploits them too where it can see them. So each has an operand that comes
//! from an argument or from memory, and `zero` hides the others. Specialising reveals the arguments.

use super::kernel::{Scope, Writer};

impl Writer {
    pub fn undefined(&mut self, scope: &Scope) -> String {
        let result = match self.dice.below(4) {
            0 | 1 => self.overflow(scope),
            2 => self.oversized_shift(scope),
            _ => return self.division(scope),
        };
        self.keep(&format!("(unsigned)({result})"))
    }

    fn overflow(&mut self, scope: &Scope) -> String {
        let value = self.value(scope);
        // ptxas divides and shifts the result of `abs` as if it could not be negative.
        if self.dice.one_in(5) {
            let usage = self.dice.pick(&["< zero", "> (int)n", "^ zero"]);
            return format!("absolute((int)(({value} & 1) + least)) {usage}");
        }
        let small = self.one_of([
            "t".into(),
            "g".into(),
            "threadIdx.x".into(),
            format!("({value} & 1023)"),
        ]);
        let small = format!("(int)({small} + zero)");
        let wrapped = self.one_of([
            format!("multiply({small}, big)"),
            format!("add(multiply({small}, big), (int)wide)"),
            format!("add({small}, ~least)"),
            format!("subtract(least, {small})"),
        ]);
        let sign_matters = self.dice.pick(&[
            "% (int)(n * 333)",
            "/ (int)n",
            ">> (n + 4)",
            "< zero",
            "> (int)n",
        ]);
        format!("{wrapped} {sign_matters}")
    }

    fn oversized_shift(&mut self, scope: &Scope) -> String {
        let value = format!("({} + in[g])", self.value(scope));
        let amount = self.dice.pick(&["wide", "wide - t % 16", "in[t] % 70"]);
        let long = format!("{value} * 0x9e3779b97f4a7c15ull");
        self.one_of([
            format!("shift_left({value}, {amount})"),
            format!("shift_right({value}, {amount})"),
            format!("shift_right((int)({value} * 0x9e3779b9), {amount})"),
            format!("shift_left({long}, {amount} + 20) >> 32"),
            format!("shift_right((long long)({long}), {amount} + 20)"),
        ])
    }

    /// The value of a division that would trap goes only to `loose`.
    fn division(&mut self, scope: &Scope) -> String {
        let operation = self.dice.pick(&["quotient", "residue"]);
        let ty = self.dice.pick(&["int", "unsigned", "long long"]);
        let (value, other) = (self.value(scope), self.value(scope));
        let divisor = self.one_of([
            "zero".into(),
            "n - 3".into(),
            "zero * t".into(),
            format!("({other} + in[g]) % 3"),
        ]);
        let result = match self.dice.one_in(6) {
            true => format!("{operation}<int>(({value} & 1) + least, zero - 1)"),
            false => format!("{operation}<{ty}>({value}, {divisor})"),
        };
        let is_checked = result.ends_with("% 3)");
        // NVIDIA's compiler takes a quotient to be small, and would drop a `%` of it alone.
        let loose = self.one_of([
            "loose[g] = loose[g] * 3 + result;\n".into(),
            "if (result == 0) loose[g] += 1;\n".into(),
            "loose[g] += in[(result ^ in[t]) % kInputs];\n".into(),
        ]);
        let kept = self.keep(&match is_checked {
            true => format!("({divisor} ? result : 7)"),
            false => format!("({divisor} == 0)"),
        });
        format!("{{\nconst unsigned result = {result};\n{loose}{kept}}}\n")
    }
}
