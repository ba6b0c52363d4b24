//! Loads and stores: contiguous where the addresses allow, else gathered or lane by lane.

use super::Emitter;
use super::addresses::{Indexed, Spaced};
use super::records::Records;
use crate::analysis::address;
use crate::analysis::groups::{Group, LONGEST_RECORD_BYTES, MOST_MEMBERS, element_bytes, packs};
use crate::streaming;
use hipparcos_job::cpu_abi::SCRATCH_SLACK;
use hipparcos_llvm::{Attribute, IntPredicate, Opcode, Position, Type, Value};
use hipparcos_simt::addresses::{Address, Term};
use hipparcos_simt::memory::Places;
use hipparcos_simt::ranges::bound;

/// Scratch memory has this much room on both sides, so whole vectors may be read and rewritten
/// there, as long as one of their lanes is active.
pub const SCRATCH_MARGIN: u64 = 1024;

/// How one group's elements follow each other.
#[derive(Clone, Copy)]
struct Plan<'a> {
    group: &'a Group,
    region: Places,
    /// Of one member, as it is moved.
    ty: Type,
    size: u64,
    /// Members that fit from one lane to the next: 0 to [`MOST_MEMBERS`], or -1.
    room: i64,
    stores: bool,
}

impl Plan<'_> {
    fn records(self, lanes: u32) -> Records {
        Records {
            lanes,
            room: self.room as u32,
            member_bytes: self.size,
        }
    }

    /// The members from the lowest to the highest, if moving them at once is right and pays.
    fn record_length(self) -> Option<u32> {
        let members = &self.group.members;
        let length = members.iter().map(|(_, place)| place + 1).max()?;
        let has_gaps = length as usize > members.len();
        let fits = u64::from(length) * self.size <= LONGEST_RECORD_BYTES;
        (members.len() > 1 && fits && !(self.stores && has_gaps)).then_some(length)
    }

    fn fills_room(self) -> bool {
        self.group.members.len() as u64 == self.room.unsigned_abs()
    }
}

