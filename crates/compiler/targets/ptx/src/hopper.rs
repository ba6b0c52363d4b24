//! Replaces the functions that are instructions from compute capability 9.0 on: those of clusters,
//! and those that name their own PTX, such as `mbarrier` and bulk copies. Both are replaced wholly
//! or not at all, since the portable bodies keep their state in another way than the hardware.

use crate::primitives::assembly;
use hipparcos_ir::{CLUSTER_PREFIX, PTX_ATTRIBUTE};
use hipparcos_job::ptx_abi::CLUSTER_CAPABILITY;
use hipparcos_llvm::{Builder, Module, Position, Type, Value};

/// Each with whether it has effects.
const OF_CLUSTERS: [(&str, &str, bool); 8] = [
    ("width", "mov.u32 $0, %cluster_nctaid.x;", false),
    ("height", "mov.u32 $0, %cluster_nctaid.y;", false),
    ("depth", "mov.u32 $0, %cluster_nctaid.z;", false),
    ("arrive", "barrier.cluster.arrive;", true),
    ("wait", "barrier.cluster.wait;", true),
    ("map", "mapa.u64 $0, $1, $2;", false),
    ("pointer", POINTER, false),
    ("owner", OWNER, false),
];
const POINTER: &str =
    "{ .reg .u64 %wide; cvt.u64.u32 %wide, $1; cvta.shared::cluster.u64 $0, %wide; }";
const OWNER: &str = "{ .reg .pred %is_inside; isspacep.shared::cluster %is_inside, $1; \
    mov.u32 $0, -1; @%is_inside getctarank.u64 $0, $1; }";

/// The first version of PTX, times ten, that has an instruction with this in its name.
const VERSIONS: [(&str, u32); 7] = [
    ("mbarrier", 80),
    ("async", 80),
    ("st.async", 81),
    ("red.async", 81),
    ("tensormap", 83),
    ("shared::cta.global", 86),
    ("mbarrier.arrive.relaxed", 86),
];

/// Gives the version of PTX that the instructions need, or zero.
pub fn replace(module: &Module, capability: u32) -> u32 {
    if capability < CLUSTER_CAPABILITY {
        return 0;
    }
    let mut version = 0;
    for function in module.defined_functions() {
        let Some((ptx, has_effects)) = instruction_of(function) else {
            continue;
        };
        let needed = VERSIONS.iter().filter(|(part, _)| ptx.contains(part));
        version = needed.fold(version, |highest, row| highest.max(row.1));
        let constraints = constraints(function.value_type(), has_effects);
        for call in function.calls() {
            call.replace(assembly(&Builder::before(call), &ptx, &constraints, call));
        }
    }
    version
}

fn instruction_of(function: Value) -> Option<(String, bool)> {
    if let Some(attribute) = function.attribute(Position::Function, PTX_ATTRIBUTE) {
        return Some((attribute.as_text()?.1, true));
    }
    let name = function.name();
    let name = name.strip_prefix(CLUSTER_PREFIX)?;
    let (_, ptx, has_effects) = OF_CLUSTERS.iter().find(|row| row.0 == name)?;
    Some((ptx.to_string(), *has_effects))
}

fn constraints(signature: Type, has_effects: bool) -> String {
    let register = |ty: Type| match ty.int_bits() {
        Some(16) => "h",
        Some(32) => "r",
        _ => "l",
    };
    let result = Some(signature.result()).filter(|ty| !ty.is_void());
    let result = result.map(|ty| format!("={}", register(ty)));
    let arguments = signature
        .parameters()
        .into_iter()
        .map(|ty| register(ty).to_owned());
    let effects = has_effects.then(|| "~{memory}".to_owned());
    let all: Vec<_> = result.into_iter().chain(arguments).chain(effects).collect();
    all.join(",")
}
