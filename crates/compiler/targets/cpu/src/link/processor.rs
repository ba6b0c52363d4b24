//! What linking needs to know of each processor: its relocations, and how it jumps through a slot.

use object::elf;
use std::ops::Range;

pub struct Processor {
    pub machine: u16,
    /// The largest page that its systems use.
    pub page_bytes: u64,
    /// The loader's relocations: one adds the library's address, and one gives an import's.
    pub relative: u32,
    pub import: u32,
    /// What a relocation writes, and whether its target is the symbol's slot.
    pub form_of: fn(u32) -> Option<(Form, bool)>,
    pub stub_bytes: usize,
    /// The code of a stub, given its slot's address and its own.
    pub jump_through: fn(u64, u64) -> Vec<u8>,
}

/// How a relocation records its target.
#[derive(Clone, Copy)]
pub enum Form {
    /// In this many bytes.
    Address(usize),
    Distance(usize),
    /// Arm's `b` and `bl`.
    Branch,
    /// Arm's `adrp`.
    Page,
    /// The instruction after an `adrp`, which counts in units of two to this power.
    WithinPage(u32),
}

impl Form {
    /// `place` starts at the address `here`.
    pub fn write(self, target: u64, here: u64, place: &mut [u8]) {
        let distance = target.wrapping_sub(here);
        match self {
            Self::Address(bytes) => overwrite(place, target, bytes),
            Self::Distance(bytes) => overwrite(place, distance, bytes),
            Self::Branch => set_bits(place, 0..26, distance >> 2),
            Self::Page => {
                let pages = (target >> 12).wrapping_sub(here >> 12);
                set_bits(place, 29..31, pages);
                set_bits(place, 5..24, pages >> 2);
            }
            Self::WithinPage(power) => set_bits(place, 10..22, (target & 0xfff) >> power),
        }
    }
}

/// Puts the low bits of `value` into a field of an instruction.
fn set_bits(place: &mut [u8], field: Range<u32>, value: u64) {
    let instruction = u32::from_le_bytes([place[0], place[1], place[2], place[3]]);
    let mask = (1 << field.end) - (1 << field.start);
    let changed = u64::from(instruction) & !mask | value << field.start & mask;
    overwrite(place, changed, 4);
}

fn overwrite(place: &mut [u8], value: u64, bytes: usize) {
    place[..bytes].copy_from_slice(&value.to_le_bytes()[..bytes]);
}

pub const X86_64: Processor = Processor {
    machine: elf::EM_X86_64,
    page_bytes: 4 << 10,
    relative: elf::R_X86_64_RELATIVE,
    import: elf::R_X86_64_GLOB_DAT,
    form_of: form_on_x86_64,
    stub_bytes: 8,
    jump_through: jump_on_x86_64,
};

fn form_on_x86_64(relocation: u32) -> Option<(Form, bool)> {
    Some(match relocation {
        elf::R_X86_64_32 => (Form::Address(4), false),
        elf::R_X86_64_64 => (Form::Address(8), false),
        elf::R_X86_64_PC32 | elf::R_X86_64_PLT32 => (Form::Distance(4), false),
        elf::R_X86_64_GOTPCREL | elf::R_X86_64_GOTPCRELX | elf::R_X86_64_REX_GOTPCRELX => {
            (Form::Distance(4), true)
        }
        _ => return None,
    })
}

/// `jmp *slot(%rip)`, padded with `int3`.
fn jump_on_x86_64(slot: u64, stub: u64) -> Vec<u8> {
    let mut code = vec![0xff, 0x25, 0, 0, 0, 0, 0xcc, 0xcc];
    Form::Distance(4).write(slot, stub + 6, &mut code[2..]);
    code
}

pub const AARCH64: Processor = Processor {
    machine: elf::EM_AARCH64,
    page_bytes: 64 << 10,
    relative: elf::R_AARCH64_RELATIVE,
    import: elf::R_AARCH64_GLOB_DAT,
    form_of: form_on_aarch64,
    stub_bytes: 12,
    jump_through: jump_on_aarch64,
};

fn form_on_aarch64(relocation: u32) -> Option<(Form, bool)> {
    Some(match relocation {
        elf::R_AARCH64_ABS32 => (Form::Address(4), false),
        elf::R_AARCH64_ABS64 => (Form::Address(8), false),
        elf::R_AARCH64_PREL32 => (Form::Distance(4), false),
        elf::R_AARCH64_PREL64 => (Form::Distance(8), false),
        elf::R_AARCH64_CALL26 | elf::R_AARCH64_JUMP26 => (Form::Branch, false),
        elf::R_AARCH64_ADR_PREL_PG_HI21 => (Form::Page, false),
        elf::R_AARCH64_ADD_ABS_LO12_NC | elf::R_AARCH64_LDST8_ABS_LO12_NC => {
            (Form::WithinPage(0), false)
        }
        elf::R_AARCH64_LDST16_ABS_LO12_NC => (Form::WithinPage(1), false),
        elf::R_AARCH64_LDST32_ABS_LO12_NC => (Form::WithinPage(2), false),
        elf::R_AARCH64_LDST64_ABS_LO12_NC => (Form::WithinPage(3), false),
        elf::R_AARCH64_LDST128_ABS_LO12_NC => (Form::WithinPage(4), false),
        elf::R_AARCH64_ADR_GOT_PAGE => (Form::Page, true),
        elf::R_AARCH64_LD64_GOT_LO12_NC => (Form::WithinPage(3), true),
        _ => return None,
    })
}

/// `adrp x16, slot`, `ldr x16, [x16, :lo12:slot]` and `br x16`.
fn jump_on_aarch64(slot: u64, stub: u64) -> Vec<u8> {
    let instructions = [0x9000_0010_u32, 0xf940_0210, 0xd61f_0200];
    let mut code = instructions.map(u32::to_le_bytes).concat();
    Form::Page.write(slot, stub, &mut code);
    Form::WithinPage(3).write(slot, stub + 4, &mut code[4..]);
    code
}