impl Emitter<'_> {
    /// `group` is given where this access is the one at which its group is done.
    pub(super) fn access(&mut self, at: Value, group: Option<&Group>) {
        let pointer = at.address().expect("a load or a store");
        if let Some(runs) = self.shape(at).runs() {
            let length = runs.lanes(self.lanes());
            let address =
                || address::take_apart(pointer, &self.input.analysis.shapes, self.input.layout);
            let is_safe =
                length == self.lanes() || self.stays_in_scratch(&address(), Places::of(pointer));
            let load = |(run, pointer)| {
                self.copy_with(
                    at,
                    &[if is_safe {
                        pointer
                    } else {
                        self.readable(pointer, run, length)
                    }],
                )
            };
            let bases = (0..).zip(self.bases(pointer, length)).map(load).collect();
            self.define_bases(at, bases);
        } else if at.is(Opcode::Store) && self.shape(pointer).is_uniform() {
            self.copy_with(at, &[self.last_active(at.operand(0)), self.scalar(pointer)]);
        } else if at.is_atomic() || self.shape(pointer).is_uniform() {
            self.replicate(at);
        } else if let Some(group) = group {
            self.access_group(group);
        }
    }

    /// Whether inactive lanes' addresses are so near an active one's as to be in the slack.
    fn stays_in_scratch(&self, address: &Address, region: Places) -> bool {
        let mut varying = address
            .terms
            .iter()
            .filter(|term| !self.shape(term.value).is_uniform());
        let reach = varying.try_fold(0_u64, |sum, term| {
            sum.checked_add(
                bound(term.value, &|axis| self.input.geometry.index_bound(axis), 8)?
                    .checked_mul(term.scale.unsigned_abs())?,
            )
        });
        let is_steady = self.shape(address.root).is_uniform() || address.root.is(Opcode::Alloca);
        region.is_within_block()
            && is_steady
            && reach.is_some_and(|bytes| bytes < SCRATCH_SLACK as u64 / 2)
    }

    /// A run with no active lane may have any address.
    pub(super) fn readable(&self, pointer: Value, run: u32, length: u32) -> Value {
        let active = self.run_is_active(run, length);
        if active.as_u64() == Some(1) {
            return pointer;
        }
        let harmless = self
            .builder
            .offset(self.gang.scratch, Value::i64(SCRATCH_MARGIN));
        let space = pointer.ty().address_space().expect("a pointer");
        self.builder
            .select(active, pointer, self.builder.to_space(harmless, space))
    }

    fn last_active(&self, value: Value) -> Value {
        if self.shape(value).is_uniform() {
            return self.scalar(value);
        }
        let above = self.builder.intrinsic(
            "llvm.ctlz",
            &[self.mask_type()],
            &[self.mask.bits, Value::bool(true)],
        );
        let lane = self.builder.sub(
            Value::i32(self.lanes() - 1),
            self.builder.resize(above, Type::i32(), false),
        );
        self.builder.extract_element(self.vector(value), lane)
    }

    fn access_group(&mut self, group: &Group) {
        let (first, layout) = (group.members[0].0, self.input.layout);
        let (ty, region) = (
            first.accessed_type(),
            Places::of(first.address().expect("an access")),
        );
        let size = layout.store_size(ty);
        if !packs(ty, layout) {
            return self.replicate(first);
        }
        // LLVM shuffles halves one by one.
        let ty = if size == 2 { Type::i16() } else { ty };
        let stride = element_bytes(&group.address, &self.input.analysis.shapes, layout);
        let room = stride
            .filter(|stride| stride % size as i64 == 0)
            .map(|stride| stride / size as i64);
        let stores = first.is(Opcode::Store);
        let scattered = Plan {
            group,
            region,
            ty,
            size,
            room: 0,
            stores,
        };
        let plan = room
            .map(|room| Plan { room, ..scattered })
            .filter(|plan| self.is_worthwhile(*plan));
        let is_regular = plan.is_some() && self.has_long_runs(&group.address);
        let pattern = (!stores && !is_regular).then(|| self.load_pattern(group, ty));
        let loaded = match (pattern.flatten(), plan) {
            (Some(loaded), _) => loaded,
            (None, None) => self.scatter_or_gather(scattered),
            (None, Some(plan)) => {
                let spaced = self.spaced(&group.address, region);
                let mut holds = spaced.holds;
                if plan.room != 0 && !self.input.processor.masks(size) && !self.may_overreach(plan)
                {
                    holds = self.both(
                        holds,
                        self.builder.icmp(
                            IntPredicate::Eq,
                            self.mask.bits,
                            Value::ones(self.mask_type()),
                        ),
                    );
                }
                let odds = if spaced.guessed {
                    4
                } else {
                    super::lanes::RARE
                };
                self.fast_or_slow(
                    holds,
                    odds,
                    |this| this.in_runs_of(plan, &spaced),
                    |this| this.scatter_or_gather(plan),
                )
            }
        };
        for ((at, _), vector) in group.members.iter().zip(loaded) {
            self.define(*at, self.reinterpret(vector, at.ty()));
        }
    }

    /// Whether the lanes are evenly spaced in runs of more than a few.
    fn has_long_runs(&self, address: &Address) -> bool {
        let runs = |term: &Term| self.shape(term.value).runs();
        (address.terms.iter().map(runs)).all(|runs| runs.is_some_and(|runs| runs.length > 4))
    }

    fn is_worthwhile(&self, plan: Plan) -> bool {
        match plan.room {
            0 => !plan.stores,
            -1 | 1 => true,
            2..=MOST_MEMBERS if plan.stores => {
                plan.fills_room()
                    || self.input.processor.mask_registers
                    || self.may_overreach(plan) && plan.room == 2
            }
            2..=MOST_MEMBERS => plan.room <= 4 * plan.group.members.len() as i64,
            _ => false,
        }
    }

    fn may_overreach(&self, plan: Plan) -> bool {
        plan.region.is_within_block()
            && plan.size * plan.room.unsigned_abs() * u64::from(self.lanes()) <= SCRATCH_MARGIN
    }

    fn reinterpret(&self, vector: Value, scalar: Type) -> Value {
        let (from, to) = (vector.ty(), vector.ty().with_scalar(scalar));
        let bits = from.with_scalar(Type::i64());
        match (from.scalar().is_pointer(), scalar.is_pointer()) {
            _ if from == to => vector,
            (true, _) => self.reinterpret(self.builder.ptr_to_int(vector, bits), scalar),
            (_, true) => self
                .builder
                .int_to_ptr(self.builder.bitcast(vector, bits), to),
            _ => self.builder.bitcast(vector, to),
        }
    }

    fn stored_values(&self, plan: Plan) -> Vec<Value> {
        plan.group
            .members
            .iter()
            .map(|(at, _)| self.reinterpret(self.vector(at.operand(0)), plan.ty))
            .collect()
    }

    /// Interleaved members are moved a register's worth of lanes at a time, as LLVM shuffles
    /// short vectors better.
    fn in_runs_of(&mut self, plan: Plan, spaced: &Spaced) -> Vec<Value> {
        let register = (self.input.processor.vector_bytes / plan.size as u32).max(2);
        let chunk = if plan.room > 1 {
            spaced.length.min(register)
        } else {
            spaced.length
        };
        let stored = if plan.stores {
            self.stored_values(plan)
        } else {
            Vec::new()
        };
        let mut loaded = vec![Vec::new(); plan.group.members.len()];
        for first in (0..self.lanes()).step_by(chunk as usize) {
            let run = first / spaced.length;
            let mut pointer = spaced.pointers[run as usize];
            if (plan.room == 0 || self.may_overreach(plan))
                && !self.stays_in_scratch(&plan.group.address, plan.region)
            {
                pointer = self.readable(pointer, run, spaced.length);
            }
            if plan.room == 0 {
                loaded[0].push(
                    self.builder
                        .splat(self.builder.load_aligned(plan.ty, pointer, 1), chunk),
                );
                continue;
            }
            let lowest = first % spaced.length + if plan.room < 0 { chunk - 1 } else { 0 };
            let pointer = self.advance(pointer, i64::from(lowest) * plan.room * plan.size as i64);
            let span = Span::new(plan, first, chunk);
            if plan.stores {
                self.store_span(plan, &span, pointer, &stored);
                continue;
            }
            let content = self.load_span(plan, &span, pointer);
            let members = match plan.room {
                -1 => vec![self.builder.permute(content, (0..chunk).rev())],
                _ => self.members_of_records(plan.records(chunk), content),
            };
            for (parts, (_, place)) in loaded.iter_mut().zip(&plan.group.members) {
                parts.push(members[*place as usize]);
            }
        }
        loaded
            .into_iter()
            .filter(|parts| !parts.is_empty())
            .map(|parts| self.builder.join(parts))
            .collect()
    }

    /// The cells to touch. Gaps may be read if there are members on both sides of them.
    fn span_flags(&self, span: &Span, reads: bool) -> Value {
        let (flags, lanes) = (self.flags(self.mask.bits), self.lanes());
        let gaps = reads && self.all_on();
        let picks = span.cells.iter().map(|cell| {
            Some(if gaps || cell.member.is_some() {
                cell.lane
            } else {
                lanes
            })
        });
        self.builder.shuffle(flags, Value::zero(flags.ty()), picks)
    }

    fn load_span(&self, plan: Plan, span: &Span, pointer: Value) -> Value {
        let (ty, flags) = (
            plan.ty.vector(span.cells.len() as u32),
            self.span_flags(span, true),
        );
        if flags == Value::ones(flags.ty())
            || self.may_overreach(plan)
            || !self.input.processor.masks(plan.size)
        {
            let load = self.builder.load_aligned(ty, pointer, 1);
            load.set_volatile(
                plan.group.members[0].0.is_volatile() && !plan.region.is_within_block(),
            );
            return load;
        }
        self.masked(
            "llvm.masked.load",
            ty,
            &[pointer, flags, Value::zero(ty)],
            0,
        )
    }

    fn store_span(&self, plan: Plan, span: &Span, pointer: Value, values: &[Value]) {
        let (ty, flags) = (
            plan.ty.vector(span.cells.len() as u32),
            self.span_flags(span, false),
        );
        let (first, count) = (span.first_lane, span.lanes);
        let part = |value: Value| self.builder.permute(value, first..first + count);
        let mut content = if plan.room < 0 {
            self.builder
                .permute(values[0], (first..first + count).rev())
        } else {
            let mut members = vec![Value::poison(plan.ty.vector(count)); plan.room as usize];
            for ((_, place), value) in plan.group.members.iter().zip(values) {
                members[*place as usize] = part(*value);
            }
            let whole = self.records_of_members(plan.records(count), members);
            self.builder.permute(whole, 0..span.cells.len() as u32)
        };
        let processor = self.input.processor;
        if flags != Value::ones(flags.ty()) {
            if self.may_overreach(plan) && !processor.mask_registers {
                content =
                    self.builder
                        .select(flags, content, self.builder.load_aligned(ty, pointer, 1));
            } else if processor.masks(plan.size) {
                self.masked("llvm.masked.store", ty, &[content, pointer, flags], 1);
                return;
            }
        }
        let store = self.builder.store_aligned(content, pointer, 1);
        if !plan.group.members[0].0.is_volatile() {
            let bytes = self.input.layout.store_size(ty);
            streaming::note_store(store, bytes, plan.group.address.root);
        }
    }

    /// Calls a masked intrinsic, whose operand number `pointer` is the address.
    pub(super) fn masked(&self, name: &str, ty: Type, operands: &[Value], pointer: usize) -> Value {
        let mut operands = operands.to_vec();
        let types = [ty, operands[pointer].ty()];
        if hipparcos_llvm::version() < 22 {
            operands.insert(pointer + 1, Value::i32(1));
        }
        let call = self.builder.intrinsic(name, &types, &operands);
        call.add_attribute(Position::Parameter(pointer), Attribute::number("align", 1));
        call
    }

    fn scatter_or_gather(&mut self, plan: Plan) -> Vec<Value> {
        let Some(windows) = self.windows(plan.group, plan.region, plan.stores) else {
            return self.move_apart(plan);
        };
        let by_windows = |this: &mut Self| match plan.stores {
            true => {
                let words = this.reinterpret(this.stored_values(plan)[0], Type::i32());
                this.store_windows(&windows, words);
                Vec::new()
            }
            false => vec![this.reinterpret(this.load_windows(&windows), plan.ty)],
        };
        self.fast_or_slow(windows.holds, 1, by_windows, |this| this.move_apart(plan))
    }

    fn move_apart(&mut self, plan: Plan) -> Vec<Value> {
        let indexed = self.indexed(&plan.group.address, plan.region);
        let stored = if plan.stores {
            self.stored_values(plan)
        } else {
            Vec::new()
        };
        if let Some(length) = plan.record_length() {
            return self.move_records(plan, indexed, length, &stored);
        }
        let processor = self.input.processor;
        let in_hardware = plan.size >= 4
            && if plan.stores {
                processor.mask_registers
            } else {
                processor.gathers
            };
        if !in_hardware {
            return self.lane_by_lane(plan, indexed, &stored);
        }
        let (ty, flags) = (self.wide_type(plan.ty), self.flags(self.mask.bits));
        let mut loaded = Vec::new();
        for (member, (_, place)) in plan.group.members.iter().enumerate() {
            let base = self
                .builder
                .offset(indexed.base, Value::i64(u64::from(*place) * plan.size));
            let pointers = self.locate(indexed, self.opaque(base), indexed.index);
            match stored.get(member) {
                Some(value) => {
                    _ = self.masked("llvm.masked.scatter", ty, &[*value, pointers, flags], 1)
                }
                None => loaded.push(self.masked(
                    "llvm.masked.gather",
                    ty,
                    &[pointers, flags, Value::zero(ty)],
                    0,
                )),
            }
        }
        loaded
    }

    /// If a loop moves the base and keeps the indices, LLVM adds those first. That doubles their
    /// width, and so the number of gathers.
    fn opaque(&self, base: Value) -> Value {
        if base.ty().is_vector() || !base.is(Opcode::GetElementPtr) {
            return base;
        }
        let signature = Type::function(base.ty(), &[base.ty()]);
        let nothing = Value::inline_assembly(signature, "", "=r,0", false);
        let call = self.builder.call_as(signature, nothing, &[base]);
        call.add_flags(&["nounwind", "willreturn"]);
        call.add_attribute(Position::Function, Attribute::number("memory", 0));
        call
    }

    fn move_records(
        &mut self,
        plan: Plan,
        indexed: Indexed,
        length: u32,
        stored: &[Value],
    ) -> Vec<Value> {
        let places = plan.group.members.iter().map(|(_, place)| *place as usize);
        if !plan.stores {
            let members = self.gather_records(indexed, plan.ty, length);
            return places.map(|place| members[place]).collect();
        }
        let mut members = stored.to_vec();
        places
            .zip(stored)
            .for_each(|(place, value)| members[place] = *value);
        self.scatter_records(indexed, &members);
        Vec::new()
    }

    fn lane_by_lane(&mut self, plan: Plan, indexed: Indexed, stored: &[Value]) -> Vec<Value> {
        self.each_lane(
            &[&[indexed.base, indexed.index], stored].concat(),
            |this, lane| {
                let pointer = this.locate(indexed, lane[0], lane[1]);
                let mut loaded = Vec::new();
                for (member, (_, place)) in plan.group.members.iter().enumerate() {
                    let pointer = this.advance(pointer, i64::from(*place) * plan.size as i64);
                    match lane.get(2 + member) {
                        Some(value) => _ = this.builder.store_aligned(*value, pointer, 1),
                        None => loaded.push(this.builder.load_aligned(plan.ty, pointer, 1)),
                    }
                }
                loaded
            },
        )
    }
}

/// The memory that some neighbouring lanes cover, from its lowest member to its highest.
struct Span {
    first_lane: u32,
    lanes: u32,
    cells: Vec<Cell>,
}

struct Cell {
    lane: u32,
    /// `None` in a gap between members.
    member: Option<usize>,
}

impl Span {
    fn new(plan: Plan, first_lane: u32, lanes: u32) -> Self {
        let room = plan.room.unsigned_abs() as u32;
        let cell = |position: u32| Cell {
            lane: first_lane
                + if plan.room < 0 {
                    lanes - 1 - position
                } else {
                    position / room
                },
            member: plan
                .group
                .members
                .iter()
                .position(|(_, place)| *place == position % room),
        };
        let mut cells: Vec<_> = (0..lanes * room).map(cell).collect();
        while cells.last().is_some_and(|cell| cell.member.is_none()) {
            cells.pop();
        }
        Self {
            first_lane,
            lanes,
            cells,
        }
    }
}
