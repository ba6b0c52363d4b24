//! Modules: a code object, and its variables on each device.

use crate::function::{FUNCTIONS, Function};
use crate::handle::{Handle, Kind, Table};
use crate::variables::Variables;
use crate::{Address, Code, Context, Owner, Result, ensure, process, registry, stream};
use hipparcos_container::{Container, Storage};
use hipparcos_device::ForeignModule;
use hipparcos_system::locks::{Mutex, rank};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

/// The modules that the program loaded itself.
pub static MODULES: Table<Module> = Table::new(Kind::Module, Code::InvalidHandle);

pub struct Module {
    code: OnceLock<Result<Image>>,
    /// The container inside the program's own file, which is opened on first use.
    embedded: &'static [u8],
    /// The device on which the program loaded it. A library has none.
    context: Option<&'static Context>,
    /// An embedded module gets one only if the program asks.
    handle: OnceLock<Handle<Module>>,
    variables: Mutex<Arc<Variables>>,
    functions: Mutex<BTreeMap<String, Handle<Function>>, rank::Collection>,
    is_unloaded: AtomicBool,
}

pub(crate) enum Image {
    Container(Arc<Container>),
    Foreign(&'static Context, Arc<dyn ForeignModule>),
}

impl Module {
    pub(crate) fn embedded(bytes: &'static [u8]) -> Self {
        Self {
            code: OnceLock::new(),
            embedded: bytes,
            context: None,
            handle: OnceLock::new(),
            variables: Mutex::default(),
            functions: Mutex::default(),
            is_unloaded: AtomicBool::new(false),
        }
    }

    /// Loads a container, or another producer's module.
    pub fn load(context: &'static Context, bytes: Vec<u8>) -> Result<Arc<Self>> {
        let mut module = Self::open(context, bytes)?;
        module.context = Some(context);
        Ok(Arc::new(module))
    }

    /// The same, for a module that outlives a reset of the device.
    pub fn load_library(context: &'static Context, bytes: Vec<u8>) -> Result<Arc<Self>> {
        Self::open(context, bytes).map(Arc::new)
    }

    fn open(context: &'static Context, bytes: Vec<u8>) -> Result<Self> {
        context.check()?;
        let image = if bytes.starts_with(&hipparcos_container::MAGIC) {
            Image::Container(Arc::new(Container::open(bytes)?))
        } else {
            Image::Foreign(context, context.device.load_foreign(&bytes)?)
        };
        Ok(Self {
            code: OnceLock::from(Ok(image)),
            ..Self::embedded(&[])
        })
    }

    pub fn handle(self: &Arc<Self>) -> Handle<Self> {
        let owner = self.context.map_or(Owner::DEVICE, |_| Owner::current());
        *(self.handle).get_or_init(|| owner.making(|| MODULES.insert(self.clone())))
    }

    pub fn is_of_context(&self) -> bool {
        self.context.is_some()
    }

    pub fn is_library(&self) -> bool {
        self.context.is_none() && self.embedded.is_empty()
    }

    pub fn kernel_names(&self) -> Result<impl ExactSizeIterator<Item = &str>> {
        match self.image()? {
            Image::Container(container) => Ok(container.kernel_names()),
            Image::Foreign(..) => {
                Err(Code::NotSupported.because("a foreign module's kernels cannot be listed"))
            }
        }
    }

    pub(crate) fn image(&self) -> Result<&Image> {
        self.check()?;
        let open = || {
            Ok(Image::Container(Arc::new(Container::open(Cow::Borrowed(
                self.embedded,
            ))?)))
        };
        let image = self
            .code
            .get_or_init(|| open().inspect_err(|error| crate::tell_user(error)));
        image.as_ref().map_err(Clone::clone)
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<()> {
        let is_loaded = !self.is_unloaded.load(Ordering::Acquire);
        ensure(
            is_loaded,
            Code::InvalidHandle,
            "the module has been unloaded",
        )
    }

    pub(crate) fn container(&self) -> Result<&Container> {
        match self.image()? {
            Image::Container(container) => Ok(container),
            Image::Foreign(..) => {
                Err(Code::NotFound.because("a foreign module has no named variables"))
            }
        }
    }

    /// The one handle of the kernel of this name.
    pub fn function(self: &Arc<Self>, name: &str) -> Result<Handle<Function>> {
        if let Some(handle) = self.functions.lock().get(name) {
            return Ok(*handle);
        }
        let function = Function::new(self.clone(), name);
        function.interface()?;
        let mut functions = self.functions.lock();
        Ok(*functions
            .entry(name.to_owned())
            .or_insert_with(|| FUNCTIONS.insert(function)))
    }

    /// The address and size of a variable on one device.
    pub fn variable(&self, context: &'static Context, name: &str) -> Result<(Address, usize)> {
        let variables = &self.container()?.data().variables;
        let variable =
            (variables.iter().find(|variable| variable.name == name)).ok_or_else(|| {
                Code::NotFound.because(format!("the module has no variable `{name}`"))
            })?;
        let own = self.variables.lock().clone();
        let address = own.address_of(variable, self.segment(context)?);
        Ok((address, variable.size as usize))
    }

    /// Bytes of `__constant__` variables.
    pub fn constant_bytes(&self) -> usize {
        let variables = self
            .container()
            .map_or(&[][..], |container| &container.data().variables);
        let constants = variables
            .iter()
            .filter(|variable| variable.storage == Storage::Constant);
        constants.map(|variable| variable.size as usize).sum()
    }

    /// The address of the data segment, which the first call for each device makes.
    pub(crate) fn segment(&self, context: &'static Context) -> Result<Address> {
        let variables = self.variables.lock().clone();
        variables.segment(self.container()?, context)
    }

    /// Waits for the module's kernels, and frees its variables.
    pub fn unload(&self) -> Result<()> {
        stream::ensure_may_wait()?;
        self.is_unloaded.store(true, Ordering::Release);
        // Whoever unloads by the handle has removed it already.
        drop(self.handle.get().map(|handle| MODULES.remove(*handle)));
        if self.code.get().is_some() {
            for context in process::started_contexts() {
                // A kernel's failure is sticky, and no reason to keep the module.
                let _ = context.wait_for_streams();
            }
        }
        for handle in self.functions.replace(BTreeMap::new()).into_values() {
            FUNCTIONS.remove(handle)?.forget();
        }
        self.variables.reset();
        Ok(())
    }

    pub(crate) fn forget(&self, context: &Context) {
        let variables = self.variables.lock().clone();
        variables.forget(context);
    }
}

/// Unloads the modules of an idle device, and returns the program's variables to their start.
pub(crate) fn forget_all(context: &Context) {
    for module in MODULES.remove_where(|module| module.context == Some(context)) {
        let _ = module.unload();
    }
    (registry::modules().iter().chain(&MODULES.all())).for_each(|module| module.forget(context));
}
