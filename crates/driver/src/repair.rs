//! Source code that nvcc accepts and clang refuses. Where an error shows such a place, clang reads
//! a copy of the file in which it is spelt another way. No repair can change what valid code
//! means: if it is misplaced, the copy does not compile either.

use super::diagnostics::{self, Fault};
use super::plan::Invocation;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::Range;
use std::path::Path;

/// What clang says where it has taken the `<` of a dependent template for a comparison.
const LACKS_TEMPLATE: [&str; 4] = [
    "missing 'template' keyword",
    "use 'template' keyword",
    "reference to overloaded function could not be resolved",
    "reference to non-static member function must be called",
];
const LACKS_SPACES: &str = "cannot overload __host__ __device__ function";
const LONE_PERCENT: &str = "invalid % escape in inline assembly string";
const SHARED_CONSTRUCTOR: &str = "initialization is not supported for __shared__ variables";
/// With `#pragma nv_diag_suppress`, says that a program knows that no constructor runs.
const NVCC_WARNING: &str = "static_var_with_dynamic_init";

#[derive(Debug, PartialEq)]
struct Edit {
    place: Range<usize>,
    text: String,
}

#[derive(Default)]
pub struct Repairs {
    /// The text that stands in for each file. Its lines keep their numbers.
    files: BTreeMap<String, String>,
    /// Global functions that a template names, and that nothing declares.
    absent: BTreeSet<String>,
    pub warnings: String,
}

impl Repairs {
    /// Returns whether `messages` have led to any new repair.
    pub fn learn(&mut self, messages: &str) -> bool {
        let faults = diagnostics::faults(messages);
        let known = self.absent.len();
        self.absent.extend(faults.iter().filter_map(absent_name));
        let mut is_new = self.absent.len() > known;
        for file in BTreeSet::from_iter(faults.iter().map(|fault| &fault.file)) {
            is_new |= self.repair(file, faults.iter().filter(|fault| fault.file == *file));
        }
        is_new
    }

    fn repair<'a>(&mut self, file: &str, faults: impl Iterator<Item = &'a Fault>) -> bool {
        let known = self.files.get(file).cloned();
        let Some(mut text) = known.or_else(|| fs::read_to_string(file).ok()) else {
            return false;
        };
        let places = faults.filter_map(|fault| Some((fault.offset_in(&text)?, fault)));
        let mut edits = BTreeMap::new();
        for (at, fault) in BTreeMap::from_iter(places) {
            let edit = self.edit_for(fault, &text, at);
            edits.extend(edit.map(|edit| (edit.place.start, edit)));
        }
        let is_changed = !edits.is_empty();
        let mut untouched = text.len();
        for edit in edits.into_values().rev() {
            if edit.place.end <= untouched {
                untouched = edit.place.start;
                text.replace_range(edit.place, &edit.text);
            }
        }
        if is_changed {
            self.files.insert(file.to_owned(), text);
        }
        is_changed
    }

    fn edit_for(&mut self, fault: &Fault, text: &str, at: usize) -> Option<Edit> {
        if LACKS_TEMPLATE
            .iter()
            .any(|start| fault.message.starts_with(start))
        {
            return template_keyword(text, at);
        }
        if fault.message.contains(LACKS_SPACES) {
            return both_spaces(text, at);
        }
        if fault.message == LONE_PERCENT {
            return doubled_percents(text, at);
        }
        let edit = unconstructed(text, at).filter(|_| fault.message == SHARED_CONSTRUCTOR)?;
        if !text.contains(NVCC_WARNING) {
            self.warnings += &fault.as_warning("a __shared__ variable's constructor is not run");
        }
        Some(edit)
    }

    /// Writes the copies into `folder`, and returns the flags that make clang read them.
    pub fn flags(&self, folder: &Path) -> Result<Vec<String>> {
        let mut flags = Vec::new();
        for (number, (file, text)) in self.files.iter().enumerate() {
            let copy = folder.join(number.to_string());
            fs::write(&copy, text)?;
            let pair = format!("{file};{}", copy.display());
            flags.extend(Invocation::of("-remap-file").arg(pair).for_front_end());
        }
        let absent = self.absent.iter().map(|name| format!("declare({name})"));
        flags.push(format!(
            "-D__HIPPARCOS_ABSENT__(declare)={}",
            absent.collect::<String>()
        ));
        Ok(flags)
    }
}

