//! Random kernels whose results do not depend on how threads are scheduled.
//!
//! Each statement knows its [`Company`], and uses only the barriers and warp calls that all of the
//! company will reach, unless they end first. Shared memory is written and read on opposite sides
//! of such a call.

use super::dice::Dice;
use super::expression::{condition, uniform, variable, varying};

const SHAPES: [[u32; 3]; 10] = [
    [32, 1, 1],
    [64, 1, 1],
    [128, 1, 1],
    [77, 1, 1],
    [5, 1, 1],
    [32, 3, 1],
    [64, 1, 2],
    [8, 8, 1],
    [7, 5, 3],
    [16, 3, 1],
];
const DEEPEST: u32 = 3;
const FULL_MASK: &str = "~0u";

/// The threads that run a statement together, of those that have not ended.
#[derive(Clone, PartialEq)]
enum Company {
    Block,
    /// The lanes of this mask.
    Lanes(String),
    Alone,
}

impl Company {
    fn mask(&self) -> Option<&str> {
        match self {
            Self::Block => Some(FULL_MASK),
            Self::Lanes(mask) => Some(mask),
            Self::Alone => None,
        }
    }
}

#[derive(Clone)]
struct Scope {
    company: Company,
    /// The company that entered the innermost loop.
    looping: Option<Company>,
    /// The counters of the loops around, which are the same in all of the company.
    counters: Vec<String>,
    depth: u32,
}

/// A kernel uses only some of the features, since a compiler treats simpler kernels differently.
struct Writer {
    dice: Dice,
    shape: [u32; 3],
    exits: bool,
    barriers: bool,
    warps: bool,
    in_step: bool,
    /// It has used the counter in shared memory.
    counts: bool,
    statements_left: u32,
    names: u32,
}

/// The kernel `kSEED`, and the shape of its blocks.
pub fn generate(seed: u64) -> (String, [u32; 3]) {
    let mut dice = Dice::new(seed);
    let mut writer = Writer {
        shape: dice.pick(&SHAPES),
        exits: dice.one_in(2),
        barriers: !dice.one_in(4),
        warps: !dice.one_in(3),
        in_step: dice.one_in(4),
        statements_left: 8 + dice.below(16),
        counts: false,
        names: 0,
        dice,
    };
    let scope = Scope {
        company: Company::Block,
        looping: None,
        counters: Vec::new(),
        depth: 0,
    };
    let mut body = String::new();
    while writer.statements_left > 0 {
        body += &writer.statement(&scope);
    }
    if writer.exits && writer.dice.one_in(2) {
        body += &writer.last_loop(&scope);
    }
    if writer.counts {
        body.insert_str(0, "clear_counter(tile + size, t);\n");
    }
    let head = format!("__global__ void k{seed}(const unsigned *in, unsigned *out, unsigned n)");
    (
        format!("{head} {{\nSTART;\n{body}FINISH;\n}}\n"),
        writer.shape,
    )
}

impl Writer {
    fn name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    fn value(&mut self, scope: &Scope) -> String {
        let depth = self.dice.below(3);
        varying(&mut self.dice, &scope.counters, depth)
    }

    fn test(&mut self, scope: &Scope) -> String {
        condition(&mut self.dice, &scope.counters)
    }

    /// Mixes a value into a variable, so that no earlier result is lost.
    fn keep(&mut self, value: &str) -> String {
        let target = variable(&mut self.dice);
        format!(
            "{target} = {target} * {} + {value};\n",
            self.dice.pick(&[1, 3, 5])
        )
    }

    fn body(&mut self, scope: &Scope, company: Company) -> String {
        let inner = Scope {
            company,
            depth: scope.depth + 1,
            ..scope.clone()
        };
        let statements: String = (0..=self.dice.below(3))
            .map(|_| self.statement(&inner))
            .collect();
        format!("{{\n{statements}}}\n")
    }

    fn loop_body(&mut self, scope: &Scope, company: Company, counter: &str) -> String {
        let mut inner = Scope {
            looping: Some(company.clone()),
            ..scope.clone()
        };
        inner.counters.push(counter.into());
        self.body(&inner, company)
    }

