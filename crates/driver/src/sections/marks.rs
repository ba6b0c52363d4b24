//! Spells the sections of `target update` so that clang describes them in full.
//!
//! `a[lower : length : step]` becomes `a[MARK(lower, step * sizeof a[0]) : length : 2]`. The literal
//! step makes clang write a description, and the mark tells `compiler sections` the true stride.

use hipparcos_container::openmp::STRIDE_MARK;
use std::ops::Range;

/// Which items to mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marked {
    WithSteps,
    /// Also those with several sections, which may name only a part of each row.
    WithStepsOrRows,
}

/// `source` is preprocessed, so a pragma is one line with no macros. `None` if nothing changes.
pub fn mark(source: &[u8], wanted: Marked, is_cpp: bool) -> Option<Vec<u8>> {
    let (marker, mut result, mut has_changed) = (Marker { wanted, is_cpp }, Vec::new(), false);
    // The first line names the source file, and the next sets the line's number anew.
    let mut done = source.iter().position(|byte| *byte == b'\n')? + 1;
    let name = STRIDE_MARK;
    result.extend(&source[..done]);
    result.extend(
        format!("__attribute__((nothrow)) long {name}(long, long) __asm__(\"{name}\");\n").bytes(),
    );
    for clauses in (0..source.len()).filter_map(|start| clauses_of_update(source, start)) {
        if let Ok(text) = str::from_utf8(&source[clauses.clone()])
            && clauses.start >= done
        {
            let marked = marker.directive(text);
            has_changed |= marked != text;
            result.extend([&source[done..clauses.start], marked.as_bytes()].concat());
            done = clauses.end;
        }
    }
    result.extend(&source[done..]);
    has_changed.then_some(result)
}

/// Where the clauses lie, if a `target update` starts here: in a pragma, which may be a
/// metadirective, or in an attribute.
fn clauses_of_update(source: &[u8], start: usize) -> Option<Range<usize>> {
    let (before, rest) = source.split_at(start);
    let rest = rest
        .strip_prefix(b"target")?
        .trim_ascii_start()
        .strip_prefix(b"update")?;
    let line = before
        .rsplit(|byte| *byte == b'\n')
        .next()?
        .trim_ascii_start();
    let is_pragma = line.starts_with(b"#pragma omp ");
    let opener = before.trim_ascii_end().strip_suffix(b"(");
    let is_attribute = opener.is_some_and(|it| it.trim_ascii_end().ends_with(b"directive"));
    let mut depth = 0;
    let is_end = |byte: &u8| {
        depth += i32::from(*byte == b'(') - i32::from(*byte == b')');
        depth < 0 || is_pragma && *byte == b'\n'
    };
    let first = source.len() - rest.len();
    (is_pragma || is_attribute)
        .then(|| first..first + rest.iter().position(is_end).unwrap_or(rest.len()))
}

struct Marker {
    wanted: Marked,
    is_cpp: bool,
}

impl Marker {
    fn directive(&self, line: &str) -> String {
        let mut result = String::new();
        for (before, inside) in groups(line, '(') {
            let clause = before.trim_end().rsplit([' ', '\t', '\n', ',']).next();
            result += before;
            match (clause, inside) {
                (Some("to" | "from"), Some(list)) => result += &format!("({})", self.list(list)),
                (_, Some(other)) => result += &format!("({other})"),
                (_, None) => {}
            }
        }
        result
    }

    /// Modifiers end with a colon.
    fn list(&self, text: &str) -> String {
        let mut parts: Vec<_> = self
            .split(text, ':')
            .into_iter()
            .map(String::from)
            .collect();
        let items = parts.pop().unwrap_or_default();
        let items = self
            .split(&items, ',')
            .into_iter()
            .map(|item| self.item(item));
        parts.push(items.collect::<Vec<_>>().join(","));
        parts.join(":")
    }

    fn item(&self, text: &str) -> String {
        if let [(before, Some(inside)), (after, None)] = groups(text, '(')[..]
            && [before, after]
                .iter()
                .all(|outside| outside.trim().is_empty())
        {
            return format!("{before}({}){after}", self.item(inside));
        }
        // `element` names the first element of what has been read so far.
        let (mut result, mut element) = (String::new(), String::new());
        let (mut sections, mut has_step) = (0, false);
        for (before, inside) in groups(text, '[') {
            result += before;
            element += before;
            let Some(inside) = inside else { break };
            match &self.split(inside, ':')[..] {
                [lower, length, step @ ..] => {
                    let step = step.first().copied().unwrap_or_default();
                    sections += 1;
                    has_step |= !step.trim().is_empty();
                    result += &marked_section(&element, lower, length, step);
                }
                _ => result += &format!("[{inside}]"),
            }
            element += "[0]";
        }
        match has_step || sections > 1 && self.wanted == Marked::WithStepsOrRows {
            true => result,
            false => text.to_owned(),
        }
    }