/// nvcc overlooks a `using ::name;` in a template that is never instantiated.
fn absent_name(fault: &Fault) -> Option<String> {
    let rest = fault.message.strip_prefix("no member named '")?;
    let (name, _) = rest.split_once("' in the global namespace")?;
    fault.text.contains("using ::").then(|| name.to_owned())
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// What follows the `<...>` with which `text` starts.
fn after_arguments(text: &str) -> Option<&str> {
    let mut depth = 0;
    for (at, letter) in text.char_indices() {
        match letter {
            '<' => depth += 1,
            '>' if depth == 1 => return Some(text[at + 1..].trim_start()),
            '>' => depth -= 1,
            ';' => break,
            _ => {}
        }
    }
    None
}

/// Puts `template` before the last name of `a<T>::b<N>` or `a.b<N>`, which `at` points into.
fn template_keyword(text: &str, at: usize) -> Option<Edit> {
    const JOINTS: [&str; 3] = ["::", ".", "->"];
    let mut name = &text[at..];
    loop {
        let rest = name.trim_start_matches(is_in_name).trim_start();
        let is_template = rest.starts_with('<');
        let rest = if is_template {
            after_arguments(rest)?
        } else {
            rest
        };
        if let Some(next) = JOINTS.iter().find_map(|joint| rest.strip_prefix(joint)) {
            name = next.trim_start();
            continue;
        }
        let start = text.len() - name.len();
        let is_member = JOINTS
            .iter()
            .any(|joint| text[..start].trim_end().ends_with(joint));
        return (is_template && is_member).then(|| Edit {
            place: start..start,
            text: "template ".into(),
        });
    }
}

/// What precedes the `<...>` with which `text` ends, or all of it if it ends otherwise.
fn before_arguments(text: &str) -> Option<&str> {
    let mut depth = 0;
    for (at, letter) in text.char_indices().rev() {
        match letter {
            '>' => depth += 1,
            _ if depth == 0 => return Some(text),
            '<' if depth == 1 => return Some(text[..at].trim_end()),
            '<' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Gives the function whose name is `at` both execution spaces, as an earlier declaration did.
fn both_spaces(text: &str, at: usize) -> Option<Edit> {
    let mut before = &text[..at];
    while let Some(scope) = before.trim_end().strip_suffix("::") {
        before = before_arguments(scope.trim_end())?.trim_end_matches(is_in_name);
    }
    Some(Edit {
        place: before.len()..before.len(),
        text: " __attribute__((host, device)) ".into(),
    })
}

/// Writes `%%laneid` for `%laneid`, from the one at `at` to the end of the `asm`'s string.
fn doubled_percents(text: &str, at: usize) -> Option<Edit> {
    let start = text[..at]
        .trim_end_matches(is_in_name)
        .strip_suffix('%')?
        .len();
    let (mut new, mut in_string, mut end) = (String::new(), true, start);
    while let Some(letter) = text[end..].chars().next() {
        let length = match text.as_bytes()[end..] {
            [b':' | b')' | b';', ..] if !in_string => break,
            [b'%', b'%', ..] | [b'\\', b'"' | b'\\', ..] => 2,
            // One letter before a digit modifies an operand.
            [b'%', first, second, ..]
                if first.is_ascii_alphabetic() && !second.is_ascii_digit() =>
            {
                new.extend(in_string.then_some('%'));
                1
            }
            _ => letter.len_utf8(),
        };
        in_string ^= letter == '"';
        new += &text[end..end + length];
        end += length;
    }
    (new.len() > end - start).then_some(Edit {
        place: start..end,
        text: new,
    })
}

/// Makes the lone variable of a `__shared__` declaration, whose name is `at`, a reference to
/// memory that nothing constructs. The declaration itself becomes that of its type.
fn unconstructed(text: &str, at: usize) -> Option<Edit> {
    const SHARED: &str = "__shared__";
    let keyword = text[..at].rfind(SHARED)?;
    let start = (text[..keyword].trim_end().strip_suffix("static")).map_or(keyword, str::len);
    let ty = &text[keyword + SHARED.len()..at];
    let (declarator, _) = text[at..].split_once(';')?;
    let bounds = declarator.trim_start_matches(is_in_name);
    let name = declarator.strip_suffix(bounds)?;
    let outside_arguments = ty.split('<').next()?.to_owned() + ty.rsplit('>').next()?;
    let is_plain = bounds.trim().is_empty() || bounds.trim_end().ends_with(']');
    if ty.contains([';', '{', '}'])
        || outside_arguments.contains(',')
        || !is_plain
        || bounds.contains([',', '='])
    {
        return None;
    }
    let gap = text[start..keyword].trim_start_matches("static");
    let ty = ty.replacen(" static ", " ", 1);
    Some(Edit {
        place: start..at + declarator.len(),
        text: format!(
            "typedef {gap}{ty} __type_of_{name}{bounds}; \
             static __shared__ __hipparcos::__unconstructed<__type_of_{name}> __room_of_{name}; \
             static constexpr auto &{name} = __room_of_{name}.__object"
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `@` marks where the error points.
    fn repaired(repair: fn(&str, usize) -> Option<Edit>, marked: &str) -> Option<String> {
        let mut text = marked.replace('@', "");
        let edit = repair(&text, marked.find('@')?)?;
        text.replace_range(edit.place, &edit.text);
        Some(text)
    }

    #[test]
    fn the_keyword_goes_before_the_last_member_template() {
        let with = |text| repaired(template_keyword, text);
        assert_eq!(
            with("@a<b<T>>::c<N>(x);").unwrap(),
            "a<b<T>>::template c<N>(x);"
        );
        assert_eq!(with("p->@c <N>();").unwrap(), "p->template c <N>();");
        for text in [
            "@c<N>(x);",
            "@a.b(x);",
            "@a.b < c; d > e;",
            "@MACRO(a.b<N>())",
        ] {
            assert_eq!(with(text), None, "{text}");
        }
    }

    #[test]
    fn the_spaces_go_before_the_whole_name() {
        let with = |text| repaired(both_spaces, text).unwrap();
        let spaces = " __attribute__((host, device)) ";
        assert_eq!(with("A<T> @f(int)"), format!("A<T> {spaces}f(int)"));
        assert_eq!(
            with("int *n::A<B<T>>::@f()"),
            format!("int *{spaces}n::A<B<T>>::f()")
        );
    }

    #[test]
    fn a_register_gets_its_second_percent_sign() {
        let text = r#"asm("a %0, %t@id.x;" "b %%p, %n1, %p;" : "=r"(x %y)); z %w;"#;
        let wanted = r#"asm("a %0, %%tid.x;" "b %%p, %n1, %%p;" : "=r"(x %y)); z %w;"#;
        assert_eq!(repaired(doubled_percents, text).unwrap(), wanted);
    }

    #[test]
    fn only_a_lone_shared_variable_without_a_value_is_left_unconstructed() {
        let with = |text| repaired(unconstructed, text);
        let text = with("static\n__shared__ B<1, 2> @b[3];").unwrap();
        assert!(
            text.starts_with("typedef \n B<1, 2>  __type_of_b[3];"),
            "{text}"
        );
        for text in [
            "__shared__ B @b = 1;",
            "__shared__ B @b(1);",
            "__shared__ B @b{1};",
            "__shared__ B @b[1], c[1];",
            "__shared__ B *a, @b;",
            "__shared__ int a; SHARED B @b;",
        ] {
            assert_eq!(with(text), None, "{text}");
        }
    }
}
