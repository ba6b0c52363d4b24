//! Finds the paths at which clang may have looked for a header, since a file that appears at one of
//! them changes the program. clang reports only the files that it found.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// With these, what a text means depends on more than the files that it names plainly.
const UNFORESEEABLE: [&[u8]; 8] = [
    b"__has_include",
    b"__has_include_next",
    b"__has_embed",
    b"embed",
    b"__DATE__",
    b"__TIME__",
    b"__TIMESTAMP__",
    b"import",
];

/// `None` if only the preprocessor can tell. `texts` were given in memory, `files` were read from
/// disk, and `folders` were searched.
pub fn candidates(
    texts: &[&[u8]],
    files: &[PathBuf],
    folders: &[PathBuf],
) -> Option<BTreeSet<PathBuf>> {
    let mut found = BTreeSet::new();
    let mut scan = |text: &[u8], own_folder: Option<&Path>| {
        for name in included_names(text)? {
            let searched = folders.iter().map(PathBuf::as_path).chain(own_folder);
            found.extend(searched.map(|folder| folder.join(name)));
        }
        Some(())
    };
    for text in texts {
        scan(text, None)?;
    }
    for file in files {
        scan(&fs::read(file).ok()?, file.parent())?;
    }
    // Any other file came from a folder that we do not know, or by a directive that we missed.
    let real = found.iter().filter_map(|path| path.canonicalize().ok());
    let real: BTreeSet<_> = real.collect();
    let is_foreseen = |file: &PathBuf| file.canonicalize().is_ok_and(|it| real.contains(&it));
    files.iter().all(is_foreseen).then_some(found)
}

/// Too many names do no harm, so comments and skipped groups are read too.
fn included_names(text: &[u8]) -> Option<Vec<&Path>> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let mut names = Vec::new();
    let mut start = 0;
    for word in text.split(|byte| !is_in_word(byte)) {
        let end = start + word.len();
        let is_directive = || text[..start].trim_ascii_end().ends_with(b"#");
        match word {
            b"include" | b"include_next" => match quoted(text[end..].trim_ascii_start()) {
                None if is_directive() => return None,
                name => names.extend(name),
            },
            [b'_', ..] if UNFORESEEABLE.contains(&word) => return None,
            _ if UNFORESEEABLE.contains(&word) && is_directive() => return None,
            _ => {}
        }
        start = end + 1;
    }
    Some(names)
}

fn quoted(text: &[u8]) -> Option<&Path> {
    let (closing, rest) = match text.split_first()? {
        (b'"', rest) => (b'"', rest),
        (b'<', rest) => (b'>', rest),
        _ => return None,
    };
    let name = rest.split(|byte| [closing, b'\n'].contains(byte)).next()?;
    Some(Path::new(OsStr::from_bytes(name)))
}

#[test]
fn only_plain_names_are_foreseen() {
    let names = included_names(b"#include <a/b.h>\r\n # include\t\"c.h\" // we include and import");
    assert_eq!(names, Some(vec![Path::new("a/b.h"), Path::new("c.h")]));
    for text in [
        "#include NAME",
        "#define HAS __has_include",
        "#if __has_include(<a.h>)",
        "auto day = __DATE__;",
        "#embed \"a\"",
    ] {
        assert_eq!(included_names(text.as_bytes()), None, "{text}");
    }
}
