//! The hazard analysis on seeded random pairs of accesses. Where it proves a pair apart, going through
//! all lanes and iterations must find no overlap.

use hipparcos_ir::{KERNEL_ATTRIBUTE, Primitive, space};
use hipparcos_llvm::{Attribute, Builder, IntPredicate, Module, Opcode, Position, Type, Value};
use hipparcos_simt::transforms::steps;

const KERNELS: u64 = 1500;
const BLOCKS: [[u32; 3]; 5] = [[64, 1, 1], [40, 1, 1], [1, 64, 1], [12, 8, 1], [32, 2, 1]];
/// What the kernel's argument may be.
const ARGUMENTS: [u32; 6] = [0, 1, 3, 8, 33, 1 << 30];

#[derive(Clone)]
enum Number {
    Constant(u32),
    /// The thread's x and y, the loop's counter, and the argument.
    Input(usize),
    Binary(Opcode, Box<[Number; 2]>),
}

impl Number {
    fn random(dice: &mut fastrand::Rng, depth: u32) -> Self {
        use Opcode::*;
        let constant = Self::Constant(dice.choice([1, 2, 3, 4, 16, 31, 32, 64, 256]).unwrap());
        let mut part = || Self::random(dice, depth.saturating_sub(1));
        if depth == 0 {
            return Self::Input(dice.choice([0, 0, 0, 0, 1, 2, 2, 3]).unwrap());
        }
        let (left, right) = (part(), part());
        match dice
            .choice([Add, Add, Add, Sub, Mul, Xor, And, UDiv, URem])
            .unwrap()
        {
            opcode @ (Add | Sub | Xor) if dice.bool() => {
                Self::Binary(opcode, Box::new([left, right]))
            }
            opcode => Self::Binary(opcode, Box::new([left, constant])),
        }
    }

    fn emit(&self, builder: &Builder, inputs: [Value; 4]) -> Value {
        match self {
            Self::Constant(number) => Value::i32(*number),
            Self::Input(index) => inputs[*index],
            Self::Binary(opcode, parts) => builder.binary(
                *opcode,
                parts[0].emit(builder, inputs),
                parts[1].emit(builder, inputs),
            ),
        }
    }

    fn value(&self, inputs: [u32; 4]) -> u32 {
        let (opcode, [left, right]) = match self {
            Self::Constant(number) => return *number,
            Self::Input(index) => return inputs[*index],
            Self::Binary(opcode, parts) => (opcode, [0, 1].map(|side| parts[side].value(inputs))),
        };
        match opcode {
            Opcode::Add => left.wrapping_add(right),
            Opcode::Sub => left.wrapping_sub(right),
            Opcode::Mul => left.wrapping_mul(right),
            Opcode::Xor => left ^ right,
            Opcode::And => left & right,
            Opcode::UDiv => left / right,
            _ => left % right,
        }
    }
}

/// `for (i = start; i < 64; i += step) { if (guard < limit) cells[first] = 1; (void)cells[second]; }`
struct Kernel {
    block: [u32; 3],
    starts_at_x: bool,
    step: u32,
    guard: (Number, u32),
    indices: [Number; 2],
}

impl Kernel {
    fn random(seed: u64) -> Self {
        let dice = &mut fastrand::Rng::with_seed(seed);
        let first = Number::random(dice, seed as u32 % 3);
        let shift = Number::Constant(dice.choice([0, 0, 1, 31, 32, 64, 512]).unwrap());
        let second = match dice.u8(..4) {
            0 => Number::random(dice, 2),
            _ => Number::Binary(Opcode::Add, Box::new([first.clone(), shift])),
        };
        Self {
            block: dice.choice(BLOCKS).unwrap(),
            starts_at_x: dice.bool(),
            step: dice.choice([8, 32, 40, 64]).unwrap(),
            guard: (
                Number::random(dice, seed as u32 % 2),
                dice.choice([1, 16, u32::MAX]).unwrap(),
            ),
            indices: [first, second],
        }
    }

    fn is_proved_apart(&self) -> bool {
        let module = Module::new("pair");
        let cells = module.add_variable("cells", Type::i32().array(1024), space::SHARED);
        let kernel = module.add_function("k", Type::function(Type::void(), &[Type::i32()]));
        kernel.add_attribute(Position::Function, Attribute::text(KERNEL_ATTRIBUTE, ""));
        let [entry, header, write, latch, end] = [""; 5].map(|name| kernel.add_block(name));
        let builder = Builder::at_end(entry);
        let [x, y] = [0, 1].map(|axis| Primitive::ThreadIndex.call(&builder, &[Value::i32(axis)]));
        builder.br(header);
        builder.position_at_end(header);
        let counter = builder.phi(
            Type::i32(),
            &[(if self.starts_at_x { x } else { Value::i32(0) }, entry)],
        );
        let number =
            |number: &Number| number.emit(&builder, [x, y, counter, kernel.parameters()[0]]);
        let cell = |side: usize| builder.gep(Type::i32(), cells, &[number(&self.indices[side])]);
        let below = |value, limit| builder.icmp(IntPredicate::Ult, value, Value::i32(limit));
        builder.cond_br(below(number(&self.guard.0), self.guard.1), write, latch);
        builder.position_at_end(write);
        builder.store(Value::i32(1), cell(0));
        builder.br(latch);
        builder.position_at_end(latch);
        builder.load(Type::i32(), cell(1));
        let next = builder.add(counter, Value::i32(self.step));
        counter.add_incoming(next, latch);
        builder.cond_br(below(next, 64), header, end);
        builder.position_at_end(end);
        builder.ret(None);
        !steps::insert(&module, kernel, Some(self.block)).unwrap()
    }

    /// Each access of a warp: its lane, its iteration, whether it writes, and its address.
    fn accesses(&self, warp: u32, argument: u32) -> Vec<(u32, usize, bool, u32)> {
        let mut all = Vec::new();
        for thread in (32 * warp..self.block.iter().product()).take(32) {
            let (x, y) = (thread % self.block[0], thread / self.block[0]);
            let start = if self.starts_at_x { x } else { 0 };
            for (iteration, counter) in (start..64).step_by(self.step as usize).enumerate() {
                let inputs = [x, y, counter, argument];
                let address = |side: usize| self.indices[side].value(inputs).wrapping_mul(4);
                if self.guard.0.value(inputs) < self.guard.1 {
                    all.push((thread, iteration, true, address(0)));
                }
                all.push((thread, iteration, false, address(1)));
            }
        }
        all
    }

    /// Two lanes' writes in one instruction have no order to keep.
    fn overlaps(&self, warp: u32, argument: u32) -> bool {
        let mut all = self.accesses(warp, argument);
        all.sort_by_key(|access| access.3);
        all.chunk_by(|a, b| a.3 == b.3).any(|place| {
            let mut writes = place.iter().filter(|access| access.2);
            writes.any(|write| {
                (place.iter()).any(|other| other.0 != write.0 && (!other.2 || other.1 != write.1))
            })
        })
    }
}

#[test]
fn what_is_proved_apart_is_apart() {
    let mut proved = 0;
    for seed in 0..KERNELS {
        let kernel = Kernel::random(seed);
        if kernel.is_proved_apart() {
            proved += 1;
            for (warp, argument) in
                (0..3).flat_map(|warp| ARGUMENTS.map(|argument| (warp, argument)))
            {
                assert!(
                    !kernel.overlaps(warp, argument),
                    "seed {seed}, with {argument}"
                );
            }
        }
    }
    assert!(proved > KERNELS / 10, "only {proved} were proved");
}
