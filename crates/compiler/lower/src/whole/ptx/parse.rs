//! Parses the text of an `asm` statement, in which LLVM writes the operands as `$0`, `$1`...

use super::Outcome;
use super::types::Ty;

const MOST_BYTES: usize = 1 << 20;
const MOST_REGISTERS: usize = 1 << 16;
/// Of operands within operands.
const DEEPEST: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Open,
    Close,
    /// Registers.
    Declare(Ty, Vec<String>),
    Label(String),
    Instruction(Instruction),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    /// The opcode with its modifiers, for messages.
    pub text: String,
    pub guard: Option<Operand>,
    pub opcode: String,
    /// The translation takes away each that it understands.
    pub modifiers: Vec<String>,
    pub operands: Vec<Operand>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// A register, a label, a special register or one of the statement's operands.
    Name(String),
    Integer(u64),
    Real(f64),
    /// `0f3F800000`, whose bits count even in a NaN.
    Float(u32),
    Not(Box<Operand>),
    Negated(Box<Operand>),
    /// The terms of a sum in square brackets.
    Address(Vec<Operand>),
    /// `[map, {x, y}]`: the address of a tensor map, and coordinates.
    Tensor(Box<Operand>, Vec<Operand>),
    Vector(Vec<Operand>),
    /// A call's arguments or results, in round brackets.
    List(Vec<Operand>),
    /// An address and an offset, outside square brackets.
    Sum(Box<Operand>, Box<Operand>),
    /// `d|p`
    Both(Box<Operand>, Box<Operand>),
}

impl Instruction {
    pub fn take(&mut self, modifier: &str) -> bool {
        let found = self.modifiers.iter().position(|other| other == modifier);
        found.map(|at| self.modifiers.remove(at)).is_some()
    }

