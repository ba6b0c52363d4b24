//! Makes each access, fence and warp call known to the checker, which may send the access elsewhere.

use super::{reads, thread};
use hipparcos_ir::{Flow, Primitive, shared, space, underlying_objects};
use hipparcos_job::cpu_abi::{Action, Array, RUN_THREAD, Site, Stored, Thread};
use hipparcos_llvm::{AtomicOperation, Builder, DataLayout, IntPredicate, Module, Opcode};
use hipparcos_llvm::{Ordering, SourceLocation, Type, Value, ValueKind};
use std::mem::offset_of;
use std::ops::Range;

/// A GPU's widest access, and so the most alignment that it can insist on.
const WIDEST_ACCESS: u32 = 16;

/// The sites are found while the code is as written. An access is checked only after its lanes
/// have met, so that the checker sees accesses in the order in which they happen.
pub struct Plan {
    layout: DataLayout,
    sites: Vec<Site>,
    accesses: Vec<Access>,
    /// The checker must then know each lane's last access, to tell where an absent lane went.
    has_warp_calls: bool,
}

struct Access {
    site: usize,
    instruction: Value,
    operand: usize,
    array: Option<Value>,
}

impl Plan {
    pub fn of(module: &Module) -> Self {
        let mut plan = Self {
            layout: module.layout(),
            sites: Vec::new(),
            accesses: Vec::new(),
            has_warp_calls: false,
        };
        for function in module.defined_functions() {
            let flow = Flow::of(function);
            let joins = match function.name() == RUN_THREAD {
                true => join_ranges(&flow),
                false => vec![0..0; flow.blocks.len()],
            };
            let instructions = flow.blocks.iter().flat_map(|block| block.instructions());
            let updates: Vec<_> = instructions.filter(|it| is_update(*it)).collect();
            let mut later_updates = &updates[..];
            for (block, join) in flow.blocks.iter().zip(joins) {
                for instruction in block.instructions() {
                    later_updates = &later_updates[is_update(instruction).into()..];
                    plan.add(instruction, &join, later_updates);
                }
            }
        }
        plan
    }

    fn add(&mut self, instruction: Value, join: &Range<u32>, later_updates: &[Value]) {
        let is_load = instruction.is(Opcode::Load);
        let site = |action| Site {
            action,
            alignment: 1,
            volatile: instruction.is_volatile(),
            atomic: instruction.address().is_some() && instruction.is_atomic(),
            releases: releases(instruction),
            stored: stored(instruction, action),
            is_speculative: is_load && reads::is_speculative(instruction),
            is_guess: is_load && reads::is_guess(instruction, later_updates),
            array: None,
            lines: lines(instruction),
            join: join.clone(),
        };
        if let Some(action) = event(instruction) {
            let builder = Builder::before(instruction);
            call_checker(&builder, self.sites.len(), [Value::i64(0); 4]);
            self.sites.push(site(action));
            self.has_warp_calls |= action == Action::WarpCall;
        }
        for (operand, action) in accesses(instruction) {
            let pointer = instruction.operand(operand);
            let objects = underlying_objects(pointer);
            if self.is_whole_variable(instruction)
                || objects.iter().all(|at| thread::is_launch_data(*at))
            {
                continue;
            }
            let array = match objects[..] {
                [object] => self.describe(object).map(|array| (object, array)),
                _ => None,
            };
            let (object, array) = array.unzip();
            let array = array.or_else(|| self.in_segment(pointer));
            self.accesses.push(Access {
                site: self.sites.len(),
                instruction,
                operand,
                array: object,
            });
            self.sites.push(Site {
                alignment: self.alignment(instruction, operand),
                array,
                ..site(action)
            });
        }
    }

    fn is_whole_variable(&self, instruction: Value) -> bool {
        let variable = instruction.address().filter(|at| at.is(Opcode::Alloca));
        variable.is_some_and(|variable| variable.allocated_type() == instruction.accessed_type())
    }

    fn alignment(&self, instruction: Value, operand: usize) -> u32 {
        let (claimed, bytes) = match instruction.address() {
            Some(_) => (
                instruction.alignment(),
                self.layout.store_size(instruction.accessed_type()),
            ),
            None => {
                let claim =
                    instruction.attribute(hipparcos_llvm::Position::Parameter(operand), "align");
                let claimed = claim.and_then(|claim| claim.as_number()).unwrap_or(1);
                (claimed as u32, instruction.operand(2).as_u64().unwrap_or(1))
            }
        };
        let natural = 1 << bytes.max(1).trailing_zeros().min(WIDEST_ACCESS.ilog2());
        claimed.clamp(1, natural)
    }

