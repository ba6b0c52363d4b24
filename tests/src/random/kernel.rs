//! Random kernels whose results do not depend on how threads are scheduled.
//!
//! Each statement knows its [`Company`], and uses only the barriers and warp calls that all of the
//! company will reach, unless they end first. `program/support.h` has the words that they use.

use super::calls::Functions;
use super::dice::Dice;
use super::expression::{condition, uniform, variable, varying};

const SHAPES: [[u32; 3]; 20] = [
    [32, 1, 1],
    [64, 1, 1],
    [96, 1, 1],
    [128, 1, 1],
    [77, 1, 1],
    [5, 1, 1],
    [32, 3, 1],
    [64, 1, 2],
    [8, 8, 1],
    [7, 5, 3],
    [16, 3, 1],
    [16, 4, 1],
    [12, 8, 1],
    [33, 2, 1],
    [1, 64, 1],
    [1, 45, 1],
    [1, 1, 40],
    [2, 16, 2],
    [4, 4, 6],
    [3, 3, 3],
];
const DEEPEST: u32 = 3;
pub const FULL_MASK: &str = "~0u";

/// The threads that run a statement together, of those that have not ended.
#[derive(Clone, PartialEq)]
pub enum Company {
    Block,
    /// The lanes of this mask.
    Lanes(String),
    Alone,
}

impl Company {
    pub fn mask(&self) -> Option<&str> {
        match self {
            Self::Block => Some(FULL_MASK),
            Self::Lanes(mask) => Some(mask),
            Self::Alone => None,
        }
    }
}

#[derive(Clone)]
pub struct Scope {
    pub company: Company,
    /// The jumps out of the constructs around, each with the company that entered its construct.
    pub jumps: Vec<(String, Company)>,
    /// The counters of the loops around, which are the same in all of the company.
    pub counters: Vec<String>,
    pub depth: u32,
    /// It lies in a recursive function, which has no shared memory and few of the arguments.
    pub in_function: bool,
}

/// A kernel uses only some features, since a compiler treats simpler kernels differently.
pub struct Features {
    pub exits: bool,
    pub barriers: bool,
    pub warps: bool,
    pub in_step: bool,
    pub gotos: bool,
    pub locks: bool,
    pub waits: bool,
    pub undefined: bool,
}

impl Features {
    fn choose(dice: &mut Dice) -> Self {
        let exits = dice.one_in(3);
        Self {
            exits,
            barriers: !dice.one_in(3),
            warps: dice.one_in(2),
            in_step: dice.one_in(3),
            gotos: dice.one_in(3),
            locks: dice.one_in(7),
            // Nobody may wait for a thread that has ended.
            waits: !exits && dice.one_in(4),
            undefined: dice.one_in(3),
        }
    }
}

pub struct Writer {
    pub dice: Dice,
    pub shape: [u32; 3],
    pub features: Features,
    pub functions: Option<Functions>,
    /// The statements with which the kernel must start.
    pub preparations: Vec<&'static str>,
    /// How many words the locks and waits have taken.
    pub words_taken: u32,
    pub statements_left: u32,
    names: u32,
}

type Statement = fn(&mut Writer, &Scope) -> String;

#[derive(Clone)]
pub struct Kernel {
    pub name: String,
    /// With its functions, and the line that runs it.
    pub source: String,
    /// It may have a cycle with several entries.
    pub is_irreducible: bool,
}

pub fn generate(seed: u64) -> Kernel {
    let mut dice = Dice::new(seed);
    let mut writer = Writer {
        shape: dice.pick(&SHAPES),
        features: Features::choose(&mut dice),
        functions: dice.one_in(8).then(|| Functions::choose(&mut dice, seed)),
        preparations: Vec::new(),
        words_taken: 0,
        statements_left: 0,
        names: 0,
        dice,
    };
    let (functions, context) = writer.define_functions();
    let body = writer.kernel_body();
    let preparations = writer.preparations.concat();
    let [x, y, z] = writer.shape;
    let big = (1 << 30) + writer.dice.below(1 << 30);
    let wide = 32 + writer.dice.below(40);
    let source = format!(
        "{functions}__global__ void k{seed}(PARAMETERS) {{\n\
         START;\n{preparations}{context}{body}FINISH;\n}}\n\
         RUN(k{seed}, {{{x}, {y}, {z}}}, {big}, {wide});\n\n"
    );
    Kernel {
        name: format!("k{seed}"),
        source,
        is_irreducible: writer.features.gotos,
    }
}

