//! The walk shared by the passes that replace each value of some types by a list of simpler ones.

use crate::edit::in_flow_order;
use crate::emit::Emit;
use hipparcos_ir::Result;
use hipparcos_llvm::{Opcode, Type, Value};
use std::collections::HashMap;

pub trait Rules: Sized {
    /// The types of the parts, or `None` for a type that stays.
    fn part_types(&self, ty: Type) -> Option<Vec<Type>>;

    fn constant(&self, constant: Value) -> Vec<Value>;

    /// Builds the parts of an instruction whose result or operands have parts. `None` keeps it,
    /// and the rule then answers for its operands and users.
    fn rewrite(&self, emit: &Emit, old: Value, parts: &Parts<Self>) -> Result<Option<Vec<Value>>>;
}

pub struct Parts<'a, R> {
    rules: &'a R,
    known: HashMap<Value, Vec<Value>>,
}

impl<R: Rules> Parts<'_, R> {
    /// A value of a type that stays is its own only part.
    pub fn of(&self, value: Value) -> Vec<Value> {
        match self.rules.part_types(value.ty()) {
            None => vec![value],
            Some(types) if value.is_undefined() => types.into_iter().map(Value::undef).collect(),
            Some(_) if value.is_constant() => self.rules.constant(value),
            Some(_) => self.known[&value].clone(),
        }
    }

    fn touches(&self, instruction: Value) -> bool {
        let splits = |value: Value| self.rules.part_types(value.ty()).is_some();
        splits(instruction) || instruction.operands().into_iter().any(splits)
    }

    /// What all rules do alike.
    fn common(&self, emit: &Emit, old: Value) -> Option<Vec<Value>> {
        match old.opcode()? {
            Opcode::Phi => {
                let types = self.rules.part_types(old.ty())?;
                Some(types.into_iter().map(|ty| emit.phi(ty, &[])).collect())
            }
            Opcode::Select if old.operand(0).ty() == Type::i1() => {
                let pairs = self
                    .of(old.operand(1))
                    .into_iter()
                    .zip(self.of(old.operand(2)));
                Some(
                    pairs
                        .map(|(yes, no)| emit.select(old.operand(0), yes, no))
                        .collect(),
                )
            }
            Opcode::Freeze => Some(self.of(old.operand(0))),
            _ => None,
        }
    }
}

/// Rewrites a function in which every block can be reached.
pub fn split<R: Rules>(function: Value, rules: &R) -> Result<()> {
    let known = HashMap::new();
    let mut parts = Parts { rules, known };
    if !function
        .instructions()
        .into_iter()
        .any(|old| parts.touches(old))
    {
        return Ok(());
    }
    let mut replaced = Vec::new();
    for old in in_flow_order(function) {
        if !parts.touches(old) {
            continue;
        }
        let emit = Emit::before(old);
        let new = match parts.common(&emit, old) {
            Some(new) => new,
            None => match rules.rewrite(&emit, old, &parts)? {
                Some(new) => new,
                None => continue,
            },
        };
        if rules.part_types(old.ty()).is_some() {
            parts.known.insert(old, new);
        } else if !old.ty().is_void() {
            old.replace_uses(new[0]);
        }
        replaced.push(old);
    }
    for phi in replaced.iter().filter(|old| old.is(Opcode::Phi)) {
        for (value, from) in phi.incoming() {
            for (new, part) in parts.known[phi].iter().zip(parts.of(value)) {
                new.add_incoming(part, from);
            }
        }
    }
    replaced.into_iter().rev().for_each(Value::erase);
    Ok(())
}
