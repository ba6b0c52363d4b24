//! Functions that call one another: by name, through pointers, or as virtual functions.

use super::dice::Dice;
use super::kernel::{Company, Scope, Writer};

/// These keep a thread within a small stack and a short time.
const DEEPEST_CALL: u32 = 4;
const MOST_CALLS: u32 = 20;

#[derive(Clone, Copy)]
enum Dispatch {
    Direct,
    Pointer,
    Virtual,
}

#[derive(Clone)]
pub struct Functions {
    dispatch: Dispatch,
    names: Vec<String>,
}

impl Functions {
    pub fn choose(dice: &mut Dice, seed: u64) -> Self {
        let numbers = 0..=dice.below(3);
        Self {
            names: numbers.map(|number| format!("f{seed}_{number}")).collect(),
            dispatch: dice.pick(&[Dispatch::Direct, Dispatch::Pointer, Dispatch::Virtual]),
        }
    }

    fn each(&self, text: impl Fn(&str) -> String) -> String {
        self.names.iter().map(|name| text(name)).collect()
    }

    /// The kernel's statements that make its `Context`.
    fn context(&self) -> String {
        let (objects, tables) = match self.dispatch {
            Dispatch::Direct => Default::default(),
            Dispatch::Pointer => {
                let pointers = self.each(|name| format!("{name}, "));
                (String::new(), format!("{{{pointers}}}"))
            }
            Dispatch::Virtual => {
                let objects = self.each(|name| format!("{name} node_{name};\n"));
                let pointers = self.each(|name| format!("&node_{name}, "));
                (objects, format!("{{}}, {{{pointers}}}"))
            }
        };
        format!(
            "{objects}const unsigned depth = {DEEPEST_CALL};\n\
             Context context = {{in, out, work, n, t, g, {MOST_CALLS}, {tables}}};\n"
        )
    }
}

impl Writer {
    /// The text before the kernel, and what the kernel needs to call it.
    pub fn define_functions(&mut self) -> (String, String) {
        let Some(functions) = self.functions.clone() else {
            return Default::default();
        };
        let head = |name: &str| format!("__device__ unsigned {name}(CALL_PARAMETERS)");
        let mut text = match functions.dispatch {
            Dispatch::Virtual => String::new(),
            _ => functions.each(|name| head(name) + ";\n"),
        };
        for name in &functions.names {
            let body = self.function_body();
            text += &match functions.dispatch {
                Dispatch::Virtual => {
                    let head = head("visit");
                    format!("struct {name} : Node {{\n{head} const override {body}}};\n")
                }
                _ => format!("{} {body}", head(name)),
            };
        }
        (text, functions.context())
    }

    fn function_body(&mut self) -> String {
        let scope = Scope {
            in_function: true,
            depth: 1,
            ..Scope::outermost(Company::Alone)
        };
        self.statements_left = self.dice.below(4);
        let (before, call) = (self.statements(&scope), self.call(&scope));
        self.statements_left = self.dice.below(2);
        let after = self.statements(&scope);
        format!("{{\nENTER;\n{before}{call}{after}LEAVE;\n}}\n")
    }

    pub fn call(&mut self, scope: &Scope) -> String {
        let functions = self.functions.clone().expect("a caller has functions");
        let (choice, argument) = (self.value(scope), self.value(scope));
        let count = functions.names.len() as u32;
        let callee = match functions.dispatch {
            Dispatch::Direct => functions.names[self.dice.below(count) as usize].clone(),
            Dispatch::Pointer => format!("context.functions[{choice} % {count}]"),
            Dispatch::Virtual => format!("context.nodes[{choice} % {count}]->visit"),
        };
        let call = self.keep(&format!("{callee}(context, depth - 1, {argument}, own)"));
        let call =
            format!("if (depth && context.calls_left) {{\n--context.calls_left;\n{call}}}\n");
        if self.dice.one_in(2) {
            return call;
        }
        let (left, times) = (self.name("left"), self.value(scope));
        format!("for (unsigned {left} = {times} % 3 + 1; {left}; --{left}) {call}")
    }
}
