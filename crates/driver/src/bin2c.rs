//! `bin2c`, which writes a file's bytes as a C array.

use anyhow::{Context, Result, bail};
use std::io::{BufWriter, Write, stdout};

const HELP: &str = "\
Writes the bytes of files to standard output, as a C array.

Usage: bin2c [OPTION]... FILE...

  -n, --name NAME     the array's name; the default is imageBytes
  -t, --type TYPE     char, short, int or longlong
  -p, --padd LIST     bytes to add at the end, with commas between
  -c, --const         make the array const
  -st, --static       make the array static
  -stdint, --stdint   use the types of stdint.h

Example: bin2c --const --name kernels kernels.cubin > kernels.h";

const TYPES: [(&str, &str, usize); 4] = [
    ("char", "unsigned char", 1),
    ("short", "unsigned short", 2),
    ("int", "unsigned int", 4),
    ("longlong", "unsigned long long", 8),
];
const BYTES_IN_LINE: usize = 16;

#[derive(Default)]
struct Array {
    name: Option<String>,
    /// A place in [`TYPES`].
    element: usize,
    qualifiers: String,
    has_exact_type: bool,
    files: Vec<String>,
    padding: Vec<u8>,
}

pub fn run(arguments: &[String]) -> Result<()> {
    let mut output = BufWriter::new(stdout().lock());
    match arguments.iter().any(|it| it == "-h" || it == "--help") {
        true => writeln!(output, "{HELP}")?,
        false => parse(arguments)?.write(&mut output)?,
    }
    Ok(output.flush()?)
}

fn parse(arguments: &[String]) -> Result<Array> {
    let (mut array, mut words) = (Array::default(), arguments.iter());
    while let Some(word) = words.next() {
        if !word.starts_with('-') {
            array.files.push(word.clone());
            continue;
        }
        let (name, joined) = word
            .split_once('=')
            .map_or((&word[..], None), |it| (it.0, Some(it.1)));
        let mut value = || {
            let value = joined.or_else(|| words.next().map(String::as_str));
            value.with_context(|| format!("{name} lacks its value"))
        };
        match name.trim_start_matches('-') {
            "n" | "name" => array.name = Some(value()?.into()),
            "t" | "type" => {
                let wanted = value()?;
                let found = TYPES.iter().position(|row| row.0 == wanted);
                array.element = found.with_context(|| format!("{wanted} is not a type"))?;
            }
            "p" | "padd" => array.padding = value()?.split(',').map(byte).collect::<Result<_>>()?,
            "c" | "const" => array.qualifiers.push_str("const "),
            "st" | "static" => array.qualifiers.insert_str(0, "static "),
            "stdint" => array.has_exact_type = true,
            _ => bail!("unknown option {word}"),
        }
    }
    anyhow::ensure!(!array.files.is_empty(), "no input files");
    Ok(array)
}

fn byte(text: &str) -> Result<u8> {
    let number = match text.strip_prefix("0x") {
        Some(digits) => u8::from_str_radix(digits, 16),
        None => text.parse(),
    };
    number.with_context(|| format!("{text} is not a byte"))
}

impl Array {
    fn write(&self, output: &mut impl Write) -> Result<()> {
        let mut bytes = Vec::new();
        for file in &self.files {
            bytes.extend(std::fs::read(file).with_context(|| format!("cannot read {file}"))?);
        }
        bytes.extend(&self.padding);
        let (_, plain, size) = TYPES[self.element];
        let exact = format!("uint{}_t", 8 * size);
        let element = if self.has_exact_type { &exact } else { plain };
        if self.has_exact_type {
            writeln!(output, "#include <stdint.h>")?;
        }
        let name = self.name.as_deref().unwrap_or("imageBytes");
        writeln!(output, "#ifdef __cplusplus\nextern \"C\" {{\n#endif\n")?;
        writeln!(output, "{}{element} {name}[] = {{", self.qualifiers)?;
        for line in bytes.chunks(BYTES_IN_LINE) {
            for number in line.chunks(size) {
                let value = (number.iter().rev()).fold(0, |high, low| high << 8 | u64::from(*low));
                write!(output, "{value:#0width$x},", width = 2 + 2 * size)?;
            }
            writeln!(output)?;
        }
        Ok(writeln!(output, "}};\n\n#ifdef __cplusplus\n}}\n#endif")?)
    }
}
