//! Parses the `.api` files. Their README gives the syntax.

use crate::dialect::Dialect;
use crate::syntax::{Parameter, Type, entries_of, expand};
use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::Path;

#[derive(Default)]
pub struct Table {
    pub(crate) areas: Vec<Area>,
    pub(crate) overloads: String,
    /// The symbols of CUDA 12.8 and HIP 6.4, with the version that brought each of the driver's.
    pub(crate) base: BTreeMap<String, Option<u32>>,
    types: HashMap<(String, Dialect), Spelling>,
}

pub struct Area {
    pub title: String,
    pub calls: Vec<Call>,
}

struct Spelling {
    c: String,
    rust: String,
}

/// One spelling of one entry.
pub struct Call {
    pub name: String,
    pub symbol: String,
    pub dialect: Dialect,
    pub parameters: Vec<Parameter>,
    /// `None` for an error code.
    pub returns: Option<Type>,
    /// `None` for a call that is not built.
    pub body: Option<String>,
    pub releases: bool,
    /// An older form, or one that the headers define inline, is only exported.
    pub is_declared: bool,
}

impl Call {
    /// The name by which a program asks the driver for any version of this call.
    pub fn family(&self) -> &str {
        match self.name.rsplit_once("_v") {
            Some((family, _)) if self.dialect == Dialect::Driver => family,
            _ => &self.name,
        }
    }

    /// The symbol of the form whose null stream is the calling thread's own, if there is one.
    pub fn per_thread_symbol(&self) -> Option<String> {
        let body = self.body.as_ref()?;
        let has_stream =
            body.contains("default_stream") || self.parameters.iter().any(Parameter::is_stream);
        let older = if self.is_declared { "" } else { "_v1" };
        has_stream.then(|| format!("{}{older}{}", self.name, self.dialect.per_thread_suffix()))
    }
}

impl Table {
    pub fn read(root: &Path) -> Self {
        let folder = root.join("crates/api/table");
        let read = |path: &Path| fs::read_to_string(path).expect("the table is readable");
        let entries = fs::read_dir(&folder).expect("the table's folder exists");
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "api"));
        paths.sort();
        let mut table = Self {
            overloads: read(&folder.join("overloads.h.in")),
            base: read(&folder.join("base.txt"))
                .lines()
                .filter_map(base_entry)
                .collect(),
            ..Self::default()
        };
        for path in paths {
            for entry in entries_of(&read(&path)) {
                let added = table.add(&entry);
                assert!(added.is_some(), "{}: cannot read `{entry}`", path.display());
            }
        }
        table
    }

    pub(crate) fn calls(&self) -> impl Iterator<Item = &Call> {
        self.areas.iter().flat_map(|area| &area.calls)
    }

    fn add(&mut self, entry: &str) -> Option<()> {
        if let Some(title) = entry.strip_prefix("title ") {
            let (title, calls) = (title.to_owned(), Vec::new());
            self.areas.push(Area { title, calls });
            Some(())
        } else if let Some(definition) = entry.strip_prefix("type ") {
            self.add_type(definition)
        } else {
            self.add_calls(entry)
        }
    }

    fn add_type(&mut self, definition: &str) -> Option<()> {
        let (name, rest) = definition.split_once(" = ")?;
        let (rust, spellings) = rest.split_once(": ")?;
        for c in expand(spellings) {
            let (key, rust) = ((name.to_owned(), Dialect::of(&c)), rust.to_owned());
            self.types.insert(key, Spelling { c, rust });
        }
        Some(())
    }

    fn add_calls(&mut self, entry: &str) -> Option<()> {
        let (head, body) = entry.split_once(" => ")?;
        let undeclared = head.strip_prefix("undeclared ");
        let head = undeclared.unwrap_or(head);
        let released = head.strip_prefix("release ");
        let (names, rest) = released.unwrap_or(head).split_once('(')?;
        let (parameters, returns) = rest.rsplit_once(')')?;
        for name in expand(names) {
            let parameters = parameters.split(',').filter(|text| !text.trim().is_empty());
            self.areas.last_mut()?.calls.push(Call {
                name: name.split('@').next()?.to_owned(),
                symbol: name.replace('@', ""),
                dialect: Dialect::of(&name),
                parameters: parameters.map(Parameter::parse).collect(),
                returns: returns.trim().strip_prefix("->").map(Type::parse),
                body: (body != "unsupported").then(|| body.to_owned()),
                releases: released.is_some(),
                is_declared: undeclared.is_none(),
            });
        }
        Some(())
    }

    fn spelling(&self, kind: &Type, dialect: Dialect) -> Option<&Spelling> {
        self.types.get(&(kind.base.clone(), dialect))
    }

    /// The C type, ready for a name to follow.
    pub(crate) fn c_type(&self, kind: &Type, dialect: Dialect) -> String {
        let base = match (kind.base.as_str(), self.spelling(kind, dialect)) {
            (_, Some(spelling)) => spelling.c.clone() + " ",
            ("DevicePointer", _) if dialect == Dialect::Driver => "CUdeviceptr ".to_owned(),
            ("Uint64", _) if dialect == Dialect::Driver => "cuuint64_t ".to_owned(),
            ("Uint64", _) => "unsigned long long ".to_owned(),
            ("DevicePointer" | "Untyped", _) => "void *".to_owned(),
            (other, _) => other.replace('@', dialect.prefix()) + " ",
        };
        let qualifier = if kind.is_const { "const " } else { "" };
        format!("{qualifier}{base}{}", kind.pointers)
    }

    pub(crate) fn rust_type(&self, kind: &Type, dialect: Dialect) -> String {
        let mut levels: Vec<_> = kind.pointers.split('*').collect();
        levels.pop();
        let mut constant: Vec<_> = levels.iter().map(|level| level.contains("const")).collect();
        if let Some(innermost) = constant.first_mut() {
            *innermost = kind.is_const;
        }
        let base = match (kind.base.as_str(), self.spelling(kind, dialect)) {
            (_, Some(spelling)) => &spelling.rust,
            ("void", _) if constant.is_empty() => "()",
            ("void", _) => {
                constant.remove(0);
                "Address"
            }
            (other, _) => built_in(other),
        };
        constant.iter().fold(base.to_owned(), |inner, constant| {
            format!("{}<{inner}>", if *constant { "In" } else { "Out" })
        })
    }
}

fn built_in(name: &str) -> &'static str {
    match name {
        "char" | "unsigned char" => "u8",
        "unsigned short" => "u16",
        "int" => "i32",
        "unsigned" => "u32",
        "long" | "long long" => "i64",
        "unsigned long" | "unsigned long long" | "Uint64" => "u64",
        "size_t" => "usize",
        "float" => "f32",
        "double" => "f64",
        "dim3" => "Dim3",
        "DevicePointer" => "Address",
        "Untyped" => "Untyped",
        other => panic!("`{other}` needs a `type` line that covers each dialect that uses it"),
    }
}

fn base_entry(line: &str) -> Option<(String, Option<u32>)> {
    let mut words = line.split_whitespace();
    let symbol = words.next().filter(|word| !word.starts_with('#'))?;
    let since = words.next().map(|it| it.parse().expect("a version"));
    Some((symbol.to_owned(), since))
}
