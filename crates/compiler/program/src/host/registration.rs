//! Rewrites the constructor that registers a file's device code with the runtime. clang's has
//! another form for each dialect and link mode, and runs after the file's own constructors.

use hipparcos_llvm::{Builder, Linkage, Module, Type, Value};

/// Ahead of all that a program may ask for, since its constructors may launch kernels.
const PRIORITY: u32 = 100;
/// The member of clang's wrapper structure that points to the device code.
const WRAPPED_DATA: usize = 2;

pub struct Registration {
    /// `cuda` or `hip`, as in the names of clang's functions.
    dialect: &'static str,
    constructor: Value,
    wrapper: Value,
}

impl Registration {
    /// A file without kernels and device variables has none.
    pub fn find(module: &Module) -> Option<Self> {
        ["cuda", "hip"].into_iter().find_map(|dialect| {
            Some(Self {
                dialect,
                constructor: module.function(&format!("__{dialect}_module_ctor"))?,
                wrapper: module.variable(&format!("__{dialect}_fatbin_wrapper"))?,
            })
        })
    }

    pub fn rewrite(&self, module: &Module, container: Value) {
        if let Some(content) = self.wrapper.initializer() {
            let placeholder = content.operand(WRAPPED_DATA);
            placeholder.replace(container);
        }
        // Vendors' tools would take what this section points to for their own format.
        self.wrapper.set_section("");
        self.remove_clangs_version(module);
        let handle = module.add_variable("__hipparcos_module", Type::pointer(0), 0);
        handle.set_initializer(Value::zero(Type::pointer(0)));
        handle.set_linkage(Linkage::Internal);
        self.write_constructor(module, handle);
        self.run_first(module);
    }

    fn remove_clangs_version(&self, module: &Module) {
        self.constructor.clear_body();
        let destructor = module.function(&format!("__{}_module_dtor", self.dialect));
        destructor.into_iter().for_each(Value::erase);
        let handles = module.variables().into_iter();
        let handles = handles.filter(|it| it.name().starts_with("__hip_gpubin_handle"));
        handles.for_each(Value::erase);
        let names_wrapper = |alias: &Value| alias.aliasee() == self.wrapper;
        for alias in module.aliases().into_iter().filter(names_wrapper) {
            alias.set_linkage(Linkage::Private);
        }
    }

    fn write_constructor(&self, module: &Module, handle: Value) {
        let dialect = self.dialect;
        let builder = Builder::at_end(self.constructor.add_block(""));
        let register = format!("__{dialect}RegisterFatBinary");
        let registered = builder.call_named(&register, Type::pointer(0), &[self.wrapper]);
        builder.store(registered, handle);
        if let Some(globals) = module.function(&format!("__{dialect}_register_globals")) {
            builder.call(globals, &[registered]);
        }
        if dialect == "cuda" {
            builder.call_named("__cudaRegisterFatBinaryEnd", Type::void(), &[registered]);
        }
        builder.call_named("atexit", Type::i32(), &[self.destructor(module, handle)]);
        builder.ret(None);
        self.constructor.set_linkage(Linkage::Internal);
    }

    fn destructor(&self, module: &Module, handle: Value) -> Value {
        let signature = Type::function(Type::void(), &[]);
        let function = module.add_function("__hipparcos_unregister", signature);
        function.set_linkage(Linkage::Internal);
        let builder = Builder::at_end(function.add_block(""));
        let unregister = format!("__{}UnregisterFatBinary", self.dialect);
        let registered = builder.load(Type::pointer(0), handle);
        builder.call_named(&unregister, Type::void(), &[registered]);
        builder.ret(None);
        function
    }

    fn run_first(&self, module: &Module) {
        let Some(list) = module.variable("llvm.global_ctors") else {
            return;
        };
        let entries = list.initializer().map(Value::operands).unwrap_or_default();
        let reorder = |entry: &Value| match entry.operands()[..] {
            [_, function, data] if function == self.constructor => {
                Value::structure(entry.ty(), &[Value::i32(PRIORITY), function, data])
            }
            _ => *entry,
        };
        let entries: Vec<_> = entries.iter().map(reorder).collect();
        list.set_initializer(Value::array(entries[0].ty(), &entries));
    }
}
