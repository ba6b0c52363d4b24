//! Writes the merged kernel: one copy of the code for all members together, and one for each
//! member of the stretches where they part.
//!
//! Values pass between blocks through stack cells, one for each member, which `mem2reg` removes.

use super::plan::{Parting, Plan};
use hipparcos_ir::{Error, Primitive, Result, space};
use hipparcos_llvm::{Block, Builder, IntPredicate, Linkage, Module, Opcode, Value};
use std::collections::HashMap;
use std::ops::Range;

/// A kernel that grows past this would no longer fit an instruction cache.
const MOST_INSTRUCTIONS: usize = 12_000;

type Members = Range<u32>;

/// A copy of part of the code, which runs for these members.
struct Version {
    members: Members,
    /// By the original's number. A block that is here and never pending is where the copy ends.
    blocks: HashMap<usize, Block>,
    pending: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cell {
    Result(Value),
    /// What a phi gets from the edge that is about to be taken.
    Incoming(Value),
}

struct Writer<'a> {
    plan: &'a Plan,
    /// Adds to the new entry block.
    entry: Builder,
    /// The original index of the first member.
    first_index: Value,
    /// Each member's own shared variables and stack cells.
    storage: HashMap<(Value, u32), Value>,
    cells: HashMap<(Cell, u32), Value>,
    /// What the block being written has computed or loaded.
    known: HashMap<(Value, u32), Value>,
    written: usize,
}

/// `blocks` is the grid's size on the plan's axis. [`hipparcos_job::Merge::grid`] gives the new one.
pub fn replace_body(module: &Module, plan: &Plan, members: u32, blocks: u32) -> Result<()> {
    let originals = plan.kernel.blocks();
    let start = plan.kernel.add_block("merged");
    start.move_before(originals[0]);
    let builder = Builder::at_end(start);
    let index = Primitive::BlockIndex.call(&builder, &[Value::i32(plan.axis as u32)]);
    let merged = blocks / members;
    let mut writer = Writer {
        plan,
        entry: Builder::before(index),
        first_index: builder.mul(index, Value::i32(members)),
        storage: HashMap::new(),
        cells: HashMap::new(),
        known: HashMap::new(),
        written: 0,
    };
    writer.copy_storage(module, members);
    let together = writer.write_whole(0..members)?;
    if blocks.is_multiple_of(members) {
        builder.br(together);
    } else {
        writer.first_index = builder.add(index, Value::i32(merged * (members - 1)));
        let alone = writer.write_whole(0..1)?;
        let is_merged = builder.icmp(IntPredicate::Ult, index, Value::i32(merged));
        builder.cond_br(is_merged, together, alone);
    }
    Block::erase_all(&originals);
    Ok(())
}

impl Version {
    fn new(members: Members, end: Option<(usize, Block)>) -> Self {
        Self {
            members,
            blocks: end.into_iter().collect(),
            pending: Vec::new(),
        }
    }

    fn block(&mut self, number: usize, function: Value) -> Block {
        *self.blocks.entry(number).or_insert_with(|| {
            self.pending.push(number);
            function.add_block("")
        })
    }
}

