//! Between *records*, in which each lane's members lie side by side, and a vector for each member.
//!
//! Shuffles that stay within 16-byte pieces of a register are the cheap ones. So whole pieces are
//! dealt to the registers first, and each further step parts even members from odd ones.

use super::Emitter;
use super::addresses::Indexed;
use hipparcos_llvm::{Type, Value};

const PIECE_BYTES: u64 = 16;

/// Some neighbouring lanes' records.
#[derive(Clone, Copy)]
pub struct Records {
    pub lanes: u32,
    /// Members from one record to the next.
    pub room: u32,
    pub member_bytes: u64,
}

impl Records {
    /// The same records as 32-bit words, if their members are narrower. Words shuffle far better.
    fn in_words(self) -> Option<Self> {
        let bytes = self.room * self.member_bytes as u32;
        (self.member_bytes < 4 && bytes.is_multiple_of(4)).then_some(Self {
            room: bytes / 4,
            member_bytes: 4,
            ..self
        })
    }

    fn piece(self) -> u32 {
        ((PIECE_BYTES / self.member_bytes) as u32).min(self.lanes)
    }

    /// Which cell of memory a place in the registers, laid end to end, is dealt.
    fn cell(self, place: u32) -> u32 {
        let (register, within, piece) = (place / self.lanes, place % self.lanes, self.piece());
        (within / piece * self.room + register) * piece + within % piece
    }

    /// Picks from two registers, given a pick from two pieces.
    fn in_pieces(self, pick: impl Fn(u32) -> u32) -> impl Iterator<Item = Option<u32>> {
        let piece = self.piece();
        (0..self.lanes).map(move |lane| {
            let picked = pick(lane % piece);
            Some(picked / piece * self.lanes + lane / piece * piece + picked % piece)
        })
    }
}

