//! Places each thread's arrays in its warp's frame.
//!
//! Where all uses of an array are known, the lanes' copies are interleaved piece by piece, so
//! that lanes at the same index touch one contiguous vector. Otherwise they lie end to end.
//! Interleaving rescales address arithmetic, after which LLVM may no longer optimise the kernel.

use hipparcos_ir::split_access;
use hipparcos_llvm::{Builder, DataLayout, Opcode, Type, Value};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Of lane 0's copy, in the frame.
    pub offset: u64,
    /// From one lane's copy to the next.
    pub stride: u64,
}

pub struct Arrays {
    pub places: HashMap<Value, Place>,
    pub bytes: u64,
    /// What the frame's start needs.
    pub alignment: u64,
}

impl Arrays {
    /// Stands in until the gang's width is known: every array counts as interleaved.
    pub fn sketch(kernel: Value) -> Self {
        let arrays = kernel
            .instructions()
            .into_iter()
            .filter(|at| at.is(Opcode::Alloca));
        Self {
            places: arrays
                .map(|array| {
                    (
                        array,
                        Place {
                            offset: 0,
                            stride: 1,
                        },
                    )
                })
                .collect(),
            bytes: 0,
            alignment: 1,
        }
    }
}

pub fn place(kernel: Value, layout: &DataLayout, lanes: u32) -> Arrays {
    let mut arrays = Arrays {
        places: HashMap::new(),
        bytes: 0,
        alignment: 64,
    };
    // Interleaving erases instructions, so the arrays are picked out first.
    let mut allocas = kernel.instructions();
    allocas.retain(|at| at.is(Opcode::Alloca));
    for array in allocas {
        let count = array
            .operand(0)
            .as_u64()
            .expect("the lowering leaves no dynamic alloca");
        let alignment = u64::from(array.alignment());
        let bytes = (layout.size(array.allocated_type()) * count).next_multiple_of(alignment);
        let uses = Uses::of(array);
        let piece = uses.as_ref().and_then(|uses| uses.piece_bytes(layout));
        if let (Some(uses), Some(piece)) = (uses, piece) {
            uses.interleave(layout, piece, lanes.into());
        }
        arrays.alignment = arrays.alignment.max(alignment);
        let offset = arrays.bytes.next_multiple_of(alignment.max(64));
        arrays.places.insert(
            array,
            Place {
                offset,
                stride: piece.unwrap_or(bytes),
            },
        );
        arrays.bytes = offset + bytes.next_multiple_of(piece.unwrap_or(1)) * u64::from(lanes);
    }
    arrays
}

struct Uses {
    offsets: Vec<Value>,
    accesses: Vec<Value>,
}

impl Uses {
    /// `None` if the array's address escapes or mixes with another.
    fn of(array: Value) -> Option<Self> {
        let mut uses = Self {
            offsets: Vec::new(),
            accesses: Vec::new(),
        };
        let (mut pending, mut derived, mut mixers) =
            (vec![array], HashSet::from([array]), Vec::new());
        while let Some(pointer) = pending.pop() {
            for user in pointer.users() {
                match user.opcode()? {
                    Opcode::Load => uses.accesses.push(user),
                    Opcode::Store if user.operand(0) != pointer => uses.accesses.push(user),
                    Opcode::GetElementPtr | Opcode::Phi | Opcode::Select => {
                        if derived.insert(user) {
                            pending.push(user);
                            let list = if user.is(Opcode::GetElementPtr) {
                                &mut uses.offsets
                            } else {
                                &mut mixers
                            };
                            list.push(user);
                        }
                    }
                    Opcode::ICmp => mixers.push(user),
                    _ if user
                        .called_intrinsic()
                        .is_some_and(|name| name.starts_with("llvm.lifetime")) => {}
                    _ => return None,
                }
            }
        }
        let is_ours =
            |at: &Value| !at.ty().is_pointer() || at.is_undefined() || derived.contains(at);
        mixers
            .iter()
            .all(|mixer| mixer.operands().iter().all(is_ours))
            .then_some(uses)
    }

    /// The largest size that every access covers a whole number of.
    fn piece_bytes(&self, layout: &DataLayout) -> Option<u64> {
        let mut sizes = 8;
        for access in &self.accesses {
            let ty = access.accessed_type();
            if access.is_atomic() || layout.bits(ty) != 8 * layout.store_size(ty) {
                return None;
            }
            sizes |= layout.store_size(ty) | u64::from(access.alignment());
        }
        // A program may claim an alignment that its pointer lacks, and the CPU forgives that.
        for offset in &self.offsets {
            sizes |= layout.address_terms(*offset).0 as u64;
        }
        Some(1 << sizes.trailing_zeros())
    }

    fn interleave(self, layout: &DataLayout, piece: u64, lanes: u64) {
        for offset in self.offsets {
            let (builder, (constant, terms)) =
                (Builder::before(offset), layout.address_terms(offset));
            let mut address = offset.operand(0);
            for (index, scale) in terms {
                address = builder.gep(Type::i8().array(scale as u64 * lanes), address, &[index]);
            }
            offset.replace(
                builder.offset(address, Value::i64((constant as u64).wrapping_mul(lanes))),
            );
        }
        for access in self.accesses {
            if layout.store_size(access.accessed_type()) > piece {
                split_access(access, layout, piece, lanes);
            }
        }
    }
}
