//! The syntax that the API's table shares with those of the libraries.

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
    pub default: Option<String>,
}

/// Such as `const char *const *`.
#[derive(Clone)]
pub struct Type {
    pub is_const: bool,
    pub base: String,
    pub pointers: String,
}

impl Parameter {
    pub fn is_stream(&self) -> bool {
        self.kind.base == "Stream" && self.kind.pointers.is_empty()
    }

    pub fn parse(text: &str) -> Self {
        let (declaration, default) = match text.split_once('=') {
            Some((declaration, default)) => (declaration, Some(default.trim().to_owned())),
            None => (text, None),
        };
        let declaration = declaration.trim();
        let end = declaration.rfind([' ', '*']);
        let (kind, name) = declaration.split_at(end.expect("a parameter has a name") + 1);
        Self {
            name: name.to_owned(),
            kind: Type::parse(kind),
            default,
        }
    }
}

impl Type {
    pub fn parse(text: &str) -> Self {
        let text = text.trim();
        let plain = text.strip_prefix("const ");
        let rest = plain.unwrap_or(text);
        let (base, pointers) = rest.split_at(rest.find('*').unwrap_or(rest.len()));
        Self {
            is_const: plain.is_some(),
            base: base.trim().to_owned(),
            pointers: pointers.to_owned(),
        }
    }
}

/// The entries of a file, with continued lines joined.
pub fn entries_of(text: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for line in text.lines() {
        match entries.last_mut() {
            _ if line.is_empty() || line.starts_with('#') => {}
            Some(last) if line.starts_with(' ') => *last += &format!(" {}", line.trim()),
            _ => entries.push(line.to_owned()),
        }
    }
    entries
}

/// Turns `{hip,cuda}Free cuMemFree` into three names.
pub fn expand(names: &str) -> Vec<String> {
    let mut all = Vec::new();
    for name in names.split_whitespace() {
        match name.split(['{', '}']).collect::<Vec<_>>()[..] {
            [before, choices, after] => {
                all.extend(
                    choices
                        .split(',')
                        .map(|one| format!("{before}{one}{after}")),
                );
            }
            _ => all.push(name.to_owned()),
        }
    }
    all
}
