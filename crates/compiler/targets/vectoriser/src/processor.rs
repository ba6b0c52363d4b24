//! What the vectoriser needs to know of the processor.

use hipparcos_llvm::{Attribute, Position, TargetMachine, Value};

pub struct Processor {
    pub vector_bytes: u32,
    pub registers: u32,
    /// Masked loads and stores are instructions for elements of this size and larger.
    pub smallest_masked: Option<u64>,
    /// Masked stores are as cheap as plain ones, and scatters are instructions.
    pub mask_registers: bool,
    pub gathers: bool,
    features: String,
}

impl Processor {
    pub fn of(machine: &TargetMachine) -> Self {
        let mut features = machine.features();
        let has = |name: &str| {
            features
                .split(',')
                .any(|at| at.strip_prefix('+') == Some(name))
        };
        let (wide, gathers) = (has("avx512bw") && has("avx512vl"), has("avx2"));
        let registers = if wide || !machine.triple().starts_with("x86") {
            32
        } else {
            16
        };
        if gathers {
            // Without this LLVM turns a masked gather into a branch for each lane.
            features += ",+fast-gather";
        }
        let (vector_bytes, smallest_masked) = match (wide, gathers) {
            (true, _) => (64, Some(1)),
            (_, true) => (32, Some(4)),
            _ => (16, None),
        };
        Self {
            vector_bytes,
            registers,
            smallest_masked,
            mask_registers: wide,
            gathers,
            features,
        }
    }

    /// Lets `function` use the widest registers.
    pub fn describe(&self, function: Value) {
        let bits = (8 * self.vector_bytes).to_string();
        for (key, value) in [
            ("target-features", &self.features),
            ("min-legal-vector-width", &bits),
            ("prefer-vector-width", &bits),
        ] {
            function.add_attribute(Position::Function, Attribute::text(key, value));
        }
    }

    /// Whether a mask is a vector whose lanes' sign bits count.
    pub fn masks_by_sign(&self) -> bool {
        self.gathers && !self.mask_registers
    }

    pub fn masks(&self, element_bytes: u64) -> bool {
        self.smallest_masked
            .is_some_and(|smallest| (smallest..=8).contains(&element_bytes))
    }
}