impl Scope {
    pub fn outermost(company: Company) -> Self {
        Self {
            company,
            jumps: Vec::new(),
            counters: Vec::new(),
            depth: 0,
            in_function: false,
        }
    }
}

impl Writer {
    fn kernel_body(&mut self) -> String {
        let scope = Scope::outermost(Company::Block);
        self.statements_left = 5 + self.dice.below(14);
        let mut body = self.statements(&scope);
        if self.functions.is_some() {
            body += &self.call(&scope);
        }
        if self.features.exits && self.dice.one_in(2) {
            body += &self.last_loop(&scope);
        }
        body
    }

    pub fn size(&self) -> u32 {
        self.shape.iter().product()
    }

    pub fn prepare(&mut self, statement: &'static str) {
        if !self.preparations.contains(&statement) {
            self.preparations.push(statement);
        }
    }

    /// One of these texts.
    pub fn one_of<const COUNT: usize>(&mut self, texts: [String; COUNT]) -> String {
        texts[self.dice.below(COUNT as u32) as usize].clone()
    }

    pub fn name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    pub fn value(&mut self, scope: &Scope) -> String {
        let depth = self.dice.below(3);
        varying(&mut self.dice, &scope.counters, depth)
    }

    pub fn test(&mut self, scope: &Scope) -> String {
        condition(&mut self.dice, &scope.counters)
    }

    /// Mixes a value into a variable, so that no earlier result is lost.
    pub fn keep(&mut self, value: &str) -> String {
        let target = variable(&mut self.dice);
        format!(
            "{target} = {target} * {} + {value};\n",
            self.dice.pick(&[1, 3, 5])
        )
    }

    /// A value that is the same in all of the company.
    pub fn common_value(&mut self, scope: &Scope) -> String {
        uniform(&mut self.dice, &scope.counters)
    }

    pub fn statements(&mut self, scope: &Scope) -> String {
        let mut text = String::new();
        while self.statements_left > 0 {
            text += &self.statement(scope);
        }
        text
    }

    pub fn body(&mut self, scope: &Scope, company: Company) -> String {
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

    fn statement(&mut self, scope: &Scope) -> String {
        self.statements_left = self.statements_left.saturating_sub(1);
        let choices = self.choices(scope);
        self.dice.pick(&choices)(self, scope)
    }

    /// The statements that are valid here, each as often as its weight says.
    fn choices(&self, scope: &Scope) -> Vec<Statement> {
        let features = &self.features;
        let nests = scope.depth < DEEPEST && self.statements_left > 0;
        let (whole_block, mask) = (scope.company == Company::Block, scope.company.mask());
        let together = whole_block || mask == Some(FULL_MASK) && !self.lanes_may_part();
        let whole_warps = together && !features.exits;
        let has_words = self.has_words_left();
        let table: [(bool, usize, Statement); 15] = [
            (true, 4, Self::assign),
            (true, 1, Self::write),
            (nests, 3, Self::branch),
            (nests, 3, Self::repeat),
            (nests, 1, Self::choose),
            (nests && features.gotos, 3, Self::state_machine),
            (!scope.jumps.is_empty(), 2, Self::jump),
            (features.exits, 1, Self::exit),
            (features.barriers && whole_block, 4, Self::barrier),
            (features.warps && mask.is_some(), 5, Self::warp_call),
            (features.in_step && whole_warps, 6, Self::in_step),
            (features.locks && has_words, 3, Self::lock),
            (features.waits && whole_block && has_words, 5, Self::wait),
            (features.undefined && !scope.in_function, 4, Self::undefined),
            (self.functions.is_some(), 2, Self::call),
        ];
        let valid = table.into_iter().filter(|(is_valid, ..)| *is_valid);
        valid
            .flat_map(|(_, weight, statement)| std::iter::repeat_n(statement, weight))
            .collect()
    }

    fn assign(&mut self, scope: &Scope) -> String {
        let value = self.value(scope);
        self.keep(&value)
    }

    pub fn write(&mut self, scope: &Scope) -> String {
        let value = self.value(scope);
        match self.dice.below(3) {
            0 => format!("own[{} & 3] += {value};\n", variable(&mut self.dice)),
            1 if !self.signal_would_part_lanes(scope) => {
                format!("atomicAdd(out + kThreads, {value});\n")
            }
            _ => format!("out[g] += {value};\n"),
        }
    }
}
