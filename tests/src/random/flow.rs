//! Branches, loops and jumps.

use super::kernel::{Company, Scope, Writer};

impl Writer {
    pub fn branch(&mut self, scope: &Scope) -> String {
        let (mut before, same) = (String::new(), scope.company.clone());
        let (test, yes, no) = match (self.dice.below(4), scope.company.mask()) {
            (0, _) => (
                format!("{} & 1", self.common_value(scope)),
                same.clone(),
                same,
            ),
            (1, Some(mask)) => {
                let in_rows = self.shape[0].is_multiple_of(32) || self.shape[1..] == [1, 1];
                let test = if in_rows {
                    "threadIdx.x < 32"
                } else {
                    "t / 32 == 1"
                };
                (
                    test.into(),
                    Company::Lanes(mask.into()),
                    Company::Lanes(mask.into()),
                )
            }
            (2, Some(mask)) if self.features.warps => {
                let (lanes, test) = (self.name("m"), self.test(scope));
                before = format!("const unsigned {lanes} = __ballot_sync({mask}, {test});\n");
                let others = Company::Lanes(format!("({mask} & ~{lanes})"));
                (
                    format!("{lanes} >> lane & 1"),
                    Company::Lanes(lanes),
                    others,
                )
            }
            _ => (self.test(scope), Company::Alone, Company::Alone),
        };
        let mut text = format!("{before}if ({test}) {}", self.body(scope, yes));
        if self.dice.one_in(2) {
            text += &format!("else {}", self.body(scope, no));
        }
        text
    }

    pub fn choose(&mut self, scope: &Scope) -> String {
        let (value, company) = match self.dice.one_in(2) {
            true => (self.common_value(scope), scope.company.clone()),
            false => (self.value(scope), Company::Alone),
        };
        let mut inner = scope.clone();
        inner.jumps.retain(|(jump, _)| jump != "break");
        let cases = ["case 0:", "case 2:", "default:"].map(|label| {
            let end = self.dice.pick(&["break;\n", "break;\n", ""]);
            format!("{label} {}{end}", self.body(&inner, company.clone()))
        });
        format!("switch ({value} % 4) {{\n{}}}\n", cases.concat())
    }

    pub fn repeat(&mut self, scope: &Scope) -> String {
        let (counter, end) = (self.name("i"), self.name("end"));
        let head = |limit: String| format!("for (unsigned {counter} = 0, {end} = {limit};");
        match (self.dice.below(4), scope.company.mask()) {
            (0 | 1, _) => {
                let limit = self.common_value(scope);
                let head = head(format!("{limit} % 4 + {}", self.dice.below(2)));
                let body = self.loop_body(scope, scope.company.clone(), &counter);
                format!("{head} {counter} < {end}; ++{counter}) {body}")
            }
            (2, Some(mask)) if self.features.warps => {
                let lanes = self.name("m");
                let head = head(format!("{} % 4, {lanes} = {mask}", self.value(scope)));
                let test =
                    format!("({lanes} = __ballot_sync({lanes}, {counter} < {end})) >> lane & 1");
                let body = self.loop_body(scope, Company::Lanes(lanes), &counter);
                format!("{head} {test}; ++{counter}) {body}")
            }
            _ => {
                let head = head(format!("{} % 5", self.value(scope)));
                let body = self.loop_body(scope, Company::Alone, &counter);
                format!("{head} {counter} < {end}; ++{counter}) {body}")
            }
        }
    }

    /// Threads leave this loop in different rounds, and end while others wait in it.
    pub fn last_loop(&mut self, scope: &Scope) -> String {
        self.statements_left = 6;
        let (limit, body) = (
            self.value(scope),
            self.loop_body(scope, Company::Block, "last"),
        );
        format!("for (unsigned last = 0, rounds = {limit} % 4; last < rounds; ++last) {body}")
    }

    fn loop_body(&mut self, scope: &Scope, company: Company, counter: &str) -> String {
        let mut inner = scope.clone();
        inner.jumps.retain(|(jump, _)| jump.starts_with("goto"));
        let jumps = ["break", "continue"].map(|jump| (jump.into(), company.clone()));
        inner.jumps.extend(jumps);
        inner.counters.push(counter.into());
        self.body(&inner, company)
    }

    /// Any state may be the first, and each leads to two others, so most cycles have several entries.
    pub fn state_machine(&mut self, scope: &Scope) -> String {
        let company = match self.dice.one_in(3) {
            true => scope.company.clone(),
            false => Company::Alone,
        };
        let (fuel, end) = (self.name("fuel"), self.name("end"));
        let states: Vec<_> = (0..2 + self.dice.below(3))
            .map(|_| self.name("state"))
            .collect();
        let mut inner = Scope {
            company: company.clone(),
            ..scope.clone()
        };
        let rounds = match company {
            Company::Alone => self.value(scope),
            _ => self.common_value(scope),
        };
        let mut text = format!("{{\nunsigned {fuel} = {rounds} % 5 + 2;\n");
        for state in &states[1..] {
            text += &format!("if ({}) goto {state};\n", self.test_for(&inner));
        }
        inner.counters.push(fuel.clone());
        inner.jumps.push((format!("goto {end}"), company.clone()));
        for (index, state) in states.iter().enumerate() {
            let (body, test) = (self.body(&inner, company.clone()), self.test_for(&inner));
            let count = states.len();
            let first = index + 1 + self.dice.below(count as u32 - 1) as usize;
            let second = first + 1 + self.dice.below(count as u32 - 1) as usize;
            text += &format!(
                "{state}: {body}if (--{fuel} == 0) goto {end};\n\
                 if ({test}) goto {};\ngoto {};\n",
                states[first % count],
                states[second % count]
            );
        }
        format!("{text}{end}:;\n}}\n")
    }

    /// A test that does not divide the company.
    fn test_for(&mut self, scope: &Scope) -> String {
        match scope.company {
            Company::Alone => self.test(scope),
            _ => format!("{} % 3 == 1", self.common_value(scope)),
        }
    }

    /// Leaves a construct: with all of the company that entered it, or else as a thread that is alone.
    pub fn jump(&mut self, scope: &Scope) -> String {
        let (jump, company) = &scope.jumps[self.dice.below(scope.jumps.len() as u32) as usize];
        if *company != scope.company {
            return self.write(scope);
        }
        format!("if ({}) {jump};\n", self.test_for(scope))
    }

    pub fn exit(&mut self, scope: &Scope) -> String {
        let (test, value) = (self.test(scope), self.value(scope));
        let end = if scope.in_function { "LEAVE" } else { "FINISH" };
        format!("if (({test}) && {value} % 3 == 0) {end};\n")
    }
}