    pub fn take_any(&mut self, choices: &[&'static str]) -> Option<&'static str> {
        choices.iter().copied().find(|choice| self.take(choice))
    }

    pub fn require(&mut self, choices: &[&'static str]) -> Outcome<&'static str> {
        (self.take_any(choices)).ok_or_else(|| format!("it needs one of .{}", choices.join(" .")))
    }

    /// Takes the first of the types that are left.
    pub fn take_type(&mut self) -> Outcome<Ty> {
        let mut types = self.modifiers.iter().enumerate();
        let found = types.find_map(|(at, name)| Some((at, Ty::named(name)?)));
        let (at, ty) = found.ok_or("a type is missing or not supported")?;
        self.modifiers.remove(at);
        Ok(ty)
    }

    pub fn operand(&self, index: usize) -> Outcome<&Operand> {
        (self.operands.get(index)).ok_or_else(|| "an operand is missing".into())
    }

    pub fn expect_operands(&self, count: usize) -> Outcome {
        match self.operands.len() == count {
            true => Ok(()),
            false => Err(format!("it takes {count} operands")),
        }
    }
}

impl Operand {
    /// The members of a vector, or else the operand itself.
    pub fn members(&self) -> &[Operand] {
        match self {
            Self::Vector(members) => members,
            _ => std::slice::from_ref(self),
        }
    }
}

pub fn statements(text: &str) -> Outcome<Vec<Statement>> {
    if text.len() > MOST_BYTES {
        return Err("the statement is longer than 1 MiB".into());
    }
    let text = without_comments(&text.replace("${:uid}", "0").replace("$$", "_"));
    let mut parser = Parser::new(&text, MOST_REGISTERS);
    let mut statements = Vec::new();
    while !parser.rest.trim_start().is_empty() {
        statements.extend(parser.statement()?);
    }
    Ok(statements)
}

/// Every line stays, so that a message can name one.
pub fn without_comments(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some(start) = text.find(['/', '"']) {
        let (before, rest) = text.split_at(start);
        let until = |end: &[char]| rest[1..].find(end).map_or(rest.len(), |found| found + 2);
        let (length, is_comment) = match rest.as_bytes() {
            [b'/', b'/', ..] => (until(&['\n']), true),
            [b'/', b'*', ..] => (rest[2..].find("*/").map_or(rest.len(), |end| end + 4), true),
            [b'"', ..] => (until(&['"', '\n']), false),
            _ => (1, false),
        };
        let piece;
        (piece, text) = rest.split_at(length);
        kept += before;
        match is_comment {
            true => kept.extend(std::iter::once(" ").chain(piece.matches('\n'))),
            false => kept += piece,
        }
    }
    kept + text
}

pub struct Parser<'a> {
    pub rest: &'a str,
    depth: usize,
    /// How many have been declared.
    registers: usize,
    most_registers: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, most_registers: usize) -> Self {
        Self {
            rest: text,
            depth: 0,
            registers: 0,
            most_registers,
        }
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(token);
        after.inspect(|after| self.rest = after).is_some()
    }

    pub fn unexpected<T>(&self, wanted: &str) -> Outcome<T> {
        let found: String = self.rest.trim_start().chars().take(20).collect();
        let found = found.lines().next().unwrap_or_default();
        Err(format!("expected {wanted} before '{found}'"))
    }

    pub fn expect(&mut self, token: &str) -> Outcome {
        match self.eat(token) {
            true => Ok(()),
            false => self.unexpected(&format!("'{token}'")),
        }
    }

    /// A name, a number, or an opcode with its modifiers.
    pub fn word(&mut self) -> Outcome<&'a str> {
        let text = self.rest.trim_start();
        let mut length = 0;
        while let Some(next) = text[length..].chars().next() {
            let is_number = text.starts_with(|first: char| first.is_ascii_digit());
            let in_exponent =
                is_number && matches!(next, '+' | '-') && is_mantissa(&text[..length]);
            length += match next {
                ':' if text[length..].starts_with("::") => 2,
                _ if in_exponent => 1,
                '_' | '$' | '%' | '.' => 1,
                _ if next.is_ascii_alphanumeric() => 1,
                _ => break,
            };
        }
        if length == 0 {
            return self.unexpected("a name or a number");
        }
        self.rest = &text[length..];
        Ok(&text[..length])
    }

    pub fn statement(&mut self) -> Outcome<Option<Statement>> {
        if self.eat(";") {
            return Ok(None);
        } else if self.eat("{") {
            return Ok(Some(Statement::Open));
        } else if self.eat("}") {
            return Ok(Some(Statement::Close));
        } else if self.eat(".pragma") {
            self.rest = self.rest.split_once(';').map_or("", |(_, after)| after);
            return Ok(None);
        } else if self.eat(".reg") {
            return self.declaration().map(Some);
        }
        let guard = self.eat("@").then(|| self.term()).transpose()?;
        let mut text = self.word()?.to_owned();
        if self.eat(":") {
            return Ok(Some(Statement::Label(text)));
        }
        while self.rest.trim_start().starts_with('.') {
            text += self.word()?;
        }
        if text.starts_with('.') {
            return Err(format!("the directive '{text}' is not supported"));
        }
        let operands = if self.eat(";") {
            Vec::new()
        } else {
            self.list(";")?
        };
        let mut parts = text.split('.').map(str::to_owned);
        Ok(Some(Statement::Instruction(Instruction {
            opcode: parts.next().unwrap_or_default(),
            modifiers: parts.collect(),
            text,
            guard,
            operands,
        })))
    }

    pub fn declaration(&mut self) -> Outcome<Statement> {
        let lanes = [(".v2", 2), (".v4", 4)]
            .into_iter()
            .find(|(vector, _)| self.eat(vector));
        let word = self.word()?;
        let Some(ty) = word.strip_prefix('.').and_then(Ty::named) else {
            return Err(format!("registers of the type '{word}' are not supported"));
        };
        let mut names = Vec::new();
        loop {
            let name = self.word()?;
            if self.eat("<") {
                let count = self.word()?.parse::<u32>().map_err(|why| why.to_string())?;
                self.registers += count as usize;
                if self.registers > self.most_registers {
                    return Err(format!(
                        "it declares more than {} registers",
                        self.most_registers
                    ));
                }
                names.extend((0..count).map(|index| format!("{name}{index}")));
                self.expect(">")?;
            } else {
                names.push(name.to_owned());
            }
            if !self.eat(",") {
                if let Some((_, lanes)) = lanes {
                    names = names
                        .iter()
                        .flat_map(|name| lane_names(name).take(lanes))
                        .collect();
                }
                return self.expect(";").map(|()| Statement::Declare(ty, names));
            }
        }
    }

    pub fn list(&mut self, end: &str) -> Outcome<Vec<Operand>> {
        let mut operands = vec![self.operand()?];
        while self.eat(",") {
            operands.push(self.operand()?);
        }
        self.expect(end).map(|()| operands)
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        if self.depth == DEEPEST {
            return Err(format!("an operand is nested more than {DEEPEST} deep"));
        }
        self.depth += 1;
        parse(self).inspect(|_| self.depth -= 1)
    }

    pub fn operand(&mut self) -> Outcome<Operand> {
        if self.eat("{") {
            return self.nested(|inner| inner.list("}")).map(Operand::Vector);
        } else if self.eat("(") {
            return match self.eat(")") {
                true => Ok(Operand::List(Vec::new())),
                false => self.nested(|inner| inner.list(")")).map(Operand::List),
            };
        } else if self.eat("[") {
            let mut terms = vec![self.term()?];
            while !self.eat("]") {
                if self.eat(",") {
                    self.expect("{")?;
                    let coordinates = self.nested(|inner| inner.list("}"))?;
                    self.expect("]")?;
                    return Ok(Operand::Tensor(Operand::Address(terms).into(), coordinates));
                }
                if !self.rest.trim_start().starts_with('-') {
                    self.expect("+")?;
                }
                terms.push(self.term()?);
            }
            return Ok(Operand::Address(terms));
        }
        let first = self.term()?;
        if self.eat("+") || self.rest.trim_start().starts_with('-') {
            return Ok(Operand::Sum(first.into(), self.term()?.into()));
        }
        match self.eat("|") {
            true => Ok(Operand::Both(first.into(), self.term()?.into())),
            false => Ok(first),
        }
    }

    pub fn term(&mut self) -> Outcome<Operand> {
        if self.eat("!") {
            return Ok(Operand::Not(self.nested(Self::term)?.into()));
        } else if self.eat("-") {
            return Ok(Operand::Negated(self.nested(Self::term)?.into()));
        }
        let word = self.word()?;
        // The address of a global or constant variable is a generic one already.
        if word == "generic" && self.eat("(") {
            let name = self.word()?.to_owned();
            return self.expect(")").map(|()| Operand::Name(name));
        }
        if !word.starts_with(|first: char| first.is_ascii_digit()) {
            return Ok(Operand::Name(word.to_owned()));
        }
        number(&word.to_lowercase()).ok_or_else(|| format!("'{word}' is no number"))
    }
}

/// A vector register is a register for each of its lanes.
pub fn lane_names(vector: &str) -> impl Iterator<Item = String> {
    "xyzw".chars().map(move |lane| format!("{vector}.{lane}"))
}

/// Whether a sign after these characters is that of an exponent.
fn is_mantissa(start: &str) -> bool {
    start.ends_with(['e', 'E']) && start.contains('.')
}

fn number(word: &str) -> Option<Operand> {
    let whole = |digits: &str, radix| u64::from_str_radix(digits.trim_end_matches('u'), radix).ok();
    Some(match word.split_at_checked(2).unwrap_or((word, "")) {
        ("0f", bits) => Operand::Float(u32::from_str_radix(bits, 16).ok()?),
        ("0d", bits) => Operand::Real(f64::from_bits(whole(bits, 16)?)),
        ("0x", digits) => Operand::Integer(whole(digits, 16)?),
        ("0b", digits) => Operand::Integer(whole(digits, 2)?),
        _ if word.contains(['.', 'e']) => Operand::Real(word.parse().ok()?),
        _ if word.starts_with('0') => Operand::Integer(whole(word, 8)?),
        _ => Operand::Integer(whole(word, 10)?),
    })
}

#[cfg(test)]
mod tests {
    use super::Operand::*;
    use super::*;

    fn operands(text: &str) -> Vec<Operand> {
        match statements(text).unwrap().remove(0) {
            Statement::Instruction(instruction) => instruction.operands,
            other => panic!("{other:?} is no instruction"),
        }
    }

    #[test]
    fn numbers_in_every_notation() {
        let expected = [
            Integer(255),
            Integer(8),
            Integer(5),
            Integer(0),
            Real(0.015),
            Float(1),
        ];
        assert_eq!(
            operands("x 0xFFU, 010, 0b101, 0, 1.5e-2, 0f00000001;"),
            expected
        );
    }

    #[test]
    fn addresses_vectors_and_comments() {
        let name = |name: &str| Name(name.into());
        let expected = [
            Vector(vec![name("$0"), name("_")]),
            Address(vec![name("$1"), Negated(Integer(4).into())]),
        ];
        let text = "// first\n ld.L2::128B.v2.u32 {$0, /* none */ _}, [$1+-4];";
        assert_eq!(operands(text), expected);
    }

    #[test]
    fn a_syntax_error_shows_its_place() {
        let error = statements("add.u32 $0 $1;").unwrap_err();
        assert_eq!(error, "expected ';' before '$1;'");
    }
}
