//! Parses one library's `.api` files.

use crate::spelling::{Element, Spelling, typed_names};
use hipparcos_api_generator::root;
use hipparcos_api_generator::syntax::{Parameter, Type, entries_of, expand};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Table {
    pub definitions: Vec<Definition>,
    pub entries: Vec<Entry>,
    /// The files and folders that were read.
    pub sources: Vec<PathBuf>,
    lists: HashMap<String, String>,
    current: Vec<Spelling>,
    title: String,
    is_importing: bool,
}

/// A type in one spelling.
pub struct Definition {
    pub name: String,
    pub spelling: Spelling,
    pub c: String,
    pub meaning: Meaning,
    /// Another library's headers declare it.
    pub is_imported: bool,
}

pub enum Meaning {
    /// Declared elsewhere. The Rust type is a primitive, or has `decode`.
    Alias {
        rust: String,
    },
    /// A handle of this Rust type, which C knows as another name for `underlying`.
    Object {
        rust: String,
        underlying: String,
    },
    Enumeration(Vec<Member>),
    /// No type, but C text for the header.
    Text,
}

pub struct Member {
    pub name: String,
    pub value: i64,
    /// The variants of the Rust enumeration that it stands for.
    pub variants: Vec<String>,
}

#[derive(Clone)]
pub struct Entry {
    pub title: String,
    pub patterns: Vec<String>,
    pub spellings: Vec<Spelling>,
    pub parameters: Vec<Parameter>,
    /// `None` for a status.
    pub returns: Option<Type>,
    /// `None` for a call that is not built.
    pub body: Option<String>,
    pub is_declared: bool,
    has_v2: bool,
    has_wide_form: bool,
}

/// One function of an entry.
pub struct Call<'a> {
    pub entry: &'a Entry,
    pub spelling: &'a Spelling,
    pub name: String,
    /// Differs from the name where that has `_v2`.
    pub symbol: String,
    pub element: Option<Element>,
    pub is_wide: bool,
}

impl Definition {
    /// The C name, without an enumeration's tag.
    pub fn c_name(&self) -> &str {
        self.c.split_once('/').map_or(&self.c, |(_, name)| name)
    }
}

impl Entry {
    pub fn calls(&self) -> Vec<Call<'_>> {
        let names: Vec<_> = (self.patterns.iter().flat_map(|it| typed_names(it))).collect();
        let widths = &["", "_64"][..1 + usize::from(self.has_wide_form)];
        let mut calls = Vec::new();
        for spelling in &self.spellings {
            let has_v2 = self.has_v2 && spelling.dialect() == "Cuda";
            let version = if has_v2 { "_v2" } else { "" };
            for (name, element) in &names {
                let name = spelling.call(name);
                calls.extend(widths.iter().map(|width| Call {
                    entry: self,
                    spelling,
                    name: format!("{name}{width}"),
                    symbol: format!("{name}{version}{width}"),
                    element: *element,
                    is_wide: !width.is_empty(),
                }));
            }
        }
        calls
    }
}

impl Call<'_> {
    /// The name of a type, once the call's own element type and width are put in.
    pub fn base<'a>(&self, kind: &'a Type) -> &'a str {
        let element = || self.element.expect("only a typed call has `T` and `R`");
        match kind.base.trim_end_matches('?') {
            "T" => element().name(),
            "R" => element().real().name(),
            "Index" if self.is_wide => "int64_t",
            "Index" => "int",
            other => other,
        }
    }
}

impl Table {
    pub fn read(library: &str) -> Self {
        let folder = root().join(format!("libraries/{library}/table"));
        let files = fs::read_dir(&folder).expect("the table's folder exists");
        let mut paths: Vec<_> = files.flatten().map(|file| file.path()).collect();
        paths.sort_by_key(|path| (!path.ends_with("types.api"), path.clone()));
        let mut table = Self::default();
        table.sources.push(folder);
        paths.iter().for_each(|path| table.add_file(path));
        table
    }

