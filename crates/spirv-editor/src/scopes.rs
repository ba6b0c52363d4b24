//! Gives a module's source lines the scopes without which drivers make no line table of them.

use super::{BOUND_WORD, HEADER_WORDS, Instruction, Module, encode, literal, op, to_bytes};
use std::collections::BTreeMap;

const DEBUG_SET: &str = "OpenCL.DebugInfo.100";

/// The instructions of [`DEBUG_SET`], and the values of their operands.
mod debug {
    pub const COMPILATION_UNIT: u32 = 1;
    pub const TYPE_FUNCTION: u32 = 8;
    pub const FUNCTION: u32 = 20;
    pub const LEXICAL_BLOCK: u32 = 21;
    pub const SCOPE: u32 = 23;
    pub const SOURCE: u32 = 35;

    pub const VERSION: u32 = 1 << 16;
    pub const DWARF_VERSION: u32 = 4;
    pub const OPENCL_CPP: u32 = 4;
    pub const IS_DEFINITION: u32 = 1 << 3;
}

/// The module with a scope for each function that has lines; unchanged if none has.
pub fn add_scopes(bytes: &[u8]) -> Vec<u8> {
    let Ok(module) = Module::parse(bytes) else {
        return bytes.to_vec();
    };
    let void = module
        .all(op::TYPE_VOID)
        .find_map(|it| it.operands().first());
    let (Some(&void), Some(_)) = (void, module.all(op::LINE).next()) else {
        return bytes.to_vec();
    };
    let mut scopes = Scopes::new(&module, void);
    let mut parts: [Vec<u32>; 4] = Default::default();
    let mut part = 0;
    for instruction in module.instructions() {
        part = part.max(part_of(instruction));
        scopes.copy(instruction, &mut parts[part]);
    }

    let mut header = module.words[..HEADER_WORDS].to_vec();
    header[BOUND_WORD] = scopes.next_id;
    let [imports, entries, globals, functions] = parts;
    let import = with_text(op::EXT_INST_IMPORT, scopes.set, DEBUG_SET);
    let (strings, described) = (scopes.strings, scopes.described);
    let all = [
        header, imports, import, entries, strings, globals, described, functions,
    ];
    to_bytes(all.concat())
}

/// Which of the four parts that additions lie between an instruction starts or belongs to.
fn part_of(instruction: Instruction) -> usize {
    match instruction.opcode() {
        op::CAPABILITY | op::EXTENSION | op::EXT_INST_IMPORT => 0,
        op::MEMORY_MODEL | op::ENTRY_POINT | op::EXECUTION_MODE | op::EXECUTION_MODE_ID => 1,
        op::FUNCTION => 3,
        _ => 2,
    }
}

fn with_text(opcode: u16, id: u32, text: &str) -> Vec<u32> {
    encode(opcode, &[vec![id], literal(text)].concat())
}

struct Scopes {
    next_id: u32,
    set: u32,
    void: u32,
    names: BTreeMap<u32, String>,
    strings: Vec<u32>,
    /// The new instructions that belong among the types.
    described: Vec<u32>,
    /// Each file's description, by the id of its name.
    sources: BTreeMap<u32, u32>,
    unit: Option<u32>,
    function: u32,
    function_scope: Option<u32>,
    /// The function's scope for each file, since a line takes its file from its scope.
    file_scopes: BTreeMap<u32, u32>,
    /// The scope that the next instruction needs, and the one in force in this block.
    wanted: Option<u32>,
    current: Option<u32>,
}

impl Scopes {
    fn new(module: &Module, void: u32) -> Self {
        let named = |name: Instruction| Some((*name.operands().first()?, name.text(1)));
        let set = module.words[BOUND_WORD];
        Self {
            next_id: set + 1,
            set,
            void,
            names: module.all(op::NAME).filter_map(named).collect(),
            strings: Vec::new(),
            described: Vec::new(),
            sources: BTreeMap::new(),
            unit: None,
            function: 0,
            function_scope: None,
            file_scopes: BTreeMap::new(),
            wanted: None,
            current: None,
        }
    }

    fn copy(&mut self, instruction: Instruction, to: &mut Vec<u32>) {
        match (instruction.opcode(), instruction.operands()) {
            (op::FUNCTION, [_, id, ..]) => {
                (self.function, self.function_scope, self.wanted) = (*id, None, None);
                self.file_scopes.clear();
            }
            (op::LINE, [file, line, ..]) if self.function != 0 => {
                self.wanted = Some(self.scope(*file, *line));
            }
            (op::LABEL, _) => self.current = None,
            // Nothing may come before these in a block, or after its end.
            (
                op::PHI | op::VARIABLE | op::NO_LINE | op::FUNCTION_PARAMETER | op::FUNCTION_END,
                _,
            ) => {}
            _ => {
                if let Some(scope) = self.wanted.filter(|_| self.current != self.wanted) {
                    to.extend(self.extended(debug::SCOPE, &[scope]).1);
                    self.current = self.wanted;
                }
            }
        }
        to.extend(instruction.0);
    }

    fn scope(&mut self, file: u32, line: u32) -> u32 {
        if let Some(scope) = self.file_scopes.get(&file) {
            return *scope;
        }
        let known = self.sources.get(&file).copied();
        let source = known.unwrap_or_else(|| self.describe(debug::SOURCE, &[file]));
        self.sources.insert(file, source);
        let scope = match self.function_scope {
            Some(parent) => self.describe(debug::LEXICAL_BLOCK, &[source, line, 0, parent]),
            None => self.describe_function(source, line),
        };
        self.function_scope.get_or_insert(scope);
        self.file_scopes.insert(file, scope);
        scope
    }

    fn describe_function(&mut self, source: u32, line: u32) -> u32 {
        let unit = self.unit.unwrap_or_else(|| {
            let operands = [
                debug::VERSION,
                debug::DWARF_VERSION,
                source,
                debug::OPENCL_CPP,
            ];
            self.describe(debug::COMPILATION_UNIT, &operands)
        });
        self.unit = Some(unit);
        let name = self.fresh_id();
        let text = self
            .names
            .get(&self.function)
            .map_or("function", String::as_str);
        self.strings.extend(with_text(op::STRING, name, text));
        let signature = self.describe(debug::TYPE_FUNCTION, &[0, self.void]);
        let (flags, function) = (debug::IS_DEFINITION, self.function);
        let operands = [
            name, signature, source, line, 0, unit, name, flags, line, function,
        ];
        self.describe(debug::FUNCTION, &operands)
    }

    fn describe(&mut self, kind: u32, operands: &[u32]) -> u32 {
        let (id, words) = self.extended(kind, operands);
        self.described.extend(words);
        id
    }

    fn extended(&mut self, kind: u32, operands: &[u32]) -> (u32, Vec<u32>) {
        let id = self.fresh_id();
        let operands = [&[self.void, id, self.set, kind], operands].concat();
        (id, encode(op::EXT_INST, &operands))
    }

    fn fresh_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id - 1
    }
}