impl Writer<'_> {
    fn copy_storage(&mut self, module: &Module, members: u32) {
        for variable in self.plan.separate.iter().copied() {
            for member in 1..members {
                let copy =
                    module.add_variable(&variable.name(), variable.value_type(), space::SHARED);
                copy.set_initializer(Value::undef(variable.value_type()));
                copy.set_linkage(Linkage::Internal);
                copy.set_alignment(variable.alignment());
                self.storage.insert((variable, member), copy);
            }
        }
        let instructions = self.plan.kernel.instructions().into_iter();
        for cell in instructions.filter(|it| it.is(Opcode::Alloca)) {
            for member in 0..members {
                self.storage.insert((cell, member), self.entry.copy(cell));
            }
        }
    }

    fn write_whole(&mut self, members: Members) -> Result<Block> {
        let mut version = Version::new(members, None);
        let start = version.block(0, self.plan.kernel);
        self.write_pending(&mut version)?;
        Ok(start)
    }

    fn write_pending(&mut self, version: &mut Version) -> Result<()> {
        while let Some(number) = version.pending.pop() {
            let original = self.plan.structure.flow.blocks[number];
            let builder = Builder::at_end(version.blocks[&number]);
            self.known.clear();
            for instruction in original.instructions() {
                if instruction != original.terminator() && !instruction.is(Opcode::Alloca) {
                    self.write_instruction(&builder, instruction, version.members.clone());
                }
            }
            self.hand_to_phis(&builder, original, version.members.clone());
            match self.plan.partings.get(&number) {
                Some(parting) if version.members.len() > 1 => {
                    self.write_parting(&builder, number, parting, version)?
                }
                _ => self.write_terminator(&builder, number, version),
            }
            if self.written > MOST_INSTRUCTIONS {
                return Err(Error::Declined("it would be too long"));
            }
        }
        Ok(())
    }

    fn write_instruction(&mut self, builder: &Builder, original: Value, members: Members) {
        let is_needed_later =
            |user: &Value| user.block() != original.block() || user.is(Opcode::Phi);
        let needs_cell = original.users().iter().any(is_needed_later);
        let mut common = None;
        for member in members {
            let value = common.unwrap_or_else(|| self.compute(builder, original, member));
            common = self.plan.is_alike(original).then_some(value);
            self.known.insert((original, member), value);
            if needs_cell {
                builder.store(value, self.cell(Cell::Result(original), member));
            }
        }
    }

    fn compute(&mut self, builder: &Builder, original: Value, member: u32) -> Value {
        self.written += 1;
        if original.is(Opcode::Phi) {
            return builder.load(original.ty(), self.cell(Cell::Incoming(original), member));
        }
        let is_index = Primitive::called_by(original) == Some(Primitive::BlockIndex);
        if is_index && Primitive::axis(original) == self.plan.axis {
            return builder.add(self.first_index, Value::i32(member));
        }
        let operands: Vec<_> = (original.operands().into_iter())
            .map(|operand| self.value(builder, operand, member))
            .collect();
        let copy = builder.copy(original);
        for (index, operand) in operands.into_iter().enumerate() {
            copy.set_operand(index, operand);
        }
        copy
    }

    fn value(&mut self, builder: &Builder, original: Value, member: u32) -> Value {
        let key = (original, member);
        if let Some(found) = self.storage.get(&key).or_else(|| self.known.get(&key)) {
            return *found;
        }
        if !original.is_instruction() {
            return original;
        }
        let loaded = builder.load(original.ty(), self.cell(Cell::Result(original), member));
        self.known.insert(key, loaded);
        loaded
    }

    fn cell(&mut self, cell: Cell, member: u32) -> Value {
        let (Cell::Result(value) | Cell::Incoming(value)) = cell;
        *(self.cells.entry((cell, member))).or_insert_with(|| self.entry.alloca(value.ty()))
    }

    fn hand_to_phis(&mut self, builder: &Builder, original: Block, members: Members) {
        for phi in original.successors().into_iter().flat_map(Block::phis) {
            let incoming = phi.incoming_from(original).expect("an edge");
            for member in members.clone() {
                let value = self.value(builder, incoming, member);
                builder.store(value, self.cell(Cell::Incoming(phi), member));
            }
        }
    }

    /// Branches as the version's first member does.
    fn write_terminator(&mut self, builder: &Builder, number: usize, version: &mut Version) {
        let flow = &self.plan.structure.flow;
        let copy = self.compute(
            builder,
            flow.blocks[number].terminator(),
            version.members.start,
        );
        for successor in flow.successors[number].iter().copied() {
            let target = version.block(successor, self.plan.kernel);
            copy.replace_operand(flow.blocks[successor].as_value(), target.as_value());
        }
    }

    fn write_parting(
        &mut self,
        builder: &Builder,
        number: usize,
        parting: &Parting,
        version: &mut Version,
    ) -> Result<()> {
        let function = self.plan.kernel;
        let branch = self.plan.structure.flow.blocks[number].terminator();
        let condition = branch
            .condition()
            .expect("members part only by a condition");
        let conditions: Vec<_> = (version.members.clone())
            .map(|member| self.value(builder, condition, member))
            .collect();
        if parting.tries_together {
            let agrees = |other: &Value| builder.icmp(IntPredicate::Eq, conditions[0], *other);
            let all = conditions[1..].iter().map(agrees);
            let all = all.fold(Value::bool(true), |all, one| builder.and(all, one));
            let [together, apart] = ["together", "apart"].map(|name| function.add_block(name));
            builder.cond_br(all, together, apart);
            builder.position_at_end(together);
            self.write_terminator(builder, number, version);
            builder.position_at_end(apart);
        }
        for (member, own) in version.members.clone().zip(conditions) {
            let next = function.add_block("next.member");
            let mut alone = Version::new(member..member + 1, Some((parting.end, next)));
            self.known = HashMap::from([((condition, member), own)]);
            self.write_terminator(builder, number, &mut alone);
            self.write_pending(&mut alone)?;
            builder.position_at_end(next);
        }
        builder.br(version.block(parting.end, function));
        Ok(())
    }
}
