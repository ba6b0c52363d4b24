//! Edits to a function's blocks: guarding, copying, and moving values between them to memory.

use crate::Primitive;
use hipparcos_container::services::Failure;
use hipparcos_llvm::{Block, Builder, Opcode, Value};
use std::collections::HashMap;

/// Splits the block before `place`, and gives a builder for code that runs there only if
/// `condition` holds.
pub fn only_if(condition: Value, place: Value) -> Builder {
    let head = place.block();
    let rest = Block::split_before(place, "rest");
    let guarded = head.function().add_block("guarded");
    guarded.move_before(rest);
    head.terminator().erase();
    let builder = Builder::at_end(head);
    builder.locate_like(place);
    builder.cond_br(condition, guarded, rest);
    builder.position_at_end(guarded);
    Builder::before(builder.br(rest))
}

/// Records a failure of the kernel, and ends the thread.
pub fn fail(builder: &Builder, failure: Failure) {
    let services = Primitive::Services.call(builder, &[]);
    let status = builder.store(Value::i32(failure as u32), services);
    status.set_volatile(true);
    Primitive::Exit.call(builder, &[]);
}

/// What [`copy_blocks`] has made of each block and instruction.
pub struct Copies {
    pub blocks: HashMap<Block, Block>,
    pub values: HashMap<Value, Value>,
}

/// The copies share the originals' stack cells, and leave where the originals do. Nothing enters
/// them yet: their phis know only one another's edges, and the phis outside know none of theirs.
pub fn copy_blocks(originals: &[Block]) -> Copies {
    let new_block = |block: &Block| (*block, block.function().add_block(""));
    let blocks: HashMap<_, _> = originals.iter().map(new_block).collect();
    let mut values: HashMap<_, _> = (blocks.iter())
        .map(|(old, new)| (old.as_value(), new.as_value()))
        .collect();
    let mut made = Vec::new();
    for block in originals {
        let builder = Builder::at_end(blocks[block]);
        for old in block.instructions() {
            let new = match old.opcode() {
                Some(Opcode::Alloca) => continue,
                Some(Opcode::Phi) => builder.phi(old.ty(), &[]),
                _ => builder.copy(old),
            };
            values.insert(old, new);
            made.push((old, new));
        }
    }
    let renamed = |value: Value| values.get(&value).copied().unwrap_or(value);
    for (old, new) in made {
        if old.is(Opcode::Phi) {
            let edges = old.incoming().into_iter();
            let inside =
                edges.filter_map(|(value, from)| Some((renamed(value), *blocks.get(&from)?)));
            inside.for_each(|(value, from)| new.add_incoming(value, from));
        } else {
            (0..new.operand_count())
                .for_each(|index| new.set_operand(index, renamed(new.operand(index))));
        }
    }
    Copies { blocks, values }
}

/// Keeps the value in a new stack cell, from which other blocks read it.
pub fn demote(value: Value) -> Value {
    let (home, users, builder) = (value.block(), value.users(), Builder::after(value));
    let cell = builder.alloca(value.ty());
    builder.store(value, cell);
    let read = |place: Value| Builder::before(place).load(value.ty(), cell);
    for user in users {
        if user.is(Opcode::Phi) {
            // A phi may name one block twice, and then needs the same value both times.
            let mut copies = HashMap::new();
            for (index, (incoming, from)) in user.incoming().into_iter().enumerate() {
                if incoming == value {
                    user.set_operand(
                        index,
                        *copies
                            .entry(from)
                            .or_insert_with(|| read(from.terminator())),
                    );
                }
            }
        } else if user.block() != home {
            user.replace_operand(value, read(user));
        }
    }
    cell
}

/// Passes each phi's value through a new stack cell, and gives those cells.
pub fn demote_phis(function: Value) -> Vec<Value> {
    let demote_phi = |phi: Value| {
        let builder = Builder::after(phi);
        let cell = builder.alloca(phi.ty());
        for (value, from) in phi.incoming() {
            Builder::before(from.terminator()).store(value, cell);
        }
        builder.position_before(phi.block().first_after_phis());
        phi.replace(builder.load(phi.ty(), cell));
        cell
    };
    let phis = function.blocks().into_iter().flat_map(Block::phis);
    phis.map(demote_phi).collect()
}

/// Whether another block uses the instruction's value, which is no stack cell.
pub fn leaves_block(value: Value) -> bool {
    let is_elsewhere = |user: &Value| user.block() != value.block();
    !value.is(Opcode::Alloca) && value.users().iter().any(is_elsewhere)
}

/// Leaves no phi, and no value that is used outside its block. Edges may then be changed freely, and
/// `mem2reg` undoes the rest.
pub fn demote_all(function: Value) {
    demote_phis(function);
    for value in function.instructions() {
        if leaves_block(value) {
            demote(value);
        }
    }
}
