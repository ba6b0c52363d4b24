//! The ways from the scheduler to the sites in the second copy.
//!
//! A jump into the middle of a loop would give it a second entry, and lanes would then no longer
//! converge where the source says. So a lane enters each loop around its site by the header, before
//! which a *router* sends it on.
//!
//! ```text
//! for (;;) {                  for (;;) {
//!     first();                    if (site == 1) goto resume_1;
//!     meet();       becomes       first(); meet();
//!     second();                   resume_1: second();
//! }                           }
//! ```

use super::scheduler::RUNNING;
use super::sites::Site;
use crate::Structure;
use hipparcos_ir::Copies;
use hipparcos_llvm::{Block, Builder, Type, Value};
use std::collections::BTreeMap;

/// `resumes` has each site's way into the copy, and `site` is the cell with a lane's site. Gives
/// the blocks through which only lanes on their way to a site pass.
pub fn connect(
    structure: &Structure,
    copies: &Copies,
    sites: &[Site],
    resumes: &[Block],
    dispatch: Block,
    site: Value,
) -> Vec<Block> {
    let header_of =
        |number: usize| copies.blocks[&structure.flow.blocks[structure.loops.all[number].header]];
    let outermost = Router {
        block: dispatch,
        entrance: dispatch,
        cases: Vec::new(),
    };
    let mut routers = BTreeMap::from([(None, outermost)]);
    for (own, resume) in sites.iter().zip(resumes) {
        let around = structure.loops.around(structure.flow.index(own.after));
        let mut next = *resume;
        for number in around.map(Some).chain([None]) {
            let add = || Router::before(header_of(number.expect("a loop")));
            let router = routers.entry(number).or_insert_with(add);
            router.cases.push((Value::i32(own.number), next));
            next = router.entrance;
        }
    }
    for router in routers.values() {
        let ((_, otherwise), cases) = router.cases.split_first().expect("a site");
        let builder = Builder::at_end(router.block);
        builder.switch(builder.load(Type::i32(), site), *otherwise, cases);
    }
    routers.values().map(|router| router.entrance).collect()
}

struct Router {
    block: Block,
    /// The way to it from the router of the loop around.
    entrance: Block,
    cases: Vec<(Value, Block)>,
}

impl Router {
    /// Takes all edges to the header.
    fn before(header: Block) -> Self {
        let [block, entrance] = ["route", "enter"].map(|name| header.function().add_block(name));
        for from in header.predecessors() {
            from.redirect(header, block);
        }
        Builder::at_end(entrance).br(block);
        Self {
            block,
            entrance,
            cases: vec![(Value::i32(RUNNING), header)],
        }
    }
}
