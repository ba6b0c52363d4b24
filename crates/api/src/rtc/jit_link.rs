//! nvJitLink: the driver's linker under other names. An input's content tells its kind.

use super::{explain, texts};
use crate::kernels::module::read_file;
use crate::prelude::*;
use hipparcos_container::image;
use hipparcos_runtime::handle::{Kind, Table};
use hipparcos_system::locks::Mutex;

pub struct Link(Mutex<State>);

#[derive(Default)]
struct State {
    inputs: Vec<(String, Vec<u8>)>,
    errors: String,
    linked: Option<Vec<u8>>,
}

pub type LinkHandle = Handle<Link>;

static LINKS: Table<Link> = Table::new(Kind::JitLink, Code::InvalidHandle);

/// They tune a compiler that does not run here. Arithmetic is as each input was compiled.
const OPTIONS: &str = "-arch -maxrregcount -time -verbose -lto -ptx -O0 -O1 -O2 -O3 -g -lineinfo \
    -ftz -prec-div -prec-sqrt -fma -kernels-used -variables-used -optimize-unused-variables \
    -Xptxas -Xnvvm -split-compile -split-compile-extended -jump-table-density -no-cache";

/// The number of `nvJitLinkResult`.
pub fn status(outcome: Result<()>) -> i32 {
    match outcome.map_err(|error| error.code) {
        Ok(()) => 0,
        Err(Code::InvalidOption) => 1,
        Err(Code::NotFound) => 2,
        Err(Code::InvalidValue | Code::InvalidHandle | Code::FileNotFound) => 3,
        Err(Code::InvalidPtx) => 4,
        Err(_) => 6,
    }
}

pub fn version(major: Out<u32>, minor: Out<u32>) -> Result<()> {
    major.write(hipparcos_rtc::CUDA_VERSION[0])?;
    minor.write(hipparcos_rtc::CUDA_VERSION[1])
}

/// A link whose options are wrong is still made, so that its log can say why.
pub fn create(link: Out<LinkHandle>, count: u32, options: In<In<u8>>) -> Result<()> {
    link.check()?;
    let outcome = check_options(&texts(options, count as i32)?);
    let errors = outcome
        .as_ref()
        .err()
        .map_or(String::new(), Error::to_string);
    let state = State {
        errors,
        ..State::default()
    };
    link.write(LINKS.insert(Arc::new(Link(Mutex::new(state)))))
        .and(outcome)
}

fn check_options(options: &[String]) -> Result<()> {
    let mut names = options.iter().filter_map(|it| it.split('=').next());
    let is_known = |name: &&str| OPTIONS.split_whitespace().any(|known| known == *name);
    if let Some(unknown) = names.clone().find(|name| !is_known(name)) {
        return Err(
            Code::InvalidOption.because(format!("error: the option '{unknown}' is not known\n"))
        );
    }
    ensure(
        names.any(|it| it == "-arch"),
        Code::NotFound,
        "error: -arch is missing\n",
    )
}

pub fn destroy(link: Out<LinkHandle>) -> Result<()> {
    LINKS.remove(link.input().read()?)?;
    link.write(Handle::NULL)
}

fn add(link: LinkHandle, name: String, content: Vec<u8>) -> Result<()> {
    require(!content.is_empty(), "the input is empty")?;
    LINKS.get(link)?.0.lock().inputs.push((name, content));
    Ok(())
}

pub fn add_data(link: LinkHandle, data: Untyped, bytes: usize, name: In<u8>) -> Result<()> {
    add(
        link,
        name.text().unwrap_or("an input").to_owned(),
        data.bytes(bytes)?.to_vec(),
    )
}

pub fn add_file(link: LinkHandle, path: In<u8>) -> Result<()> {
    add(link, path.path()?.display().to_string(), read_file(path)?)
}

pub fn complete(link: LinkHandle) -> Result<()> {
    let link = LINKS.get(link)?;
    let inputs = link.0.lock().inputs.clone();
    let outcome = hipparcos_rtc::link(&inputs).map_err(explain);
    let mut state = link.0.lock();
    state.errors = outcome
        .as_ref()
        .err()
        .map_or(String::new(), Error::to_string);
    state.linked = outcome.clone().ok();
    outcome.map(drop)
}

pub fn code(link: LinkHandle) -> Result<Vec<u8>> {
    let linked = LINKS.get(link)?.0.lock().linked.clone();
    linked.ok_or(Error::invalid("the link is not complete"))
}

pub fn text(link: LinkHandle) -> Result<Vec<u8>> {
    Ok((image::to_text(&code(link)?) + "\0").into_bytes())
}

pub fn errors(link: LinkHandle) -> Result<Vec<u8>> {
    Ok([LINKS.get(link)?.0.lock().errors.as_bytes(), &[0]].concat())
}

/// A link that succeeds has nothing to say.
pub fn information(link: LinkHandle) -> Result<Vec<u8>> {
    LINKS.get(link).map(|_| vec![0])
}
