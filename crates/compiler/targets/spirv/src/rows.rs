//! Shows a driver which accesses are to neighbouring elements in neighbouring threads.
//!
//! A CPU driver uses a vector load only for an address that it knows to rise evenly along x, and
//! an index of 32 bits could wrap between two threads. None does in a
//! [compact launch](hipparcos_container::spirv_abi::compact). For those, such an access gets a
//! second address: the start of its row, plus the thread's index in 64 bits. A specialisation
//! constant chooses between the two.

use crate::builtin;
use crate::edit::after_allocas;
use crate::emit::Emit;
use crate::hidden;
use crate::pipeline::State;
use hipparcos_container::spirv_abi::compact;
use hipparcos_ir::{Result, kernel_function};
use hipparcos_job::spirv::Quirk;
use hipparcos_llvm::{Block, Builder, DataLayout, Module, Opcode, Type, Value, ValueKind};
use hipparcos_simt::addresses::{Address, Reading};
use rspirv::spirv::BuiltIn;
use std::collections::{HashMap, HashSet};

/// The built-in variables whose x rises by one from thread to thread.
const INDICES: [BuiltIn; 2] = [BuiltIn::LocalInvocationId, BuiltIn::GlobalInvocationId];
/// The search for the thread's index in a sum gives up after this many values.
const MOST_VALUES: usize = 32;
/// A constant offset up to this leaves an index into a compact allocation far from wrapping.
const SMALL_OFFSET: u64 = 1 << 20;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if state.kernel.debug || !state.works_around(Quirk::GathersRows) {
        return Ok(());
    }
    let kernel = kernel_function(module)?;
    let mut rows = Rows {
        layout: module.layout(),
        varying: varying_along_x(kernel),
        starts: HashMap::new(),
        places: HashMap::new(),
        is_compact: None,
    };
    for access in kernel.instructions() {
        if (access.is(Opcode::Load) || access.is(Opcode::Store)) && !access.is_volatile() {
            rows.offer(access);
        }
    }
    if rows.is_compact.is_some() {
        module.run("function(instsimplify,early-cse,adce)")?;
    }
    Ok(())
}

fn index_read_by(value: Value) -> Option<BuiltIn> {
    INDICES
        .into_iter()
        .find(|which| builtin::reads_variable(value, *which, 0))
}

/// Leaves out what varies only by the path taken, which costs a useless address at worst.
fn varying_along_x(kernel: Value) -> HashSet<Value> {
    let mut pending = kernel.instructions();
    pending.retain(|at| at.is(Opcode::Alloca) || index_read_by(*at).is_some());
    let mut varying = HashSet::new();
    while let Some(value) = pending.pop() {
        if varying.insert(value) {
            pending.extend(value.users());
        }
    }
    varying
}

/// Whether the one index must be small, since the access stays in an object that is.
fn bounds_its_index(address: &Address) -> bool {
    let is_small = address.root.kind() == ValueKind::Argument || hidden::is_shared(address.root);
    is_small && address.terms.len() == 1 && address.offset.unsigned_abs() <= SMALL_OFFSET
}

struct Rows {
    layout: DataLayout,
    varying: HashSet<Value>,
    /// For each sum, the same without the thread's index.
    starts: HashMap<Value, Value>,
    /// A thread's offset in a row, by the block that uses it, the variable and the element's size.
    places: HashMap<(Block, BuiltIn, i64), Value>,
    is_compact: Option<Value>,
}

impl Rows {
    /// Gives the access its second address, if it is part of a row.
    fn offer(&mut self, access: Value) -> Option<()> {
        let old = access.address()?;
        let reading = Reading {
            layout: &self.layout,
            exact_bits: 64,
            opens: &|value| value.ty().is_pointer(),
        };
        let address = Some(Address::of(old, &reading)).filter(|it| it.root.ty() == old.ty())?;
        let terms = address.terms.iter().map(|term| (term.value, term.scale));
        let (varying, fixed): (Vec<_>, Vec<_>) = terms.partition(|at| self.varies(at.0));
        let [(index, scale)] = varying[..] else {
            return None;
        };
        if self.varies(address.root) || scale as u64 != self.layout.size(access.accessed_type()) {
            return None;
        }
        let sum = match bounds_its_index(&address) {
            true if widens_word(index) => index.operand(0),
            true if index.ty() == Type::i32() => index,
            _ => Some(index).filter(|index| index.ty() == Type::i64())?,
        };
        let variable = self.index_in(sum)?;

        let (start, is_compact) = (self.start_of(sum), self.is_compact(access.function()));
        let emit = Emit::before(access);
        let mut row = emit.term(address.root).at(address.offset as u64);
        for (index, scale) in fixed.into_iter().chain([(start, scale)]) {
            row = row.at(emit.term(index).signed(Type::i64()) * scale as u64);
        }
        let place = self.places.entry((access.block(), variable, scale));
        let bytes = *place.or_insert_with(|| {
            let bytes = builtin::wide_variable(&emit, variable, 0) * scale as u64;
            bytes.value.set_no_wrap(true, true);
            bytes.value
        });
        let chosen = row.at(bytes).only_if(emit.term(is_compact), old);
        access.set_operand(usize::from(access.is(Opcode::Store)), chosen.value);
        Some(())
    }