    pub fn calls(&self) -> impl Iterator<Item = Call<'_>> {
        self.entries.iter().flat_map(Entry::calls)
    }

    pub fn spellings(&self) -> Vec<Spelling> {
        let mut all = Vec::new();
        for spelling in self.entries.iter().flat_map(|entry| &entry.spellings) {
            all.extend((!all.contains(spelling)).then(|| spelling.clone()));
        }
        all
    }

    /// The last definition of `name` in a dialect.
    pub fn definition(&self, name: &str, dialect: &str) -> Option<&Definition> {
        let mut all = self.definitions.iter();
        all.rfind(|it| it.name == name && it.spelling.dialect() == dialect)
    }

    /// The C type, ready for a name to follow.
    pub fn c_type(&self, kind: &Type, call: &Call) -> String {
        let name = call.base(kind);
        let definition = self.definition(name, call.spelling.dialect());
        let base =
            definition.map_or_else(|| call.spelling.apply(name), |it| it.c_name().to_owned());
        let qualifier = if kind.is_const { "const " } else { "" };
        format!("{qualifier}{base} {}", kind.pointers)
    }

    fn add_file(&mut self, path: &Path) {
        self.sources.push(path.to_owned());
        for entry in entries_of(&fs::read_to_string(path).expect("the table is readable")) {
            let added = self.add(&entry);
            assert!(added.is_some(), "{}: cannot read `{entry}`", path.display());
        }
    }

    fn add(&mut self, entry: &str) -> Option<()> {
        let (keyword, rest) = entry.split_once(' ')?;
        match keyword {
            "title" => self.title = rest.to_owned(),
            "for" => self.current = expand(rest).into_iter().map(Spelling).collect(),
            "import" => {
                self.is_importing = true;
                self.add_file(&root().join(format!("libraries/{rest}/table/types.api")));
                self.is_importing = false;
            }
            "list" => {
                let (name, parameters) = rest.split_once(" = ")?;
                let parameters = self.with_lists(parameters).join(",");
                self.lists.insert(format!("...{name}"), parameters);
            }
            "declare" | "type" | "object" | "enum" => {
                for spelling in self.current.clone() {
                    let (name, c, meaning) = define(keyword, &spelling.apply(rest))?;
                    self.definitions.push(Definition {
                        name,
                        spelling,
                        c,
                        meaning,
                        is_imported: self.is_importing,
                    });
                }
            }
            _ => self.add_calls(entry)?,
        }
        Some(())
    }

    fn add_calls(&mut self, entry: &str) -> Option<()> {
        let (head, body) = entry.split_once(" => ")?;
        let (words, rest) = head.split_once('(')?;
        let (parameters, returns) = rest.rsplit_once(')')?;
        let (marks, patterns): (Vec<_>, _) = (expand(words).into_iter())
            .partition(|word| ["v2", "wide", "undeclared", "batched"].contains(&word.as_str()));
        let has = |mark| marks.iter().any(|it| it == mark);
        let parameters = self.with_lists(parameters);
        let entry = Entry {
            title: self.title.clone(),
            patterns,
            spellings: self.current.clone(),
            parameters: parameters.iter().map(|it| Parameter::parse(it)).collect(),
            returns: returns.trim().strip_prefix("->").map(Type::parse),
            body: (body != "unsupported").then(|| body.to_owned()),
            is_declared: !has("undeclared"),
            has_v2: has("v2"),
            has_wide_form: has("wide"),
        };
        let batches = has("batched").then(|| crate::batches::forms(&entry));
        self.entries.push(entry);
        self.entries.extend(batches.into_iter().flatten());
        Some(())
    }

    /// The parameters, with each `...name` replaced by that list's.
    fn with_lists(&self, parameters: &str) -> Vec<String> {
        let given = parameters.split(',').map(str::trim);
        let replaced = given.map(|it| self.lists.get(it).map_or(it, String::as_str));
        let all = replaced.flat_map(|it| it.split(','));
        all.filter(|it| !it.is_empty()).map(str::to_owned).collect()
    }
}

/// A definition's name, its C spelling and its meaning.
fn define(keyword: &str, text: &str) -> Option<(String, String, Meaning)> {
    if keyword == "declare" {
        return Some((String::new(), text.to_owned(), Meaning::Text));
    }
    let (head, rest) = text.split_once(": ")?;
    let (name, rust) = head.split_once(" = ").unwrap_or((head, head));
    let rust = rust.to_owned();
    let (c, meaning) = match keyword {
        "type" => (rest, Meaning::Alias { rust }),
        "object" => {
            let (c, underlying) = rest.split_once(" is ")?;
            let underlying = underlying.to_owned();
            (c, Meaning::Object { rust, underlying })
        }
        _ => {
            let mut words = rest.split_whitespace();
            let (c, prefix) = (words.next()?, words.next()?);
            (c, Meaning::Enumeration(members(prefix, words)?))
        }
    };
    Some((name.to_owned(), c.to_owned(), meaning))
}

/// Each word is `NAME=VALUE:Variant,Variant`, where a missing value is one more than the last.
fn members<'a>(prefix: &str, words: impl Iterator<Item = &'a str>) -> Option<Vec<Member>> {
    let mut members: Vec<Member> = Vec::new();
    for word in words {
        let (head, variants) = word.split_once(':').unwrap_or((word, ""));
        let (name, value) = match head.split_once('=') {
            Some((name, value)) => (name, value.parse().ok()?),
            None => (head, members.last().map_or(0, |last| last.value + 1)),
        };
        members.push(Member {
            name: format!("{prefix}{name}"),
            value,
            variants: variants.split_terminator(',').map(str::to_owned).collect(),
        });
    }
    Some(members)
}