impl Emitter<'_> {
    /// Gives a vector for each place in a record. `content` may stop short of the last one's end.
    pub(super) fn members_of_records(&self, records: Records, content: Value) -> Vec<Value> {
        let length = content.ty().vector_length().expect("a vector");
        let pick = |cells: &mut dyn Iterator<Item = u32>| {
            let cells = cells.map(|cell| (cell < length).then_some(cell));
            self.builder
                .shuffle(content, Value::poison(content.ty()), cells)
        };
        let (places, lanes) = (0..records.room, records.lanes);
        if let Some(words) = records.in_words() {
            let whole = self.builder.freeze(pick(&mut (0..lanes * records.room)));
            let whole = self
                .builder
                .bitcast(whole, Type::i32().vector(lanes * words.room));
            let parts = |word| self.parts_of_word(word, content.ty().scalar());
            return self
                .members_of_records(words, whole)
                .into_iter()
                .flat_map(parts)
                .collect();
        }
        if !self.deals_pieces(records) {
            let member = |place| pick(&mut (0..lanes).map(|lane| lane * records.room + place));
            return places.map(member).collect();
        }
        let register = |number| pick(&mut (0..lanes).map(|at| records.cell(number * lanes + at)));
        self.unzip(records, places.map(register).collect())
    }

    /// The inverse, given a vector for each place.
    pub(super) fn records_of_members(&self, records: Records, mut members: Vec<Value>) -> Value {
        let cells = records.lanes * records.room;
        if let Some(words) = records.in_words() {
            let each = members.chunks((records.room / words.room) as usize);
            let whole = self
                .records_of_members(words, each.map(|parts| self.word_of_parts(parts)).collect());
            return self
                .builder
                .bitcast(whole, members[0].ty().scalar().vector(cells));
        }
        let mut places: Vec<_> = (0..cells)
            .map(|cell| cell % records.room * records.lanes + cell / records.room)
            .collect();
        if self.deals_pieces(records) {
            members = self.zip(records, members);
            (0..cells).for_each(|place| places[records.cell(place) as usize] = place);
        }
        let filler = Value::poison(members[0].ty());
        members.resize(members.len().next_power_of_two(), filler);
        self.builder.permute(self.builder.join(members), places)
    }

    fn parts_of_word(&self, word: Value, part: Type) -> Vec<Value> {
        let shifts = (0..32).step_by(self.input.layout.bits(part) as usize);
        let cut = |shift| {
            let low = self.builder.lshr(word, Value::int(word.ty(), shift));
            self.builder.trunc(low, word.ty().with_scalar(part))
        };
        shifts.map(cut).collect()
    }

    fn word_of_parts(&self, parts: &[Value]) -> Value {
        let (builder, ty) = (&self.builder, parts[0].ty().with_scalar(Type::i32()));
        let shifts = (0..32).step_by(32 / parts.len());
        shifts
            .zip(parts)
            .fold(Value::zero(ty), |word, (shift, part)| {
                // One undefined member must not spoil the others.
                let part = builder.zext(builder.freeze(*part), ty);
                builder.or(word, builder.shl(part, Value::int(ty, shift)))
            })
    }

    /// With mask registers come shuffles that pick anything from two registers.
    fn deals_pieces(&self, records: Records) -> bool {
        records.room.is_power_of_two() && !self.input.processor.mask_registers
    }

    fn unzip(&self, records: Records, registers: Vec<Value>) -> Vec<Value> {
        if registers.len() == 1 {
            return registers;
        }
        let [even, odd] = [0, 1].map(|parity| {
            let picks = || records.in_pieces(move |at| 2 * at + parity);
            let part = |pair: &[Value]| self.builder.shuffle(pair[0], pair[1], picks());
            self.unzip(records, registers.chunks(2).map(part).collect())
        });
        even.into_iter()
            .zip(odd)
            .flat_map(|(a, b)| [a, b])
            .collect()
    }

    fn zip(&self, records: Records, members: Vec<Value>) -> Vec<Value> {
        if members.len() == 1 {
            return members;
        }
        let [even, odd] = [0, 1].map(|parity| {
            self.zip(
                records,
                members.iter().copied().skip(parity).step_by(2).collect(),
            )
        });
        let piece = records.piece();
        let merge = |(a, b)| {
            [0, piece].map(|start| {
                let picks = records.in_pieces(|at| (start + at) % 2 * piece + (start + at) / 2);
                self.builder.shuffle(a, b, picks)
            })
        };
        even.into_iter().zip(odd).flat_map(merge).collect()
    }

    /// Loads each lane's record of `length` members whole, which costs about one gather.
    pub(super) fn gather_records(&mut self, indexed: Indexed, ty: Type, length: u32) -> Vec<Value> {
        let (records, area) = (self.packed_records(ty, length), self.records_area());
        self.each_record(indexed, ty, length, |this, far, near| {
            let record = this.builder.load_aligned(ty.vector(length), far, 1);
            this.builder.store_aligned(record, near, 1);
        });
        let cells = ty.vector(records.lanes * records.room);
        let mut members = vec![Vec::new(); records.room as usize];
        for chunk in 0..self.lanes() / records.lanes {
            let address = self.builder.gep(cells, area, &[Value::i32(chunk)]);
            let content = self.builder.load_aligned(cells, address, 1);
            for (parts, part) in members
                .iter_mut()
                .zip(self.members_of_records(records, content))
            {
                parts.push(part);
            }
        }
        members
            .into_iter()
            .map(|parts| self.builder.join(parts))
            .collect()
    }

    pub(super) fn scatter_records(&mut self, indexed: Indexed, members: &[Value]) {
        let (ty, length) = (members[0].ty().scalar(), members.len() as u32);
        let (records, area) = (self.packed_records(ty, length), self.records_area());
        for chunk in 0..self.lanes() / records.lanes {
            let lanes = chunk * records.lanes..(chunk + 1) * records.lanes;
            let part = |member: &Value| self.builder.permute(*member, lanes.clone());
            let mut parts: Vec<_> = members.iter().map(part).collect();
            parts.resize(records.room as usize, Value::poison(parts[0].ty()));
            let content = self.records_of_members(records, parts);
            let address = self.builder.gep(content.ty(), area, &[Value::i32(chunk)]);
            self.builder.store_aligned(content, address, 1);
        }
        self.each_record(indexed, ty, length, |this, far, near| {
            let record = this.builder.load_aligned(ty.vector(length), near, 1);
            this.builder.store_aligned(record, far, 1);
        });
    }

    fn packed_records(&self, ty: Type, length: u32) -> Records {
        let member_bytes = self.input.layout.store_size(ty);
        Records {
            lanes: (self.input.processor.vector_bytes / member_bytes as u32).min(self.lanes()),
            room: length.next_power_of_two(),
            member_bytes,
        }
    }

    /// The first two areas hold the addresses.
    fn records_area(&mut self) -> Value {
        self.spill_area(2)
    }

    /// Gives `body` each active lane's address, and that of its record in the area.
    fn each_record(
        &mut self,
        indexed: Indexed,
        ty: Type,
        length: u32,
        body: impl FnOnce(&Self, Value, Value),
    ) {
        let (area, record) = (
            self.records_area(),
            ty.array(length.next_power_of_two().into()),
        );
        self.each_numbered_lane(&[indexed.base, indexed.index], |this, number, lane| {
            let near = this.builder.gep(record, area, &[number]);
            body(this, this.locate(indexed, lane[0], lane[1]), near);
            Vec::new()
        });
    }
}