    fn varies(&self, value: Value) -> bool {
        self.varying.contains(&value)
    }

    /// The built-in variable that `sum` holds exactly once, if all else in it is fixed along x.
    fn index_in(&self, sum: Value) -> Option<BuiltIn> {
        let (mut pending, mut seen, mut found) = (vec![sum], HashSet::new(), None);
        while let Some(value) = pending.pop() {
            if let Some(name) = index_read_by(value) {
                (*found.get_or_insert(name) == name).then_some(())?;
            } else if seen.insert(value) {
                (seen.len() <= MOST_VALUES).then_some(())?;
                pending.extend(self.carriers(value)?);
            }
        }
        found
    }

    /// The operands through which the thread's index must reach `value`, for it to stay a sum.
    fn carriers(&self, value: Value) -> Option<Vec<Value>> {
        let carrier = match value.opcode().filter(|_| self.varies(value))? {
            Opcode::Phi => return Some(value.operands()),
            Opcode::Trunc if value.ty() == Type::i32() => 0,
            Opcode::SExt | Opcode::ZExt if widens_word(value) && keeps_sum(value) => 0,
            Opcode::Sub if !self.varies(value.operand(1)) => 0,
            opcode if opcode == Opcode::Add || opcode == Opcode::Or && value.is_disjoint() => {
                (0..2).find(|side| !self.varies(value.operand(1 - side)))?
            }
            _ => return None,
        };
        Some(vec![value.operand(carrier)])
    }

    /// A sum that [`Self::index_in`] accepts, less the thread's index.
    fn start_of(&mut self, sum: Value) -> Value {
        if !self.varies(sum) {
            return sum;
        }
        if index_read_by(sum).is_some() {
            return Value::zero(sum.ty());
        }
        if let Some(start) = self.starts.get(&sum) {
            return *start;
        }
        if sum.is(Opcode::Phi) {
            let start = Builder::before(sum).phi(sum.ty(), &[]);
            self.starts.insert(sum, start);
            for (value, block) in sum.incoming() {
                start.add_incoming(self.start_of(value), block);
            }
            return start;
        }
        let operands = sum.operands().into_iter();
        let parts: Vec<_> = operands.map(|at| self.start_of(at)).collect();
        let builder = Builder::after(sum);
        let start = match parts[..] {
            [left, right] if sum.is(Opcode::Sub) => builder.binary(Opcode::Sub, left, right),
            [left, right] => builder.binary(Opcode::Add, left, right),
            _ => builder.resize(parts[0], sum.ty(), true),
        };
        self.starts.insert(sum, start);
        start
    }

    fn is_compact(&mut self, kernel: Value) -> Value {
        *self.is_compact.get_or_insert_with(|| {
            let emit = Emit::before(after_allocas(kernel));
            let constant = builtin::specialisation_constant(&emit, compact::CONSTANT);
            constant.ne(0).value
        })
    }
}

fn widens_word(value: Value) -> bool {
    (value.is(Opcode::SExt) || value.is(Opcode::ZExt)) && value.operand(0).ty() == Type::i32()
}

/// Whether the word is known to stay within signed range when the thread's index is taken off.
fn keeps_sum(widening: Value) -> bool {
    let is_index = |at: Value| at.is(Opcode::Trunc) && index_read_by(at.operand(0)).is_some();
    let word = widening.operand(0);
    let adds_index = word.is(Opcode::Add) && word.operands().into_iter().any(is_index);
    is_index(word)
        || match widening.is(Opcode::ZExt) {
            true => widening.is_non_negative(),
            false => adds_index && word.no_signed_wrap(),
        }
}
