use super::diagnostics::merge;
use super::options::{Goal, Input, Language};
use super::plan::{Planner, Step};
use super::{Flavour, parse, words};
use crate::system::System;
use hipparcos_frontend::{Dialect, Prefix, Toolchain};
use hipparcos_mutation::{Grain, fuzz};

fn plan(flavour: Flavour, system: System, line: &str) -> anyhow::Result<Vec<Step>> {
    let options = parse(flavour, words::split(line))?;
    let planner = Planner {
        options: &options,
        prefix: Prefix::new("/prefix"),
        toolchain: Toolchain {
            llvm_major: 22,
            clang: "/llvm/bin/clang".into(),
        },
        standard_wrappers: None,
        host_modes: Vec::new(),
        system,
        scratch: "/scratch".into(),
        colour: false,
    };
    planner.plan()
}

fn flatten(steps: &[Step]) -> Vec<String> {
    let lines = |step: &Step| match step {
        Step::Run(command)
        | Step::Parse { command, .. }
        | Step::Explained { first: command, .. } => vec![format!("{command} ")],
        Step::Sides { host, device } => [flatten(device), flatten(host)].concat(),
        _ => Vec::new(),
    };
    steps.iter().flat_map(lines).collect()
}

fn commands(flavour: Flavour, system: System, line: &str) -> Vec<String> {
    flatten(&plan(flavour, system, line).unwrap())
}

/// The one command that holds `word`.
fn command_with<'a>(commands: &'a [String], word: &str) -> &'a str {
    let found: Vec<_> = commands.iter().filter(|line| line.contains(word)).collect();
    assert_eq!(found.len(), 1, "{word} in {commands:#?}");
    found[0]
}

#[test]
fn device_code_is_optimised_whatever_the_host_asks() {
    let line = "-O0 -g -Xcompiler -fsanitize=address,-funsigned-char -c a.cu";
    let all = commands(Flavour::Nvcc, System::Linux, line);
    let device = command_with(&all, "--cuda-device-only");
    assert!(device.contains(" -O2 ") && device.contains(" -funsigned-char "));
    assert!(!device.contains(" -O0 ") && !device.contains(" -g") && !device.contains("sanitize"));
    let host = command_with(&all, "--cuda-host-only");
    assert!(host.contains(" -O0 -g -fsanitize=address "));
}

#[test]
fn contraction_and_debugging_reach_the_device_side() {
    for (flavour, line) in [
        (Flavour::Nvcc, "-G --fmad false -c a.cu"),
        (Flavour::Hipcc, "-G -ffp-contract=off -c a.cu"),
        (Flavour::Hipcc, "-G -ffp-model=strict -c a.cu"),
    ] {
        let all = commands(flavour, System::Linux, line);
        assert!(command_with(&all, "--cuda-device-only").contains(" -ffp-contract=off -O0 -g "));
        assert!(command_with(&all, "compiler device").contains(" -G "));
    }
}

#[test]
fn many_architectures_compile_once() {
    let line = "-gencode arch=compute_75,code=sm_75 --generate-code=arch=compute_90,code=[sm_90] \
                -arch=sm_60 -t8 -Xptxas -v -c a.cu";
    let all = commands(Flavour::Nvcc, System::Linux, line);
    assert_eq!(all, commands(Flavour::Nvcc, System::Linux, "-c a.cu"));
}

#[test]
fn nvcc_splits_lists_but_not_macro_values() {
    let line = r#"-DA=1,B -D PAIR=1,2 "-DF(a,b)=a" -Ix,y -Xcompiler=-Wl,-z,now a.cu -lm,z b.o"#;
    let options = parse(Flavour::Nvcc, words::split(line)).unwrap();
    let expected = "-D A=1 -D B -D PAIR=1,2 -D F(a,b)=a -I x -I y";
    assert_eq!(options.shared_flags.join(" "), expected);
    let expected = [
        Input::LinkFlag("-Wl,-z,now".into()),
        Input::Source("a.cu".into(), Language::Offload(Dialect::Cuda)),
        Input::Library("m".into()),
        Input::Library("z".into()),
        Input::File("b.o".into()),
    ];
    assert_eq!(options.inputs, expected);
}

#[test]
fn nvcc_takes_a_library_before_the_files_that_need_it() {
    let all = commands(Flavour::Nvcc, System::Linux, "-lfirst a.o -llast -o a");
    assert!(
        command_with(&all, "-o a ")
            .contains(" -Wl,--start-group -lfirst a.o -llast -Wl,--end-group ")
    );
}

