//! Accesses that bypass the caches of Intel's GPUs.

use super::Writer;
use crate::volatile::UNCACHED;
use hipparcos_llvm::{Opcode, Value};
use rspirv::dr::Operand;
use rspirv::spirv::{Capability, Decoration, LoadCacheControl, Op, StoreCacheControl, Word};

const CACHE_EXTENSION: &str = "SPV_INTEL_cache_controls";
/// Intel's compiler wants a word on each of its two.
const CACHE_LEVELS: u32 = 2;

impl Writer {
    /// The pointer through which the access goes. A decoration needs one that no other uses.
    pub(super) fn accessed(&mut self, access: Value) -> Word {
        let pointer = self.typed(access.address().expect("an access"), access.accessed_type());
        if access.metadata(UNCACHED).is_none() {
            return pointer;
        }
        let target = self.ty(access.accessed_type());
        let ty = self.pointer_type(crate::builtin::GLOBAL, target);
        let operands = [pointer, self.id(Value::i64(0))].map(Operand::IdRef);
        let own = self.fresh(Op::PtrAccessChain, ty, operands.to_vec());
        let (decoration, control) = match access.is(Opcode::Load) {
            true => (
                Decoration::CacheControlLoadINTEL,
                Operand::LoadCacheControl(LoadCacheControl::UncachedINTEL),
            ),
            false => (
                Decoration::CacheControlStoreINTEL,
                Operand::StoreCacheControl(StoreCacheControl::UncachedINTEL),
            ),
        };
        for level in 0..CACHE_LEVELS {
            (self.out).decorate(
                own,
                decoration,
                [Operand::LiteralBit32(level), control.clone()],
            );
        }
        self.capabilities.insert(Capability::CacheControlsINTEL);
        self.extensions.insert(CACHE_EXTENSION);
        own
    }
}
