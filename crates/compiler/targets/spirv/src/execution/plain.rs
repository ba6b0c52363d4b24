//! Lowers meeting points in place, where all threads that they concern reach them together.

use super::exchange::{Exchange, existing_lanes};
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
                let board = exchange.publish(&emit, &[operand(1)], &[]);
                call.replace_uses(board.word(0, operand(2)).value);
            }
            Kind::Yield => {}
        }
        call.erase();
    }
}
