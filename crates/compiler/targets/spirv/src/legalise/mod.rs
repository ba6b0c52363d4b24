//! Reduces a module to the subset that the writer knows and every driver gets right: scalars of the
//! common widths, and pointers to bytes in a known address space.

pub mod addresses;
pub mod atomics;
pub mod booleans;
pub mod copies;
pub mod generic;
pub mod half;
pub mod integers;
pub mod intrinsics;
pub mod parts;
pub mod scalars;
pub mod spaces;

pub use integers::is_odd_integer;

use hipparcos_llvm::Value;

/// Replaces an instruction that gives a pair, whose users all take one member.
fn replace_pair(old: Value, members: [Value; 2]) {
    for user in old.users() {
        user.replace(members[user.indices()[0] as usize]);
    }
    old.erase();
}
