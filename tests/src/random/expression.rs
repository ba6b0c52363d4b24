//! Random expressions of type `unsigned`, none with undefined behaviour.

use super::dice::Dice;

pub fn variable(dice: &mut Dice) -> &'static str {
    dice.pick(&["a", "b", "c", "d"])
}

/// The same in all threads of a block. `counters` are loop counters of which that holds too.
pub fn uniform(dice: &mut Dice, counters: &[String]) -> String {
    match dice.below(6) {
        0 => "n".into(),
        1 => "blockIdx.x".into(),
        2 => format!("in[blockIdx.x + {}]", dice.below(9)),
        3 => format!("(n * {} + blockIdx.x)", dice.below(5)),
        _ if !counters.is_empty() => counters[dice.below(counters.len() as u32) as usize].clone(),
        _ => format!("{}u", dice.below(7)),
    }
}

pub fn varying(dice: &mut Dice, counters: &[String], depth: u32) -> String {
    if depth == 0 {
        return leaf(dice, counters);
    }
    let (x, y) = (varying(dice, counters, depth - 1), leaf(dice, counters));
    match dice.below(16) {
        0..=4 => format!("({x} {} {y})", dice.pick(&["+", "-", "*", "^", "|"])),
        5 => format!("({x} {} ({y} & 31))", dice.pick(&["<<", ">>"])),
        6 => format!("({x} {} ({y} % 7 + 1))", dice.pick(&["/", "%"])),
        7 => format!("{}({x}, {y})", dice.pick(&["min", "max", "__umulhi"])),
        8 => format!("({} ? {x} : {y})", condition(dice, counters)),
        9 => format!(
            "(unsigned)({})({x} + {y})",
            dice.pick(&["signed char", "short"])
        ),
        10 => format!("(unsigned)((int){x} >> ({y} & 31))"),
        11 => format!("(unsigned)(((unsigned long long){x} * 0x10001235ull + {y}) >> 17)"),
        12 => format!("(unsigned)((float)({x} & 1023) * 0.25f + (float)({y} & 255))"),
        13 => format!(
            "(unsigned){}({x})",
            dice.pick(&["__popc", "__clz", "__brev"])
        ),
        14 => format!("in[{x} % kInputs]"),
        _ => format!("own[{x} & 3]"),
    }
}

fn leaf(dice: &mut Dice, counters: &[String]) -> String {
    match dice.below(10) {
        0..=4 => variable(dice).into(),
        5 => dice.pick(&["t", "g", "threadIdx.x", "threadIdx.y"]).into(),
        6 => format!(
            "in[g * {} + {} % 8]",
            dice.pick(&[1, 1, 2, 3]),
            uniform(dice, counters)
        ),
        7 => format!("{}u", dice.below(1000)),
        _ => uniform(dice, counters),
    }
}

/// A test that may differ between threads.
pub fn condition(dice: &mut Dice, counters: &[String]) -> String {
    match dice.below(5) {
        0 => format!("t < {}", dice.below(70)),
        1 => format!("t % {} == 0", dice.below(5) + 2),
        2 => format!("{} < {}", variable(dice), leaf(dice, counters)),
        _ => format!("({} & {}) != 0", variable(dice), 1 << dice.below(8)),
    }
}
