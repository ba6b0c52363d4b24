//! Gives a loop that shares out a fixed count, as `for (i = threadIdx.y; i < 32; i += 8)` does, a
//! counter that is the same in all threads. It then needs no mask, and can be unrolled.

use hipparcos_llvm::{Builder, IntPredicate, Opcode, Value};
use hipparcos_simt::ranges::bound;

/// Keeps every counter far from wrapping.
const LARGEST: u64 = 1 << 24;

/// Returns whether anything changed.
pub fn count_alike(kernel: Value, block: [u32; 3]) -> bool {
    let phis = kernel.instructions().into_iter();
    let phis = phis.filter(|at| at.is(Opcode::Phi) && at.ty().int_bits() >= Some(32));
    let shares: Vec<_> = phis.filter_map(|phi| Share::of(phi, block)).collect();
    shares.iter().for_each(Share::count_from_zero);
    !shares.is_empty()
}

/// A counter that starts below its step, and goes on while it is below a multiple of that.
struct Share {
    phi: Value,
    next: Value,
    /// Compares `phi` or `next` with the limit.
    test: Value,
    branch: Value,
}

impl Share {
    fn of(phi: Value, block: [u32; 3]) -> Option<Self> {
        let steps = |edge: &(Value, _)| edge.0.is(Opcode::Add) && edge.0.operand(0) == phi;
        let (back, entries): (Vec<_>, Vec<_>) = phi.incoming().into_iter().partition(steps);
        let ([(next, latch)], [(start, _)]) = (&back[..], &entries[..]) else {
            return None;
        };
        let small = |value: Value| value.as_u64().filter(|number| *number <= LARGEST);
        let (step, branch) = (small(next.operand(1))?, latch.terminator());
        let test = branch.condition().filter(|at| at.is(Opcode::ICmp))?;
        let (limit, taken) = match test.int_predicate() {
            IntPredicate::Ult | IntPredicate::Slt => (small(test.operand(1))?, 0),
            IntPredicate::Ugt | IntPredicate::Sgt => (small(test.operand(1))? + 1, 1),
            _ => return None,
        };
        let fits = branch.is(Opcode::Br)
            && latch.successors()[taken] == phi.block()
            && [phi, *next].contains(&test.operand(0))
            && !start.is_constant()
            && bound(*start, &|axis| block[axis] - 1, 8)? < step
            && limit % step == 0;
        fits.then_some(Self {
            phi,
            next: *next,
            test,
            branch,
        })
    }

    fn count_from_zero(&self) {
        let (ty, builder) = (self.phi.ty(), Builder::before(self.branch));
        let counter = Builder::before(self.phi).phi(ty, &[]);
        let next = builder.add(counter, self.next.operand(1));
        for (value, from) in self.phi.incoming() {
            let is_back = value == self.next;
            counter.add_incoming(if is_back { next } else { Value::zero(ty) }, from);
        }
        let tested = match self.test.operand(0) == self.phi {
            true => counter,
            false => next,
        };
        let test = builder.icmp(self.test.int_predicate(), tested, self.test.operand(1));
        self.branch.replace_operand(self.test, test);
    }
}
