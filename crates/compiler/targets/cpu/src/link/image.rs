//! The bytes of a small ELF shared object, in which each address equals its offset in the file.

use super::failure;
use hipparcos_ir::Result;
use object::write::elf::{FileHeader, ProgramHeader, SectionHeader, Writer};
use object::{Endianness, elf};

const SEGMENTS: u32 = 4;
const HEADERS_BYTES: u64 = 64 + 56 * SEGMENTS as u64;
pub const SYMBOL_BYTES: usize = 24;

#[derive(Default)]
pub struct Section {
    pub name: Vec<u8>,
    pub kind: u32,
    pub flags: u32,
    pub alignment: u64,
    /// The number of the section that this one refers to, and what else its kind records.
    pub link: usize,
    pub info: u32,
    pub entry_bytes: usize,
    pub content: Vec<u8>,
    pub offset: u64,
}

impl Section {
    fn group(&self) -> Group {
        match (self.flags & elf::SHF_ALLOC, self.flags & elf::SHF_WRITE) {
            (0, _) => Group::Unloaded,
            (_, 0) => Group::Code,
            _ => Group::Data,
        }
    }

    pub fn address(&self) -> u64 {
        match self.group() {
            Group::Unloaded => 0,
            _ => self.offset,
        }
    }

    fn end(&self) -> u64 {
        self.offset + self.content.len() as u64
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Code,
    Data,
    Unloaded,
}

/// Sections are numbered from one, as in the file.
pub struct Image {
    sections: Vec<Section>,
    page_bytes: u64,
}

impl Image {
    pub fn new(page_bytes: u64) -> Self {
        Self {
            sections: Vec::new(),
            page_bytes,
        }
    }

    pub fn add(&mut self, section: Section) -> usize {
        self.sections.push(section);
        self.sections.len()
    }

    pub fn section(&mut self, number: usize) -> &mut Section {
        &mut self.sections[number - 1]
    }

    /// Gives the sections their offsets. The loaded ones must keep their sizes from here on.
    pub fn lay_out(&mut self) {
        let mut end = HEADERS_BYTES;
        for group in [Group::Code, Group::Data, Group::Unloaded] {
            if group == Group::Data {
                end = end.next_multiple_of(self.page_bytes);
            }
            for section in self.sections.iter_mut().filter(|at| at.group() == group) {
                section.offset = end.next_multiple_of(section.alignment.max(1));
                end = section.end();
            }
        }
    }

    pub fn write(mut self, machine: u16) -> Result<Vec<u8>> {
        self.lay_out();
        let mut bytes = Vec::new();
        let mut writer = Writer::new(Endianness::Little, true, &mut bytes);
        writer.reserve_file_header();
        writer.reserve_program_headers(SEGMENTS);
        writer.reserve_null_section_index();
        let mut names = Vec::new();
        for section in &self.sections {
            writer.reserve_section_index();
            names.push(writer.add_section_name(&section.name));
        }
        let end = self.sections.iter().map(Section::end).max();
        writer.reserve_until(end.unwrap_or(HEADERS_BYTES) as usize);
        writer.reserve_shstrtab_section_index();
        writer.reserve_shstrtab();
        writer.reserve_section_headers();

        let header = FileHeader {
            os_abi: elf::ELFOSABI_NONE,
            abi_version: 0,
            e_type: elf::ET_DYN,
            e_machine: machine,
            e_entry: 0,
            e_flags: 0,
        };
        writer.write_file_header(&header).map_err(failure)?;
        for segment in self.segments() {
            writer.write_program_header(&segment);
        }
        let mut in_file_order: Vec<_> = self.sections.iter().collect();
        in_file_order.sort_by_key(|section| (section.offset, section.end()));
        for section in in_file_order {
            writer.pad_until(section.offset as usize);
            writer.write(&section.content);
        }
        writer.write_shstrtab();
        writer.write_null_section_header();
        for (section, name) in self.sections.iter().zip(names) {
            writer.write_section_header(&SectionHeader {
                name: Some(name),
                sh_type: section.kind,
                sh_flags: section.flags.into(),
                sh_addr: section.address(),
                sh_offset: section.offset,
                sh_size: section.content.len() as u64,
                sh_link: section.link as u32,
                sh_info: section.info,
                sh_addralign: section.alignment,
                sh_entsize: section.entry_bytes as u64,
            });
        }
        writer.write_shstrtab_section_header();
        Ok(bytes)
    }

    fn segments(&self) -> [ProgramHeader; SEGMENTS as usize] {
        let span = |chosen: &dyn Fn(&Section) -> bool| {
            let sections = self.sections.iter().filter(|section| chosen(section));
            sections.fold((u64::MAX, 0), |(start, end), section| {
                (start.min(section.offset), end.max(section.end()))
            })
        };
        let segment = |p_type, p_flags, p_align, (start, end): (u64, u64)| ProgramHeader {
            p_type,
            p_flags,
            p_offset: start,
            p_vaddr: start,
            p_paddr: start,
            p_filesz: end - start,
            p_memsz: end - start,
            p_align,
        };
        let (_, code_end) = span(&|section| section.group() == Group::Code);
        let data = span(&|section| section.group() == Group::Data);
        let dynamic = span(&|section| section.kind == elf::SHT_DYNAMIC);
        let writable = elf::PF_R | elf::PF_W;
        [
            segment(
                elf::PT_LOAD,
                elf::PF_R | elf::PF_X,
                self.page_bytes,
                (0, code_end),
            ),
            segment(elf::PT_LOAD, writable, self.page_bytes, data),
            segment(elf::PT_DYNAMIC, writable, 8, dynamic),
            segment(elf::PT_GNU_STACK, writable, 16, (0, 0)),
        ]
    }
}

/// A table of symbols with the table of their names.
pub struct Symbols {
    pub entries: Vec<u8>,
    pub names: Vec<u8>,
}

impl Symbols {
    pub fn new() -> Self {
        Self {
            entries: vec![0; SYMBOL_BYTES],
            names: vec![0],
        }
    }

    pub fn count(&self) -> usize {
        self.entries.len() / SYMBOL_BYTES
    }

    pub fn add_name(&mut self, name: &[u8]) -> u32 {
        let offset = self.names.len() as u32;
        self.names.extend(name.iter().chain(&[0]));
        offset
    }

    /// Adds a global symbol. Section zero means that another library defines it.
    pub fn add(&mut self, name: &[u8], kind: u8, section: usize, address: u64, bytes: u64) {
        let name = self.add_name(name);
        self.entries.extend(name.to_le_bytes());
        self.entries.extend([elf::STB_GLOBAL << 4 | kind, 0]);
        self.entries.extend((section as u16).to_le_bytes());
        self.entries.extend(words(&[address, bytes]));
    }
}

pub fn words(numbers: &[u64]) -> Vec<u8> {
    numbers.iter().flat_map(|word| word.to_le_bytes()).collect()
}
