//! The linker of hipRTC and of CUDA's driver API. An input's content tells its kind.

use super::explain;
use crate::prelude::*;
use hipparcos_runtime::handle::{Kind, Table};
use parking_lot::Mutex;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Instant;

pub struct Link(Mutex<State>);

#[derive(Default)]
struct State {
    inputs: Vec<(String, Vec<u8>)>,
    /// The program may hold pointers to these until it destroys the link.
    images: Vec<Vec<u8>>,
    /// The options, and the address of their values, which the program keeps alive as long.
    options: Vec<i32>,
    values: Address,
}

pub type LinkHandle = Handle<Link>;

static LINKS: Table<Link> = Table::new(Kind::Link, Code::InvalidHandle);

pub fn create(
    count: u32,
    options: Out<i32>,
    values: Out<Address>,
    link: Out<LinkHandle>,
) -> Result<()> {
    link.check()?;
    let options = options.input().to_vec(count as usize)?;
    values.input().to_vec(options.len())?;
    let state = State {
        options,
        values: values.address(),
        ..State::default()
    };
    link.write(LINKS.insert(Arc::new(Link(Mutex::new(state)))))
}

pub fn add_data(link: LinkHandle, data: Untyped, bytes: usize, name: In<u8>) -> Result<()> {
    let link = LINKS.get(link)?;
    require(bytes > 0, "the input is empty")?;
    let input = (
        name.text().unwrap_or("an input").to_owned(),
        data.bytes(bytes)?.to_vec(),
    );
    link.0.lock().inputs.push(input);
    Ok(())
}

pub fn add_file(link: LinkHandle, path: In<u8>) -> Result<()> {
    let link = LINKS.get(link)?;
    let path = Path::new(OsStr::from_bytes(path.c_text()?.to_bytes()));
    let name = path.display().to_string();
    let content =
        std::fs::read(path).map_err(|why| Code::FileNotFound.because(format!("{name}: {why}")))?;
    link.0.lock().inputs.push((name, content));
    Ok(())
}

pub fn complete(link: LinkHandle, image: Out<Address>, bytes: Out<usize>) -> Result<()> {
    let (link, start) = (LINKS.get(link)?, Instant::now());
    image.check()?;
    let mut state = link.0.lock();
    let outcome = hipparcos_rtc::link(&state.inputs);
    state.report(outcome.as_ref().err().map_or("", |error| &error.log), start)?;
    let linked = outcome.map_err(explain)?;
    bytes.offer(linked.len());
    image.write(Untyped::lend(&linked).address())?;
    state.images.push(linked);
    Ok(())
}

pub fn destroy(link: LinkHandle) -> Result<()> {
    LINKS.remove(link).map(drop)
}

impl State {
    /// Fills the outputs that the options asked for. hipRTC numbers those as CUDA does.
    fn report(&self, errors: &str, start: Instant) -> Result<()> {
        let cell = |option: i32| {
            let index = self.options.iter().position(|given| *given == option)?;
            Some(Untyped::at(self.values).offset(index * size_of::<Address>()))
        };
        if let Some(time) = cell(c::CU_JIT_WALL_TIME) {
            time.write(start.elapsed().as_secs_f32() * 1e3)?;
        }
        for (buffer, size, text) in [
            (
                c::CU_JIT_INFO_LOG_BUFFER,
                c::CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES,
                "",
            ),
            (
                c::CU_JIT_ERROR_LOG_BUFFER,
                c::CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
                errors,
            ),
        ] {
            let Some((buffer, size)) = cell(buffer).zip(cell(size)) else {
                continue;
            };
            let (buffer, capacity) = (buffer.read::<Out<u8>>()?, size.read::<u32>()? as usize);
            if capacity > 0 && !buffer.is_null() {
                buffer.write_text(text, capacity)?;
            }
        }
        Ok(())
    }
}
