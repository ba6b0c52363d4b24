//! Links what LLVM emits for one position-independent ELF module.
//!
//! Every global symbol gets a slot in the offset table, which the loader fills, and a stub that
//! jumps through it. A kernel has only a handful, so nothing is gained by being choosier.

use super::failure;
use super::image::{Image, SYMBOL_BYTES, Section, Symbols, words};
use super::processor::{Form, Processor};
use hipparcos_ir::Result;
use hipparcos_job::cpu_abi::{RUN_BLOCKS, RUN_THREAD};
use object::read::elf::{ElfFile64, ElfSymbol64, SectionHeader};
use object::{Endianness, Object, ObjectSection, ObjectSymbol, elf};
use object::{Relocation, RelocationFlags, RelocationTarget, SectionIndex};
use std::collections::HashMap;

type File<'a> = ElfFile64<'a, Endianness>;
type Symbol<'a> = ElfSymbol64<'a, 'a, Endianness>;

const SLOT_BYTES: usize = 8;
const RELOCATION_BYTES: usize = 24;

pub fn link<'a>(file: &'a File<'a>, processor: &'a Processor, kernel: &str) -> Result<Vec<u8>> {
    let mut image = Image::new(processor.page_bytes);
    let mut linker = Linker {
        copies: copy_sections(file, &mut image)?,
        tables: Tables::add_to(&mut image),
        globals: file.symbols().filter(Symbol::is_global).collect(),
        file,
        processor,
        image,
    };
    // The tables' sizes do not depend on addresses: the first round finds them, for the second.
    for _ in 0..2 {
        let for_loader = linker.relocate()?;
        linker.fill_tables(for_loader)?;
        linker.image.lay_out();
    }
    linker.name_symbols(kernel)?;
    linker.image.write(processor.machine)
}

fn copy_sections(file: &File, image: &mut Image) -> Result<HashMap<SectionIndex, usize>> {
    let mut copies = HashMap::new();
    for section in file.sections() {
        let flags = section.elf_section_header().sh_flags(file.endian()) as u32;
        let name = section.name_bytes().map_err(failure)?;
        if flags & elf::SHF_ALLOC == 0 && !name.starts_with(b".debug") {
            continue;
        }
        let mut content = section.data().map_err(failure)?.to_vec();
        content.resize(section.size() as usize, 0);
        let copy = Section {
            name: name.to_vec(),
            kind: elf::SHT_PROGBITS,
            flags: flags & (elf::SHF_ALLOC | elf::SHF_WRITE | elf::SHF_EXECINSTR),
            alignment: section.align(),
            content,
            ..Section::default()
        };
        copies.insert(section.index(), image.add(copy));
    }
    Ok(copies)
}

/// The numbers of the sections that the loader needs.
#[derive(Clone, Copy)]
struct Tables {
    names: usize,
    symbols: usize,
    hash: usize,
    relocations: usize,
    stubs: usize,
    slots: usize,
    dynamic: usize,
}

impl Tables {
    fn add_to(image: &mut Image) -> Self {
        let mut add = |name: &str, kind, flags, link, entry_bytes| {
            image.add(Section {
                name: name.into(),
                kind,
                flags: elf::SHF_ALLOC | flags,
                alignment: 8,
                link,
                info: (kind == elf::SHT_DYNSYM).into(),
                entry_bytes,
                ..Section::default()
            })
        };
        let names = add(".dynstr", elf::SHT_STRTAB, 0, 0, 0);
        let symbols = add(".dynsym", elf::SHT_DYNSYM, 0, names, SYMBOL_BYTES);
        Self {
            names,
            symbols,
            hash: add(".hash", elf::SHT_HASH, 0, symbols, 4),
            relocations: add(".rela.dyn", elf::SHT_RELA, 0, symbols, RELOCATION_BYTES),
            stubs: add(".stubs", elf::SHT_PROGBITS, elf::SHF_EXECINSTR, 0, 0),
            slots: add(".got", elf::SHT_PROGBITS, elf::SHF_WRITE, 0, 0),
            dynamic: add(".dynamic", elf::SHT_DYNAMIC, elf::SHF_WRITE, names, 16),
        }
    }
}

