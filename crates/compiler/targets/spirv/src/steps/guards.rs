//! Which lanes of a warp run each block, as far as the kernel's branches tell.

use crate::execution::Kind;
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::{Dominators, Flow, Loops, Primitive, Uniformity, Variation};
use hipparcos_llvm::{IntPredicate, Opcode, Value};

pub struct Guards {
    pub flow: Flow,
    pub loops: Loops,
    pub dominators: Dominators,
    uniformity: Uniformity,
    /// For each block, the dominators at which lanes have parted and not yet joined, innermost
    /// last, each with the block that it immediately dominates on the way here.
    parted: Vec<Vec<(usize, usize)>>,
}

impl Guards {
    pub fn of(kernel: Value) -> Self {
        let flow = Flow::of(kernel);
        let (loops, dominators) = (Loops::of(&flow), flow.dominators());
        let uniformity = Uniformity::of(&flow, &loops, variation);
        let after = flow.post_dominators();
        let mut parted: Vec<Vec<(usize, usize)>> = Vec::new();
        for block in 0..flow.blocks.len() {
            let mut open = Vec::new();
            if let Some(parent) = dominators.parent(block) {
                open.clone_from(&parted[parent]);
                if uniformity.varies(flow.blocks[parent].terminator()) {
                    open.push((parent, block));
                }
            }
            open.retain(|(branch, _)| !after.dominates(block, *branch));
            parted.push(open);
        }
        Self {
            flow,
            loops,
            dominators,
            uniformity,
            parted,
        }
    }

    pub fn varies(&self, value: Value) -> bool {
        self.uniformity.varies(value)
    }

    /// How many branches have left lanes out of the block.
    pub fn depth(&self, block: usize) -> usize {
        self.parted[block].len()
    }

    pub fn have_same_lanes(&self, first: usize, second: usize) -> bool {
        self.parted[first] == self.parted[second]
    }

    /// Whether a test such as `threadIdx.x == 0` leaves both blocks to the same single lane.
    pub fn have_one_lane(&self, first: usize, second: usize) -> bool {
        let both = self.parted[first].iter().zip(&self.parted[second]);
        let mut common = both.take_while(|(one, other)| one == other);
        common.any(|(&(branch, arm), _)| {
            let condition = self.flow.blocks[branch].terminator().condition();
            let holds = self.flow.successors[branch][0] == arm;
            self.flow.predecessors[arm] == [branch]
                && condition.is_some_and(|it| self.picks_one_lane(it, holds))
        })
    }

    /// The block that other lanes run just before this one, if this one starts a second arm.
    pub fn earlier_arm(&self, block: usize) -> Option<usize> {
        let &(branch, arm) = self.parted[block].last()?;
        (arm == block && branch + 1 < block).then(|| block - 1)
    }

    fn picks_one_lane(&self, condition: Value, holds: bool) -> bool {
        let either = || (0..2).any(|at| self.picks_one_lane(condition.operand(at), holds));
        match (condition.opcode(), holds) {
            (Some(Opcode::And), true) | (Some(Opcode::Or), false) => either(),
            (Some(Opcode::Select), true) => condition.operand(2).is_zero() && either(),
            (Some(Opcode::ICmp), _) => {
                let wanted = if holds {
                    IntPredicate::Eq
                } else {
                    IntPredicate::Ne
                };
                let pins = |(index, number)| {
                    tells_lanes_apart(condition.operand(index))
                        && !self.varies(condition.operand(number))
                };
                condition.int_predicate() == wanted && [(0, 1), (1, 0)].into_iter().any(pins)
            }
            _ => false,
        }
    }
}

/// Whether this is `threadIdx.x` or the lane's number.
pub fn is_lane_index(value: Value) -> bool {
    let keeps_lane = |mask: u64| (mask + 1).is_multiple_of(WARP_SIZE.into());
    match Primitive::called_by(value) {
        Some(Primitive::ThreadIndex) => Primitive::axis(value) == 0,
        Some(primitive) => primitive == Primitive::Lane,
        None => {
            value.is(Opcode::And)
                && (value.operand(1).as_u64()).is_some_and(|mask| keeps_lane(mask & 0xffff))
                && tells_lanes_apart(value.operand(0))
        }
    }
}

fn tells_lanes_apart(value: Value) -> bool {
    let is_sum = value.is(Opcode::Add) || value.is(Opcode::Or);
    is_lane_index(value) || is_sum && value.operands().into_iter().any(is_lane_index)
}

/// Lanes in step that read one address get one value.
fn variation(instruction: Value) -> Variation {
    match (instruction.opcode(), Primitive::called_by(instruction)) {
        (Some(Opcode::Alloca | Opcode::AtomicRmw | Opcode::CmpXchg), _)
        | (_, Some(Primitive::ThreadIndex | Primitive::Lane)) => Variation::Varying,
        _ if matches!(Kind::of(instruction), Some(Kind::Count | Kind::Ballot)) => {
            Variation::Uniform
        }
        _ => Variation::AsOperands,
    }
}