    /// Splits outside all brackets, but not at the colons of `?:` and of `::`.
    fn split<'a>(&self, text: &'a str, separator: char) -> Vec<&'a str> {
        let (mut parts, mut start, mut questions) = (Vec::new(), 0, 0);
        for (place, letter) in outside_brackets(text) {
            let is_doubled = text[..place].ends_with(':') || text[place..].starts_with("::");
            match letter {
                '?' => questions += 1,
                ':' if self.is_cpp && is_doubled => {}
                ':' if questions > 0 => questions -= 1,
                _ if letter == separator => {
                    parts.push(&text[start..place]);
                    start = place + 1;
                }
                _ => {}
            }
        }
        parts.push(&text[start..]);
        parts
    }
}

fn marked_section(array: &str, lower: &str, length: &str, step: &str) -> String {
    let or = |text: &str, default: &str| match text.trim() {
        "" => default.to_owned(),
        text => format!("(long)({text})"),
    };
    let (lower, step, unit) = (or(lower, "0"), or(step, "1"), format!("sizeof({array}[0])"));
    let rest = format!("((long)(sizeof({array}) / {unit}) - {lower} + {step} - 1) / {step}");
    format!(
        "[{STRIDE_MARK}({lower}, {step} * {unit}) : {} : 2]",
        or(length, &rest)
    )
}

/// The letters that no bracket encloses, with the outermost brackets themselves.
fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0;
    text.char_indices().filter(move |(_, letter)| {
        let before = depth;
        depth += i32::from("([{".contains(*letter)) - i32::from(")]}".contains(*letter));
        before.min(depth) == 0
    })
}

/// What lies before and inside each outermost pair of these brackets, and last the rest.
fn groups(text: &str, opening: char) -> Vec<(&str, Option<&str>)> {
    let (mut groups, mut start, mut letters) = (Vec::new(), 0, outside_brackets(text));
    while let Some((open, _)) = letters.find(|(_, letter)| *letter == opening) {
        let Some((close, _)) = letters.next() else {
            break;
        };
        groups.push((&text[start..open], Some(&text[open + 1..close])));
        start = close + 1;
    }
    groups.push((&text[start..], None));
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(clauses: &str, wanted: Marked) -> Option<String> {
        let source = format!("# 1 \"a.c\"\n#pragma omp target update {clauses}\n");
        let text = String::from_utf8(mark(source.as_bytes(), wanted, true)?).unwrap();
        let clauses = text.split_once("update ").unwrap().1.trim_end();
        Some(clauses.replace(STRIDE_MARK, "M").replace("(long)", ""))
    }

    #[test]
    fn only_sections_that_clang_may_misread_are_marked() {
        let plain = "to(a[0:n], b[i][x ? y::z : 1 : n]) depend(in : c[0:n][0:n:2])";
        assert_eq!(marked(plain, Marked::WithStepsOrRows), None);
        assert_eq!(marked("from(a[0:n][0:m])", Marked::WithSteps), None);
        assert!(marked("from(a[0:n][0:m])", Marked::WithStepsOrRows).is_some());
    }

    #[test]
    fn a_mark_has_the_lower_bound_and_the_stride() {
        assert_eq!(
            marked(
                "to(present: x, s.a[i][l[0]:f(1, 2):k]) nowait",
                Marked::WithSteps
            )
            .unwrap(),
            "to(present: x, s.a[i][M((l[0]), (k) * sizeof( s.a[0][0])) : (f(1, 2)) : 2]) nowait"
        );
    }

    #[test]
    fn an_item_in_parentheses_is_marked() {
        let text = marked("to(((a[0:n:k])))", Marked::WithSteps).unwrap();
        assert_eq!(text, "to(((a[M((0), (k) * sizeof(a[0])) : (n) : 2])))");
    }

    #[test]
    fn attributes_and_metadirectives_are_marked() {
        let count = |text: &str| {
            let marked = mark(format!("# 1\n{text}\n").as_bytes(), Marked::WithSteps, true)?;
            Some(String::from_utf8(marked).unwrap().matches(" : 2]").count())
        };
        assert_eq!(
            count("[[omp::directive(target update\nfrom(a[0:n:k]))]]; f(b[0:1:k]);"),
            Some(1)
        );
        let either = "when(x : target update to(a[0:n:k])) otherwise(target update to(b[0:n:k]))";
        assert_eq!(
            count(&format!("#pragma omp metadirective {either}")),
            Some(2)
        );
        assert_eq!(count("puts(\"target update to(a[0:n:k])\");"), None);
    }

    #[test]
    fn unbalanced_brackets_are_left_to_clang() {
        for clauses in ["to(a[0:n:2", "to)(", "to(a[é:"] {
            assert_eq!(marked(clauses, Marked::WithStepsOrRows), None);
        }
    }
}