    fn statement(&mut self, scope: &Scope) -> String {
        self.statements_left = self.statements_left.saturating_sub(1);
        let nests = scope.depth < DEEPEST && self.statements_left > 0;
        let mask = scope.company.mask().filter(|_| self.warps);
        match (self.dice.below(20), mask) {
            (0..=2, _) if nests => self.branch(scope),
            (3..=5, _) if nests => self.repeat(scope),
            (6, _) if nests => self.choose(scope),
            (7..=10, _) if self.barriers && scope.company == Company::Block => self.barrier(scope),
            (9..=14, Some(mask)) => self.warp_call(scope, mask),
            (15, _) if self.exits => {
                format!(
                    "if (({}) && {} % 3 == 0) FINISH;\n",
                    self.test(scope),
                    self.value(scope)
                )
            }
            (16, _) if scope.looping.is_some() => self.jump(scope),
            (17, _) => self.write(scope),
            _ => {
                let value = self.value(scope);
                self.keep(&value)
            }
        }
    }

    fn write(&mut self, scope: &Scope) -> String {
        let value = self.value(scope);
        match self.dice.below(3) {
            0 => format!("own[{} & 3] += {value};\n", variable(&mut self.dice)),
            1 => format!("atomicAdd(out + kThreads, {value});\n"),
            _ => format!("out[g] += {value};\n"),
        }
    }

    fn branch(&mut self, scope: &Scope) -> String {
        let (mut before, same) = (String::new(), scope.company.clone());
        let (test, yes, no) = match (self.dice.below(4), scope.company.mask()) {
            (0, _) => (
                format!("{} & 1", uniform(&mut self.dice, &scope.counters)),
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
            (2, Some(mask)) if self.warps => {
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

    fn choose(&mut self, scope: &Scope) -> String {
        let (value, company) = match self.dice.one_in(2) {
            true => (
                uniform(&mut self.dice, &scope.counters),
                scope.company.clone(),
            ),
            false => (self.value(scope), Company::Alone),
        };
        let inner = Scope {
            looping: None,
            ..scope.clone()
        };
        let cases = ["case 0:", "case 2:", "default:"].map(|label| {
            let end = self.dice.pick(&["break;\n", "break;\n", ""]);
            format!("{label} {}{end}", self.body(&inner, company.clone()))
        });
        format!("switch ({value} % 4) {{\n{}}}\n", cases.concat())
    }

    fn repeat(&mut self, scope: &Scope) -> String {
        let (counter, end) = (self.name("i"), self.name("end"));
        let head = |limit: String| format!("for (unsigned {counter} = 0, {end} = {limit};");
        match (self.dice.below(4), scope.company.mask()) {
            (0 | 1, _) => {
                let limit = uniform(&mut self.dice, &scope.counters);
                let head = head(format!("{limit} % 4 + {}", self.dice.below(2)));
                let body = self.loop_body(scope, scope.company.clone(), &counter);
                format!("{head} {counter} < {end}; ++{counter}) {body}")
            }
            (2, Some(mask)) if self.warps => {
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
    fn last_loop(&mut self, scope: &Scope) -> String {
        self.statements_left = 6;
        let (limit, body) = (
            self.value(scope),
            self.loop_body(scope, Company::Block, "last"),
        );
        format!("for (unsigned last = 0, rounds = {limit} % 4; last < rounds; ++last) {body}")
    }

    /// Leaves a loop or its round: all of the loop's company, or else a thread that is alone.
    fn jump(&mut self, scope: &Scope) -> String {
        let test = match &scope.looping {
            Some(Company::Alone) => self.test(scope),
            Some(company) if *company == scope.company => {
                format!("{} % 3 == 1", uniform(&mut self.dice, &scope.counters))
            }
            _ => return self.write(scope),
        };
        format!("if ({test}) {};\n", self.dice.pick(&["break", "continue"]))
    }

    fn barrier(&mut self, scope: &Scope) -> String {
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
                self.counts = true;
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

    fn warp_call(&mut self, scope: &Scope, mask: &str) -> String {
        let (value, other) = (self.value(scope), self.value(scope));
        // A lane that has ended or does not exist has no value to give.
        let all_present = mask == FULL_MASK
            && !self.exits
            && self.shape.iter().product::<u32>().is_multiple_of(32);
        let source = match all_present {
            true => format!("{other} % 32"),
            false => format!("present_lane({mask}, {other})"),
        };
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
            4 | 5 if self.in_step => {
                format!("exchange_in_step({mask}, lanes, t, {value}, {source})")
            }
            _ => format!("__shfl_sync({mask}, {value}, {source})"),
        };
        self.keep(&result)
    }
}
