//! Lowers meeting points in place, where all threads that they concern reach them together.

use super::exchange::{Exchange, existing_lanes};
use super::relative;
use super::site::{Kind, Site};
use crate::builtin::{self, ALL_MEMORY, Scope};
use crate::emit::Emit;

pub fn lower(exchange: &Exchange, sites: &[Site]) {
    for &Site { call, kind } in sites {
        let emit = Emit::before(call);
        let operand = |index| emit.term(call.operand(index));
        match kind {
            Kind::Barrier => builtin::barrier(&emit, Scope::Block, ALL_MEMORY),
            Kind::Count => call.replace_uses(exchange.count_in_block(operand(0).ne(0)).value),
            Kind::Step | Kind::SyncWarp => exchange.synchronise_warp(&emit),
            Kind::ActiveMask | Kind::ConvergedMask => {
                call.replace_uses(existing_lanes(&emit).value)
            }
            Kind::Ballot => {
                let vote = operand(1).ne(0);
                let lanes = exchange.publish(&emit, &[], &[vote]).lanes_with(vote);
                call.replace_uses((lanes & operand(0)).value);
            }
            Kind::Shuffle => {
                let by_distance = (exchange.shuffles_by_distance)
                    .then(|| relative::shuffle(operand(1), call.operand(2)));
                let by_source = || {
                    exchange
                        .publish(&emit, &[operand(1)], &[])
                        .word(0, operand(2))
                };
                call.replace_uses(by_distance.flatten().unwrap_or_else(by_source).value);
            }
            Kind::Yield => {}
        }
        call.erase();
    }
}