    fn describe(&self, object: Value) -> Option<Array> {
        if object.is(Opcode::Alloca) {
            let bytes = self.layout.size(object.allocated_type()) * object.operand(0).as_u64()?;
            return Some(Array::Local { bytes });
        }
        let is_shared = object.ty().address_space() == Some(space::SHARED);
        (object.kind() == ValueKind::Variable && is_shared).then(|| match object.name() {
            name if name == shared::DYNAMIC => Array::DynamicShared,
            name => Array::Shared {
                name,
                bytes: self.layout.size(object.value_type()),
            },
        })
    }

    fn in_segment(&self, mut pointer: Value) -> Option<Array> {
        let (mut offset, mut strides) = (0_i64, Vec::new());
        while Primitive::called_by(pointer) != Some(Primitive::Data) {
            if pointer.is(Opcode::GetElementPtr) {
                let (constant, terms) = self.layout.address_terms(pointer);
                offset = offset.checked_add(constant)?;
                strides.extend(terms.into_iter().map(|(_, stride)| stride));
            } else if !pointer.is(Opcode::AddrSpaceCast) {
                return None;
            }
            pointer = pointer.operand(0);
        }
        // A count of bytes may be the optimiser's choice between two variables.
        let stride = strides.into_iter().min().filter(|stride| *stride > 1)? as u64;
        let offset = offset.try_into().ok()?;
        Some(Array::InSegment { offset, stride })
    }

    pub fn insert(self) -> Vec<Site> {
        for access in &self.accesses {
            self.check(access);
        }
        self.sites
    }

    fn check(&self, access: &Access) {
        let (instruction, word) = (access.instruction, Type::i64());
        let builder = Builder::before(instruction);
        let pointer = instruction.operand(access.operand);
        let address = builder.ptr_to_int(pointer, word);
        let bytes = match instruction.address() {
            Some(_) => Value::i64(self.layout.store_size(instruction.accessed_type())),
            None => builder.resize(instruction.operand(2), word, false),
        };
        let ask = |builder: &Builder| {
            let array = (access.array).map_or(Value::i64(0), |at| builder.ptr_to_int(at, word));
            let value = self.stored_value(builder, access);
            call_checker(builder, access.site, [address, bytes, array, value])
        };
        let allowed = match self.is_plainly_right(&builder, access, address, bytes) {
            None => ask(&builder),
            Some(is_right) => {
                let (head, doubt) = (instruction.block(), builder.not(is_right));
                let in_doubt = hipparcos_ir::only_if(doubt, instruction);
                let answers = [(address, head), (ask(&in_doubt), in_doubt.block())];
                builder.position_before(instruction);
                builder.phi(word, &answers)
            }
        };
        instruction.set_operand(access.operand, builder.int_to_ptr(allowed, pointer.ty()));
        if instruction.address().is_none() {
            let (length, is_allowed) = (
                instruction.operand(2),
                builder.icmp(IntPredicate::Eq, allowed, address),
            );
            instruction.set_operand(
                2,
                builder.select(is_allowed, length, Value::zero(length.ty())),
            );
        }
    }

    /// A test that spares most accesses to a local array the call.
    fn is_plainly_right(
        &self,
        builder: &Builder,
        access: &Access,
        address: Value,
        bytes: Value,
    ) -> Option<Value> {
        let (site, word, bytes) = (&self.sites[access.site], Type::i64(), bytes.as_u64()?);
        let Some(Array::Local { bytes: all }) = site.array else {
            return None;
        };
        if self.has_warp_calls || site.atomic || site.volatile {
            return None;
        }
        let start = builder.ptr_to_int(access.array?, word);
        let length = Value::i64((all + 1).saturating_sub(bytes));
        let inside = builder.icmp(IntPredicate::Ult, builder.sub(address, start), length);
        let excess = builder.and(address, Value::i64((site.alignment - 1).into()));
        Some(builder.and(inside, builder.is_zero(excess)))
    }

    fn stored_value(&self, builder: &Builder, access: &Access) -> Value {
        let instruction = access.instruction;
        match self.sites[access.site].stored {
            Stored::Unknown => Value::i64(0),
            Stored::Word => self.as_word(builder, instruction.operand(0)),
            Stored::Byte => self.as_word(builder, instruction.operand(1)),
            Stored::Copy if instruction.is(Opcode::Store) => {
                let copy = builder.alloca(instruction.accessed_type());
                builder.store(instruction.operand(0), copy);
                builder.ptr_to_int(copy, Type::i64())
            }
            Stored::Copy => builder.ptr_to_int(instruction.operand(1), Type::i64()),
        }
    }

