//! An address in shared memory as a sum of terms, sorted by how they change. Wrapping is ignored,
//! since no index into shared memory comes near it.

use super::guards::{Guards, is_lane_index};
use hipparcos_llvm::{DataLayout, Opcode, Value};
use std::collections::{BTreeMap, HashMap};

/// Each term's number, with the bytes that one of it adds.
pub type Terms = BTreeMap<usize, i64>;

/// Keeps the work for one address bounded.
const MOST_PARTS: usize = 64;

#[derive(Clone, Default, PartialEq)]
pub struct Address {
    /// The terms that differ between lanes.
    pub lanes: Terms,
    /// Those that are the same for all lanes, and change in a loop.
    pub moving: Terms,
    /// The other terms, such as where an array starts within dynamic shared memory.
    pub fixed: Terms,
    pub constant: i64,
    /// The bytes between the addresses of neighbouring lanes, or zero if no term counts lanes.
    pub stride: i64,
}

pub struct Reader<'a> {
    guards: &'a Guards,
    layout: &'a DataLayout,
    numbers: HashMap<Value, usize>,
    /// Gives equal computations one number, also where neither dominates the other.
    computations: HashMap<(Opcode, Vec<usize>), usize>,
}

/// A value, and the number by which it is multiplied.
type Part = (Value, i64);

impl<'a> Reader<'a> {
    pub fn new(guards: &'a Guards, layout: &'a DataLayout) -> Self {
        Self {
            guards,
            layout,
            numbers: HashMap::new(),
            computations: HashMap::new(),
        }
    }

    pub fn read(&mut self, pointer: Value) -> Address {
        let mut address = Address::default();
        let mut pending = vec![(pointer, 1)];
        while let Some(part) = pending.pop() {
            let (constant, leaves) = self.leaves(part);
            address.constant = address.constant.wrapping_add(constant);
            for (leaf, scale) in leaves {
                match self.counter(leaf) {
                    // Lanes that start apart and stride alike each keep to their own elements.
                    Some((start, step)) => {
                        if let Some(step) = step.filter(|_| !self.guards.varies(start)) {
                            let number = self.number(leaf);
                            add(&mut address.moving, number, step.wrapping_mul(scale));
                        }
                        pending.push((start, scale));
                    }
                    None => self.add_term(&mut address, leaf, scale),
                }
            }
        }
        address
    }

    fn add_term(&mut self, address: &mut Address, leaf: Value, scale: i64) {
        if !leaf.is_instruction() && leaf.ty().is_pointer() {
            return;
        }
        let Guards { flow, loops, .. } = self.guards;
        let in_loop = leaf.is_instruction() && loops.innermost(flow.index(leaf.block())).is_some();
        if is_lane_index(leaf) {
            address.stride = address.stride.wrapping_add(scale);
        }
        let terms = match () {
            _ if self.guards.varies(leaf) => &mut address.lanes,
            // A product of two unknowns picks a row or a buffer.
            _ if in_loop && !leaf.is(Opcode::Mul) => &mut address.moving,
            _ => &mut address.fixed,
        };
        add(terms, self.number(leaf), scale);
    }

    /// Takes sums and constant multiples apart.
    fn leaves(&self, whole: Part) -> (i64, Vec<Part>) {
        let (mut constant, mut leaves, mut pending) = (0_i64, Vec::new(), vec![whole]);
        for _ in 0..MOST_PARTS {
            let Some((value, scale)) = pending.pop() else {
                break;
            };
            let Some((offset, parts)) = self.parts(value) else {
                leaves.push((value, scale));
                continue;
            };
            constant = constant.wrapping_add(offset.wrapping_mul(scale));
            let scaled = |(part, factor): Part| (part, factor.wrapping_mul(scale));
            pending.extend(parts.into_iter().map(scaled));
        }
        (constant, [leaves, pending].concat())
    }

    fn parts(&self, value: Value) -> Option<(i64, Vec<Part>)> {
        if let Some(constant) = value.as_i64() {
            return Some((constant, Vec::new()));
        }
        let first = |factor: i64| (value.operand(0), factor);
        let parts = match value.expression_opcode()? {
            Opcode::GetElementPtr => {
                let (constant, indices) = self.layout.address_terms(value);
                return Some((constant, [vec![first(1)], indices].concat()));
            }
            Opcode::AddrSpaceCast | Opcode::SExt | Opcode::ZExt => vec![first(1)],
            Opcode::Add => vec![first(1), (value.operand(1), 1)],
            Opcode::Or if value.is_disjoint() => vec![first(1), (value.operand(1), 1)],
            Opcode::Sub => vec![first(1), (value.operand(1), -1)],
            Opcode::Mul => vec![first(value.operand(1).as_i64()?)],
            Opcode::Shl => vec![first(1 << (value.operand(1).as_u64()? & 63))],
            _ => return None,
        };
        Some((0, parts))
    }

    /// For a loop's counter that all lanes step alike: its start, and its step if that is constant.
    fn counter(&self, phi: Value) -> Option<(Value, Option<i64>)> {
        let Guards { flow, loops, .. } = self.guards;
        let header = phi.is(Opcode::Phi).then(|| flow.index(phi.block()))?;
        let latch = flow.blocks[loops.all[loops.headed_by(header)?].latches[0]];
        let (start, _) = (phi.incoming().into_iter()).find(|(_, from)| *from != latch)?;
        let (step, mut others) = self.leaves((phi.incoming_from(latch)?, 1));
        others.remove(others.iter().position(|part| *part == (phi, 1))?);
        let is_common = others.iter().all(|(part, _)| !self.guards.varies(*part));
        is_common.then_some((start, others.is_empty().then_some(step)))
    }

    fn number(&mut self, value: Value) -> usize {
        self.number_within(value, 4)
    }

    fn number_within(&mut self, value: Value, depth: u32) -> usize {
        if let Some(known) = self.numbers.get(&value) {
            return *known;
        }
        let is_pure = |opcode: &Opcode| {
            opcode.is_binary()
                || opcode.is_cast()
                || hipparcos_ir::Primitive::called_by(value).is_some_and(|it| it.is_pure())
        };
        let computation = value.opcode().filter(|it| depth > 0 && is_pure(it));
        let computation = computation.map(|opcode| {
            let operands = value.operands().into_iter();
            let numbers = operands.map(|operand| self.number_within(operand, depth - 1));
            (opcode, numbers.collect())
        });
        let fresh = self.numbers.len();
        let number = computation.map_or(fresh, |it| *self.computations.entry(it).or_insert(fresh));
        self.numbers.insert(value, number);
        number
    }
}

fn add(terms: &mut Terms, number: usize, scale: i64) {
    let sum = terms.remove(&number).unwrap_or(0).wrapping_add(scale);
    if sum != 0 {
        terms.insert(number, sum);
    }
}

/// What `first` has more than `second`.
pub fn difference(first: &Terms, second: &Terms) -> Terms {
    let mut terms = first.clone();
    for (number, scale) in second {
        add(&mut terms, *number, scale.wrapping_neg());
    }
    terms
}
