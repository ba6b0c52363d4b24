//! Tells at run time a loop that waits from one that only walks through memory.
//!
//! A thread sees a change only where it reads a second time. So a loop whose polls move on, as
//! along a list or through a hash table, is not waiting until one returns to a place. Each poll
//! remembers its address at every power of two of its count, which finds any cycle (Brent's method).

use crate::Structure;
use hipparcos_llvm::{Builder, IntPredicate, Type, Value};

/// Gives a stack cell that holds whether a poll has returned to a place since the loop was entered.
/// There is none if a poll's place is fixed or unknown.
pub fn watch(structure: &Structure, number: usize, polls: &[Value]) -> Option<Value> {
    let moves = |poll: &Value| (poll.address()).is_some_and(|it| structure.is_in_loop(it, number));
    if !polls.iter().all(moves) {
        return None;
    }
    let start = Builder::before(structure.preheader(number).terminator());
    let variable = |first: Value| {
        let cell = start.alloca(first.ty());
        start.store(first, cell);
        cell
    };
    let has_returned = variable(Value::bool(false));
    for poll in polls {
        let (builder, address) = (Builder::before(*poll), poll.address()?);
        let [anchor, count] = [Value::zero(address.ty()), Value::i32(0)].map(variable);
        let (kept, earlier) = (
            builder.load(address.ty(), anchor),
            builder.load(Type::i32(), count),
        );
        let returns = builder.icmp(IntPredicate::Eq, kept, address);
        let returns = builder.and(returns, builder.is_not_zero(earlier));
        builder.store(
            builder.or(builder.load(Type::i1(), has_returned), returns),
            has_returned,
        );
        let now = builder.add(earlier, Value::i32(1));
        let is_power_of_two = builder.is_zero(builder.and(now, earlier));
        builder.store(builder.select(is_power_of_two, address, kept), anchor);
        builder.store(now, count);
    }
    Some(has_returned)
}