    fn as_word(&self, builder: &Builder, value: Value) -> Value {
        let bits = Type::int(self.layout.bits(value.ty()) as u32);
        let number = match value.ty().is_pointer() {
            true => builder.ptr_to_int(value, bits),
            false => builder.cast(Opcode::BitCast, value, bits),
        };
        builder.resize(builder.freeze(number), Type::i64(), false)
    }
}

/// What the checker must hear of, other than an access.
fn event(instruction: Value) -> Option<Action> {
    let has_mask = |called: Primitive| called.is_warp_call() && called != Primitive::ActiveMask;
    match instruction.is(Opcode::Fence) {
        true => Some(Action::Fence),
        false => Primitive::called_by(instruction)
            .is_some_and(has_mask)
            .then_some(Action::WarpCall),
    }
}

fn is_update(instruction: Value) -> bool {
    instruction.is(Opcode::AtomicRmw) || instruction.is(Opcode::CmpXchg)
}

fn releases(instruction: Value) -> bool {
    use Ordering::{AcquireRelease, Release, Sequential};
    let ordering = instruction.ordering();
    matches!(ordering, Release | AcquireRelease | Sequential) && !instruction.is(Opcode::Load)
}

fn stored(instruction: Value, action: Action) -> Stored {
    match instruction.called_intrinsic() {
        _ if action != Action::Write || is_update(instruction) => Stored::Unknown,
        Some(name) if name.starts_with("llvm.memset") => Stored::Byte,
        None if fits_a_word(instruction.accessed_type()) => Stored::Word,
        _ => Stored::Copy,
    }
}

fn fits_a_word(ty: Type) -> bool {
    ty.is_scalar() && ty.int_bits().is_none_or(|bits| bits <= 64)
}

fn call_checker(builder: &Builder, site: usize, details: [Value; 4]) -> Value {
    let mut arguments = vec![thread::current(builder), Value::i32(site as u32)];
    arguments.extend(details);
    thread::call_device(builder, offset_of!(Thread, check), Type::i64(), &arguments)
}

/// The operands through which the instruction touches memory.
fn accesses(instruction: Value) -> Vec<(usize, Action)> {
    match (instruction.opcode(), instruction.called_intrinsic()) {
        (Some(Opcode::Load), _) => vec![(0, Action::Read)],
        (Some(Opcode::Store), _) => vec![(1, Action::Write)],
        (Some(Opcode::AtomicRmw), _)
            if instruction.atomic_operation() == AtomicOperation::Exchange
                && !instruction.is_used() =>
        {
            vec![(0, Action::Write)]
        }
        (Some(Opcode::AtomicRmw | Opcode::CmpXchg), _) => vec![(0, Action::Update)],
        (_, Some(name)) if name.starts_with("llvm.memset") => vec![(0, Action::Write)],
        (_, Some(name)) if name.starts_with("llvm.mem") => {
            vec![(1, Action::Read), (0, Action::Write)]
        }
        _ => Vec::new(),
    }
}

/// The program's own lines. Where the optimiser has merged two, the address's line stands in.
fn lines(instruction: Value) -> Vec<String> {
    let is_programs = |place: &SourceLocation| {
        let is_ours = ["include/hipparcos/", "devlib/"].map(|part| place.file.contains(part));
        place.line != 0 && is_ours == [false; 2]
    };
    let address = instruction.address().filter(|at| at.is_instruction());
    let earlier = std::iter::successors(instruction.previous(), |at| at.previous());
    let candidates = [instruction].into_iter().chain(address).chain(earlier);
    let mut chains = candidates.take(8).map(Value::locations);
    let chain = chains.find(|chain| chain.iter().any(is_programs));
    let places = chain.into_iter().flatten().filter(is_programs);
    places
        .map(|at| format!("{}:{}", at.file, at.line))
        .collect()
}

/// For each block, the numbers that a walk of the post-dominator tree gives it and those below it.
fn join_ranges(flow: &Flow) -> Vec<Range<u32>> {
    let (tree, root) = (flow.post_dominators(), flow.blocks.len());
    let mut children = vec![Vec::new(); root + 1];
    for block in 0..root {
        children[tree.parent(block).unwrap_or(root)].push(block);
    }
    let (mut ranges, mut pending, mut next) = (vec![0..0; root + 1], vec![root], 1);
    while let Some(&block) = pending.last() {
        if ranges[block].start == 0 {
            ranges[block].start = next;
            next += 1;
            pending.append(&mut children[block]);
        } else {
            ranges[block].end = next;
            pending.pop();
        }
    }
    ranges
}