struct Linker<'a> {
    file: &'a File<'a>,
    processor: &'a Processor,
    image: Image,
    copies: HashMap<SectionIndex, usize>,
    tables: Tables,
    globals: Vec<Symbol<'a>>,
}

impl Linker<'_> {
    /// The number of a defined symbol's section, and the symbol's address.
    fn place(&mut self, symbol: &Symbol) -> Option<(usize, u64)> {
        let section = *self.copies.get(&symbol.section_index()?)?;
        Some((section, self.start(section) + symbol.address()))
    }

    fn start(&mut self, section: usize) -> u64 {
        self.image.section(section).address()
    }

    /// The address of a global symbol's entry in a table.
    fn entry(&mut self, table: usize, entry_bytes: usize, symbol: &Symbol) -> Result<u64> {
        let number = (self.globals.iter()).position(|other| other.index() == symbol.index());
        let number = number.ok_or_else(|| failure("a local symbol needs a slot"))?;
        Ok(self.start(table) + (number * entry_bytes) as u64)
    }

    /// Applies the relocations, and gives those that the loader must.
    fn relocate(&mut self) -> Result<Vec<u64>> {
        let mut for_loader = Vec::new();
        for section in self.file.sections() {
            if let Some(copy) = self.copies.get(&section.index()).copied() {
                for (offset, relocation) in section.relocations() {
                    self.apply(copy, offset, &relocation, &mut for_loader)?;
                }
            }
        }
        Ok(for_loader)
    }

    fn apply(
        &mut self,
        section: usize,
        offset: u64,
        relocation: &Relocation,
        for_loader: &mut Vec<u64>,
    ) -> Result<()> {
        let (RelocationTarget::Symbol(index), RelocationFlags::Elf { r_type }) =
            (relocation.target(), relocation.flags())
        else {
            return Err(failure("a relocation has no symbol"));
        };
        let symbol = self.file.symbol_by_index(index).map_err(failure)?;
        let unknown = || failure(format!("relocation {r_type} is not handled"));
        let (form, through_slot) = (self.processor.form_of)(r_type).ok_or_else(unknown)?;
        let target = match self.place(&symbol) {
            _ if through_slot => self.entry(self.tables.slots, SLOT_BYTES, &symbol)?,
            Some((_, address)) => address,
            None => self.entry(self.tables.stubs, self.processor.stub_bytes, &symbol)?,
        };
        let target = target.wrapping_add_signed(relocation.addend());
        let here = self.start(section) + offset;
        let section = self.image.section(section);
        match form {
            Form::Address(_) if section.flags & elf::SHF_ALLOC == 0 => {}
            Form::Address(8) if section.flags & elf::SHF_WRITE != 0 => {
                for_loader.extend([here, self.processor.relative.into(), target]);
            }
            Form::Address(_) => return Err(unknown()),
            _ => {}
        }
        form.write(target, here, &mut section.content[offset as usize..]);
        Ok(())
    }

    fn fill_tables(&mut self, mut relocations: Vec<u64>) -> Result<()> {
        let (tables, processor) = (self.tables, self.processor);
        let (mut symbols, mut stubs, mut libraries) = (Symbols::new(), Vec::new(), Vec::new());
        for symbol in self.globals.clone() {
            let name = symbol.name_bytes().map_err(failure)?;
            let slot = self.entry(tables.slots, SLOT_BYTES, &symbol)?;
            let stub = self.entry(tables.stubs, processor.stub_bytes, &symbol)?;
            let (section, address) = self.place(&symbol).unwrap_or_default();
            if symbol.is_undefined() {
                let import = (symbols.count() as u64) << 32 | u64::from(processor.import);
                relocations.extend([slot, import, 0]);
                libraries.push(library_of(name));
            } else {
                relocations.extend([slot, processor.relative.into(), address]);
            }
            // An entry point is exported by its stub, so that profilers find one name for its code.
            match symbol.elf_symbol().st_type() {
                elf::STT_FUNC if section != 0 => symbols.add(
                    name,
                    elf::STT_FUNC,
                    tables.stubs,
                    stub,
                    processor.stub_bytes as u64,
                ),
                kind => symbols.add(name, kind, section, address, symbol.size()),
            }
            stubs.extend((processor.jump_through)(slot, stub));
        }
        libraries.sort_unstable();
        libraries.dedup();
        let mut dynamic: Vec<_> = (libraries.into_iter())
            .map(|library| (elf::DT_NEEDED, symbols.add_name(library.as_bytes()).into()))
            .collect();
        dynamic.extend([
            (elf::DT_HASH, self.start(tables.hash)),
            (elf::DT_STRTAB, self.start(tables.names)),
            (elf::DT_STRSZ, symbols.names.len() as u64),
            (elf::DT_SYMTAB, self.start(tables.symbols)),
            (elf::DT_SYMENT, SYMBOL_BYTES as u64),
            (elf::DT_RELA, self.start(tables.relocations)),
            (elf::DT_RELASZ, size_of_val(&relocations[..]) as u64),
            (elf::DT_RELAENT, RELOCATION_BYTES as u64),
            (elf::DT_NULL, 0),
        ]);
        let dynamic = (dynamic.into_iter()).flat_map(|(tag, value)| words(&[tag.into(), value]));
        for (section, content) in [
            (tables.hash, one_bucket_hash(symbols.count() as u32)),
            (tables.names, symbols.names),
            (tables.symbols, symbols.entries),
            (tables.relocations, words(&relocations)),
            (tables.stubs, stubs),
            (tables.slots, vec![0; self.globals.len() * SLOT_BYTES]),
            (tables.dynamic, dynamic.collect()),
        ] {
            self.image.section(section).content = content;
        }
        Ok(())
    }

    /// Adds the table that debuggers and profilers read.
    fn name_symbols(&mut self, kernel: &str) -> Result<()> {
        let mut symbols = Symbols::new();
        for symbol in self.file.symbols() {
            let place = self.place(&symbol);
            if let (elf::STT_FUNC, Some((section, at))) = (symbol.elf_symbol().st_type(), place) {
                let name = match symbol.name().map_err(failure)? {
                    RUN_BLOCKS | RUN_THREAD => kernel,
                    name => name,
                };
                symbols.add(name.as_bytes(), elf::STT_FUNC, section, at, symbol.size());
            }
        }
        let names = self.image.add(Section {
            name: ".strtab".into(),
            kind: elf::SHT_STRTAB,
            content: symbols.names,
            ..Section::default()
        });
        self.image.add(Section {
            name: ".symtab".into(),
            kind: elf::SHT_SYMTAB,
            alignment: 8,
            link: names,
            info: 1,
            entry_bytes: SYMBOL_BYTES,
            content: symbols.entries,
            ..Section::default()
        });
        Ok(())
    }
}

fn library_of(import: &[u8]) -> &'static str {
    match import {
        _ if import.starts_with(b"mem") => "libc.so.6",
        _ if import.starts_with(b"_ZGV") => "libmvec.so.1",
        _ if import.starts_with(b"__") => "libgcc_s.so.1",
        _ => "libm.so.6",
    }
}

/// A hash table whose one chain runs from the last symbol to the first.
fn one_bucket_hash(symbols: u32) -> Vec<u8> {
    let chain = (0..symbols).map(|symbol| symbol.saturating_sub(1));
    let table = [1, symbols, symbols - 1].into_iter().chain(chain);
    table.flat_map(u32::to_le_bytes).collect()
}
