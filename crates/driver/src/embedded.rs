//! Device code inside executables, libraries, objects and archives.

use crate::system::{Content, System};
use anyhow::{Context, Result};
use hipparcos_container::{Container, MAGIC, image};
use object::read::archive::ArchiveFile;
use object::{FileKind, Object, ObjectSection, write};

/// Each item of a section starts at a multiple of this.
const ALIGNMENT: usize = 16;
/// Where a stock clang puts device code.
const STOCK_SECTIONS: [&str; 2] = [".hip_fatbin", ".llvm.offloading"];
const PIECE_MAGIC: &[u8; 8] = b"HIPPARDC";

/// One source file's relocatable device code.
#[derive(Debug, PartialEq)]
pub struct Piece {
    /// The object refers to the linked container by this name.
    pub symbol: String,
    /// The flags that `compiler device` would have had for this file alone.
    pub flags: Vec<String>,
    pub bitcode: Vec<u8>,
}

impl Piece {
    /// The magic number, then two fields that each follow their length: words, and bitcode.
    pub fn to_bytes(&self) -> Vec<u8> {
        let words = [std::slice::from_ref(&self.symbol), &self.flags].concat();
        let mut bytes = PIECE_MAGIC.to_vec();
        for field in [words.join(" ").as_bytes(), &self.bitcode] {
            bytes.extend((field.len() as u64).to_le_bytes());
            bytes.extend(field);
        }
        bytes
    }

    /// Returns the piece that starts `bytes`, and its length.
    fn parse(bytes: &[u8]) -> Option<(Self, usize)> {
        let (words, rest) = split_field(bytes.strip_prefix(PIECE_MAGIC)?)?;
        let (bitcode, rest) = split_field(rest)?;
        let mut words = str::from_utf8(words).ok()?.split(' ').map(String::from);
        let piece = Self {
            symbol: words.next()?,
            flags: words.collect(),
            bitcode: bitcode.to_vec(),
        };
        Some((piece, bytes.len() - rest.len()))
    }
}

fn split_field(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    rest.split_at_checked(u64::from_le_bytes(*length) as usize)
}

/// The containers in a file, which may itself be one.
pub fn containers(file: &[u8]) -> Result<Vec<Container>> {
    if file.starts_with(image::TEXT_HEADING.as_bytes()) {
        return Ok(vec![Container::open(image::from_text(file)?)?]);
    }
    if file.starts_with(&MAGIC) {
        return Ok(vec![Container::open(file.to_vec())?]);
    }
    items(file, Content::Containers, &MAGIC, |bytes| {
        let length = Container::length(bytes)?.min(bytes.len());
        Ok((Container::open(bytes[..length].to_vec())?, length))
    })
}

pub fn pieces(file: &[u8]) -> Result<Vec<Piece>> {
    items(file, Content::Relocatable, PIECE_MAGIC, |bytes| {
        Piece::parse(bytes).context("its relocatable device code is damaged")
    })
}

/// A linker joins the sections of its inputs, with padding. A stock clang adds headers too.
fn items<T>(
    file: &[u8],
    content: Content,
    magic: &[u8],
    parse: impl Fn(&[u8]) -> Result<(T, usize)>,
) -> Result<Vec<T>> {
    let mut found = Vec::new();
    for mut rest in sections(file, content)? {
        while let Some(start) = rest.windows(magic.len()).position(|window| window == magic) {
            let (item, length) = parse(&rest[start..])?;
            found.push(item);
            rest = &rest[start + length..];
        }
    }
    Ok(found)
}

/// Those of an object, or of an archive's objects.
fn sections(file: &[u8], content: Content) -> Result<Vec<&[u8]>> {
    if !matches!(FileKind::parse(file), Ok(FileKind::Archive)) {
        return object_sections(file, content);
    }
    let mut found = Vec::new();
    for member in ArchiveFile::parse(file)?.members() {
        found.extend(object_sections(member?.data(file)?, content)?);
    }
    Ok(found)
}

/// Files of other kinds, such as linker scripts, have none.
fn object_sections(file: &[u8], content: Content) -> Result<Vec<&[u8]>> {
    let Ok(object) = object::File::parse(file) else {
        return Ok(Vec::new());
    };
    let mut names = Vec::from([System::Linux, System::MacOs].map(|one| one.section(content).1));
    if content == Content::Containers {
        names.extend(STOCK_SECTIONS);
    }
    let sections = object.sections();
    let wanted = sections.filter(|one| one.name().is_ok_and(|name| names.contains(&name)));
    wanted.map(|section| Ok(section.data()?)).collect()
}

/// An object file in which each of `symbols` names `container`.
pub fn container_object(system: System, container: &[u8], symbols: &[&str]) -> Result<Vec<u8>> {
    let order = object::Endianness::Little;
    let mut file = write::Object::new(system.format(), System::ARCHITECTURE, order);
    let (segment, name) = system.section(Content::Containers);
    let kind = object::SectionKind::ReadOnlyData;
    let section = file.add_section(segment.into(), name.into(), kind);
    let value = file.append_section_data(section, container, ALIGNMENT as u64);
    for symbol in symbols {
        file.add_symbol(write::Symbol {
            name: symbol.as_bytes().to_vec(),
            value,
            size: container.len() as u64,
            kind: object::SymbolKind::Data,
            scope: object::SymbolScope::Linkage,
            // An object may have been through an earlier device link too; the first one wins.
            weak: true,
            section: write::SymbolSection::Section(section),
            flags: object::SymbolFlags::None,
        });
    }
    if system == System::Linux {
        // Without this note, the linker makes the stack executable.
        let note = ".note.GNU-stack".into();
        file.add_section(Vec::new(), note, object::SectionKind::Other);
    }
    Ok(file.write()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use hipparcos_container::Writer;
    use hipparcos_mutation::{Grain, fuzz};

    #[test]
    fn containers_are_found_in_objects_of_each_system() {
        let container = Writer::new(22).finish();
        let joined = [&container[..], &[0; 5], &container].concat();
        for system in [System::Linux, System::MacOs] {
            let object = container_object(system, &joined, &["name"]).unwrap();
            let found = containers(&object).unwrap();
            assert_eq!(found.len(), 2);
            assert_eq!(found[1].bytes(), container);
        }
    }

    #[test]
    fn fuzz_objects() {
        let container = Writer::new(22).finish();
        let object = |system| container_object(system, &container, &["name"]).unwrap();
        let objects = [System::Linux, System::MacOs].map(object);
        fuzz(Grain::Words, &objects, 1000, |file| {
            let found = containers(file).unwrap_or_default();
            assert!(found.iter().all(|one| one.bytes() == container));
            !found.is_empty()
        });
    }

    #[test]
    fn a_piece_that_is_cut_short_is_refused() {
        let piece = Piece {
            symbol: "name".into(),
            flags: vec!["-G".into()],
            bitcode: vec![1, 2, 3],
        };
        let bytes = piece.to_bytes();
        assert!((0..bytes.len()).all(|end| Piece::parse(&bytes[..end]).is_none()));
        assert_eq!(Piece::parse(&bytes), Some((piece, bytes.len())));
    }
}