#[test]
fn each_driver_has_its_own_idea_of_a_cpp_file() {
    let language = |flavour, line| {
        let options = parse(flavour, words::split(line)).unwrap();
        options.sources().next().unwrap().1
    };
    assert_eq!(
        language(Flavour::Hipcc, "a.cpp"),
        Language::Offload(Dialect::Hip)
    );
    assert_eq!(language(Flavour::Hipcc, "-x c++ a.cpp"), Language::Cpp);
    assert_eq!(language(Flavour::Clang, "a.cpp"), Language::Cpp);
    assert_eq!(language(Flavour::Nvcc, "a.cpp"), Language::Cpp);
    assert_eq!(
        language(Flavour::Nvcc, "a.cpp -x cu"),
        Language::Offload(Dialect::Cuda)
    );
}

#[test]
fn unknown_flags_are_named_unless_forwarded() {
    let error = plan(Flavour::Nvcc, System::Linux, "-fPIC -c a.cu").unwrap_err();
    assert!(error.to_string().contains("-fPIC"));
    let line = "-fPIC -forward-unknown-to-host-compiler -dlink a.o";
    let options = parse(Flavour::Nvcc, words::split(line)).unwrap();
    assert_eq!(
        (options.goal, options.shared_flags),
        (Goal::DeviceLink, vec!["-fPIC".into()])
    );
}

#[test]
fn mach_o_has_its_own_sections_and_link() {
    let line = "-shared -fopenmp -framework Metal a.hip -o liba.dylib";
    let all = commands(Flavour::Hipcc, System::MacOs, line);
    assert!(command_with(&all, "compiler host").contains(" --section __TEXT,__hipparcos_code "));
    let expected = "-L/prefix/lib -dynamiclib /scratch/device-link.object -framework Metal \
                    /scratch/a.2.o -lomp -lomptarget -lhipparcos -Xlinker -rpath -Xlinker /prefix/lib \
                    -o liba.dylib ";
    assert!(
        command_with(&all, "-o liba.dylib").ends_with(expected),
        "{all:#?}"
    );
    let all = commands(Flavour::Nvcc, System::MacOs, "-dc a.cu");
    assert!(command_with(&all, "compiler host").contains(" --section __TEXT,__hipparcos_rdc "));
}

#[test]
fn a_response_file_that_includes_itself_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let line = format!("@{}", file.path().display());
    std::fs::write(&file, &line).unwrap();
    let error = plan(Flavour::Hipcc, System::Linux, &line).unwrap_err();
    assert!(error.to_string().contains("include itself"));
}

#[test]
fn a_diagnostic_of_both_sides_shows_once() {
    let shared = "In file included from a.cu:1:\na.h:2:1: warning: unused\n 2 | \"error: \"\n";
    let own = "a.cu:9:1: error: host function\na.cu:3:1: note: declared here\n";
    let host = format!("{shared}1 warning generated when compiling for host.\n");
    let device = format!("{shared}{own}1 error generated when compiling for sm_80.\n");
    assert_eq!(merge(&host, &device), format!("{shared}{own}"));
}

#[test]
fn a_response_file_without_end_is_refused() {
    let error = plan(Flavour::Hipcc, System::Linux, "@/dev/zero").unwrap_err();
    assert!(error.to_string().contains("more than 64 MiB"));
}

fn fuzz_lines(flavour: Flavour, lines: &[&str]) {
    fuzz(Grain::Text, lines, 2000, |line| {
        // A response file would be looked for on this machine.
        let line = String::from_utf8_lossy(line).replace('@', "");
        assert_eq!(words::split(&words::quote(&line)), [line.as_str()]);
        let explained = |error: &anyhow::Error| assert!(!error.to_string().is_empty());
        (plan(flavour, System::Linux, &line).inspect_err(explained)).is_ok()
    });
}

#[test]
fn fuzz_hipcc_lines() {
    let lines = [
        r#"-O2 -g -std=c++17 -DA="x y" -I 'två ord' -c a.hip -o é.o -MD -MF rule -MT $\ t"#,
        "-fgpu-rdc --offload-arch=gfx90a a.hip b.cpp -x c c.c d.o -Ld -lm -Wl,-z,now -shared",
        "-Xarch_device -ffast-math -mllvm -x -E -x hip - -save-temps -fopenmp",
        "--genco --cuda-device-only -G ../a.cu -oout/",
    ];
    fuzz_lines(Flavour::Hipcc, &lines);
}

#[test]
fn fuzz_nvcc_lines() {
    let lines = [
        r#"-DA=1,B -Ix,y -Xcompiler "-fPIC,-Wl,-z,now" -Xlinker=-E -t8 -O3 é.cu -lm,z b.o"#,
        "-rdc=true -dc -gencode arch=compute_75,code=sm_75 -std c++17 -odir out a.cu -MMD",
        "-ccbin g++ -x cu a.cpp --keep --keep-dir k -fmad=false -run -run-args 1,2",
        "-forward-unknown-to-host-compiler -fPIC -dlink a.o -o link.o --default-stream null",
        "-lib a.cu b.c -o liba.a -cudart=none",
    ];
    fuzz_lines(Flavour::Nvcc, &lines);
}
