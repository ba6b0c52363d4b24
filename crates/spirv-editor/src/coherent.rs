//! Marks as `Coherent` the global accesses that other threads must see in time.
//!
//! Zink writes Vulkan's memory model, in which no barrier or fence orders any other access, and it
//! ignores `Volatile`. Mesa reads that decoration only from a structure's member, so each such access
//! goes through a structure of one.

use super::writer::GLOBAL_STORAGE;
use super::{BOUND_WORD, HEADER_WORDS, Instruction, Module, encode, op, to_bytes};
use crate::synchronisation::orders_global_memory;
use std::collections::{BTreeMap, HashMap};

const COHERENT: u32 = 23;
const VOLATILE_ACCESS: u32 = 1;

/// `None` for a module that needs no change, or cannot be walked.
pub fn with_coherent_accesses(bytes: &[u8]) -> Option<Vec<u8>> {
    let module = Module::parse(bytes).ok()?;
    let all: Vec<_> = module.instructions().collect();
    let types = all.iter().position(|it| is_type(*it))?;
    let functions = all.iter().position(|it| it.opcode() == op::FUNCTION)?;
    let (head, declarations) = (&all[..types], all.get(types..functions)?);
    let mut edit = Edit::new(&module, &all[types..]);
    let covers_all = orders_global_memory(&module);
    let body =
        Vec::from_iter((all[functions..].iter()).flat_map(|it| edit.rewrite(*it, covers_all)));
    if edit.wrappers.is_empty() {
        return None;
    }
    let (decorations, added) = edit.declare(&module);
    let mut words = module.words[..HEADER_WORDS].to_vec();
    words[BOUND_WORD] = edit.bound;
    words.extend(head.iter().flat_map(|it| it.0));
    words.extend(decorations);
    words.extend(declarations.iter().flat_map(|it| it.0));
    Some(to_bytes([words, added, body].concat()))
}

/// Whether a volatile load reads a whole vector.
pub fn has_volatile_vectors(module: &Module) -> bool {
    let vectors = Vec::from_iter(
        module
            .all(op::TYPE_VECTOR)
            .filter_map(|it| it.operands().first()),
    );
    module.all(op::LOAD).any(|load| {
        matches!(load.operands(), [ty, _, _, flags, ..] if flags & VOLATILE_ACCESS != 0 && vectors.contains(&ty))
    })
}

fn is_type(instruction: Instruction) -> bool {
    (op::TYPE_VOID..=op::TYPE_FORWARD_POINTER).contains(&instruction.opcode())
}

struct Edit {
    /// What each type of global pointer points to.
    targets: HashMap<u32, u32>,
    /// The type of each global pointer.
    pointers: HashMap<u32, u32>,
    /// For a type of pointer, that of a pointer to the structure.
    wrappers: BTreeMap<u32, u32>,
    zero: u32,
    bound: u32,
}

impl Edit {
    fn new(module: &Module, definitions: &[Instruction]) -> Self {
        let (mut targets, mut pointers) = (HashMap::new(), HashMap::new());
        for instruction in definitions {
            match (instruction.opcode(), instruction.operands()) {
                (op::TYPE_POINTER, &[id, GLOBAL_STORAGE, target]) => _ = targets.insert(id, target),
                (_, &[ty, id, ..]) if targets.contains_key(&ty) && !is_type(*instruction) => {
                    pointers.insert(id, ty);
                }
                _ => {}
            }
        }
        let zero = module.words[BOUND_WORD];
        Self {
            targets,
            pointers,
            wrappers: BTreeMap::new(),
            zero,
            bound: zero + 1,
        }
    }

    fn id(&mut self) -> u32 {
        self.bound += 1;
        self.bound - 1
    }

    fn rewrite(&mut self, instruction: Instruction, covers_all: bool) -> Vec<u32> {
        let (opcode, mut operands) = (instruction.opcode(), instruction.operands().to_vec());
        let (address, flags) = match opcode {
            op::LOAD => (2, 3),
            op::STORE => (0, 2),
            _ => return instruction.0.to_vec(),
        };
        let is_volatile = (operands.get(flags)).is_some_and(|bits| bits & VOLATILE_ACCESS != 0);
        let ty = operands.get(address).and_then(|it| self.pointers.get(it));
        let Some(&ty) = ty.filter(|_| covers_all || is_volatile) else {
            return instruction.0.to_vec();
        };
        let [unused, structure, member] = [(); 3].map(|()| self.id());
        let wrapper = *self.wrappers.entry(ty).or_insert(unused);
        let pointer = std::mem::replace(&mut operands[address], member);
        let chain = [ty, member, structure, self.zero];
        [
            encode(op::BITCAST, &[wrapper, structure, pointer]),
            encode(op::IN_BOUNDS_ACCESS_CHAIN, &chain),
            encode(opcode, &operands),
        ]
        .concat()
    }

    /// The decorations, and the types and the constant, that the new instructions need.
    fn declare(&mut self, module: &Module) -> (Vec<u32>, Vec<u32>) {
        let (word, mut added) = module.word_type(self.id());
        added.extend(encode(op::CONSTANT, &[word, self.zero, 0]));
        let mut decorations = Vec::new();
        for (ty, wrapper) in std::mem::take(&mut self.wrappers) {
            let structure = self.id();
            decorations.extend(encode(op::MEMBER_DECORATE, &[structure, 0, COHERENT]));
            added.extend(encode(op::TYPE_STRUCT, &[structure, self.targets[&ty]]));
            added.extend(encode(
                op::TYPE_POINTER,
                &[wrapper, GLOBAL_STORAGE, structure],
            ));
        }
        (decorations, added)
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::assemble;
    use super::*;

    /// How many of a plain global load, a volatile global store and a local load are changed.
    fn changed_beside_barrier(semantics: u32) -> usize {
        let module = assemble(&[
            (op::TYPE_INT, &[1, 32, 0], ""),
            (op::TYPE_POINTER, &[2, GLOBAL_STORAGE, 1], ""),
            (op::TYPE_POINTER, &[3, 4, 1], ""),
            (op::CONSTANT, &[1, 4, 2], ""),
            (op::CONSTANT, &[1, 5, semantics], ""),
            (op::FUNCTION, &[6, 10, 0, 7], ""),
            (op::FUNCTION_PARAMETER, &[2, 11], ""),
            (op::FUNCTION_PARAMETER, &[3, 12], ""),
            (op::LOAD, &[1, 13, 11], ""),
            (op::CONTROL_BARRIER, &[4, 4, 5], ""),
            (op::STORE, &[11, 13, VOLATILE_ACCESS], ""),
            (op::LOAD, &[1, 14, 12], ""),
        ]);
        let edited = Module::parse(&with_coherent_accesses(&module).unwrap()).unwrap();
        assert_eq!(edited.all(op::MEMBER_DECORATE).count(), 1);
        edited.all(op::IN_BOUNDS_ACCESS_CHAIN).count()
    }

    #[test]
    fn plain_accesses_change_only_where_global_memory_is_ordered() {
        assert_eq!(changed_beside_barrier(0x110), 1);
        assert_eq!(changed_beside_barrier(0x310), 2);
    }
}
