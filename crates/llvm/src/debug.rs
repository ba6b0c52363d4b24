//! Debug information.

use crate::{Metadata, Module, Value, ValueKind, collect, text};
use std::fmt;
use std::ptr::null_mut;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SourceLocation {
    pub file: String,
    pub line: u32,
    pub column: u32,
}

impl fmt::Display for SourceLocation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}", self.file, self.line)?;
        if self.column != 0 {
            write!(formatter, ":{}", self.column)?;
        }
        Ok(())
    }
}

impl Value {
    /// Where an instruction, a function or a variable is written. For an inlined instruction the
    /// calls that it came through follow, innermost first.
    pub fn locations(self) -> Vec<SourceLocation> {
        match self.kind() {
            ValueKind::Instruction => {
                let first = Metadata::new(llvm!(LLVMInstructionGetDebugLoc(self.0)));
                let chain = collect(first, |at| {
                    Metadata::new(llvm!(LLVMDILocationGetInlinedAt(at.0)))
                });
                chain.into_iter().filter_map(describe).collect()
            }
            ValueKind::Function | ValueKind::Variable if self.metadata("dbg").is_some() => {
                let mut length = 0;
                let start = llvm!(LLVMGetDebugLocFilename(self.0, &mut length));
                let (file, line) = (
                    text::counted(start, length as usize),
                    llvm!(LLVMGetDebugLocLine(self.0)),
                );
                vec![SourceLocation {
                    file,
                    line,
                    column: 0,
                }]
            }
            _ => Vec::new(),
        }
    }

    /// Gives this instruction the source location of another, or none.
    pub fn locate_like(self, other: Option<Value>) {
        let of = |other: Value| {
            llvm!(LLVMInstructionGetDebugLoc(
                other.of_kind(ValueKind::Instruction)
            ))
        };
        llvm!(LLVMInstructionSetDebugLoc(
            self.of_kind(ValueKind::Instruction),
            other.map_or(null_mut(), of)
        ));
    }
}

fn describe(location: Metadata) -> Option<SourceLocation> {
    let scope = llvm!(LLVMDILocationGetScope(location.0));
    let file = Metadata::new(llvm!(LLVMDIScopeGetFile(scope)))?;
    let mut length = 0;
    let start = llvm!(LLVMDIFileGetFilename(file.0, &mut length));
    Some(SourceLocation {
        file: text::counted(start, length as usize),
        line: llvm!(LLVMDILocationGetLine(location.0)),
        column: llvm!(LLVMDILocationGetColumn(location.0)),
    })
}

impl Module {
    pub fn strip_debug_information(&self) {
        llvm!(LLVMStripModuleDebugInfo(self.0));
    }
}
