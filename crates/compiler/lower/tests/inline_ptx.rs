//! Whatever an `asm` statement holds, it becomes valid code or a refusal.

use hipparcos_ir::passes;
use hipparcos_llvm::Module;
use hipparcos_lower::{Mode, Options, State, pipeline};
use hipparcos_mutation::{Grain, fuzz};

/// `$0` to `$2` are a word, an address and a float to write; `$3` to `$5` the same to read.
const SAMPLES: &[&str] = &[
    "mov.b64 {$0, _}, $4; mov.u32 $0, %tid.x;",
    "mov.b64 $1, {$3, $3};",
    "add.cc.u32 $0, $3, 1; madc.hi.u32 $0, $3, $3, -2;",
    "mul.wide.s32 $1, $3, $3;",
    "mad.hi.sat.s32 $0, $3, $3, $3;",
    "mul24.lo.u32 $0, $3, 010;",
    "rem.s64 $1, $4, 0x10; div.u16 $0, $3, 3;",
    "sad.u32 $0, $3, $3, $3; abs.s32 $0, $3; neg.s64 $1, $4;",
    "dp2a.hi.s32.u32 $0, $3, $3, 0; dp4a.u32.u32 $0, $3, $3, $3;",
    "vshl.u32.u32.u32.clamp.add $0, $3, $3, $3;",
    "shl.b32 $0, $3, 40; shr.s64 $1, $4, $3;",
    "shf.l.clamp.b32 $0, $3, $3, 7;",
    "bfe.s32 $0, $3, 28, 9; bfi.b64 $1, $4, $4, 1, 2;",
    "bfind.shiftamt.s32 $0, $3; popc.b64 $0, $4; clz.b32 $0, $3; brev.b32 $0, $3;",
    "bmsk.clamp.b32 $0, $3, 4; szext.wrap.s32 $0, $3, 8;",
    "prmt.b32.f4e $0, $3, $3, 1; fns.b32 $0, $3, 3, -2;",
    "lop3.b32 $0, $3, $3, $3, 0xE8; cnot.b32 $0, $3; xor.b16 $0, $3, 1;",
    "fma.rm.ftz.f32 $2, $5, 1.5e-2, 0f3F000000;",
    "div.rn.f64 $1, $4, 0d4008000000000000; sqrt.rn.f32 $2, $5;",
    "ex2.approx.ftz.f32 $2, $5; rcp.approx.f32 $2, -$5;",
    "fma.rn.relu.bf16 $0, $3, $3, $3; add.f16x2 $0, $3, $3;",
    "min.f32 $2, $5, $5; copysign.f32 $2, $5, $5;",
    "cvt.rni.sat.u8.f32 $0, $5; cvt.sat.s8.s32 $0, $3;",
    "cvt.rn.bf16x2.f32 $0, $5, $5; cvt.rp.f16.f64 $0, $4;",
    "cvt.rna.tf32.f32 $0, $5; { .reg .pred p; testp.finite.f32 p, $5; isspacep.shared p, $4; }",
    "cvt.rz.f32.u32 $2, $3; cvt.f64.f32 $1, $5;",
    "set.gtu.u32.f32 $0, $5, $5; slct.u32.s32 $0, $3, 1, $3;",
    "{ .reg .pred p, q; setp.lt.and.u32 p|q, $3, 5, !q; selp.b32 $0, 1, 0, p; }",
    "ld.volatile.v2.u32 {$0, _}, [$4+-8]; ld.acquire.gpu.s8 $0, [$4];",
    "st.global.cg.v4.u32 [$4], {$3, $3, 3, -4};",
    "atom.shared.cas.b32 $0, [$3], $3, 1; atom.inc.u32 $0, [$4], 9;",
    "red.global.add.noftz.f16x2 [$4], $3; atom.max.s64 $1, [$4], $4;",
    "cvta.to.shared.u64 $1, $4; prefetch.global.L2 [$4];",
    "cp.async.cg.shared.global [$3], [$4], 16, 8; cp.async.wait_all;",
    "membar.gl; fence.acq_rel.sys; barrier.sync 0; bar.warp.sync -1;",
    "{ .reg .pred p; shfl.sync.up.b32 $0|p, $3, 3, 0x1800, -1; @!p exit; }",
    "{ .reg .pred p; vote.sync.ballot.b32 $0, p, -1; bar.red.popc.u32 $0, 0, !p; }",
    "match.any.sync.b32 $0, $3, -1; redux.sync.min.s32 $0, $3, -1; activemask.b32 $0;",
    "ldmatrix.sync.aligned.m8n8.x1.shared.b16 {$0}, [$3];",
    "mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {$0,$0}, {$3,$3,$3,$3}, {$3,$3}, {$3,$3};",
    "{ .reg .u32 i<2>; again: /* on */ mov.u32 i1, i0; bra.uni again; } // off\n nanosleep.u32 9;",
];

/// The refusal, if there is one. The verifier sees whatever is made.
fn translate(text: &[u8]) -> Result<(), String> {
    let escaped: String = text.iter().map(|byte| format!("\\{byte:02x}")).collect();
    let source = format!(
        r#"target triple = "nvptx64-nvidia-cuda"
        define void @f(i32 %r, ptr %l, float %f) {{
          call {{ i32, i64, float }} asm "{escaped}", "=r,=l,=f,r,l,f"(i32 %r, ptr %l, float %f)
          ret void
        }}"#
    );
    let module = Module::parse(source.as_bytes()).unwrap();
    let mut state = State::new(Options {
        mode: Mode::Optimised,
        library: Vec::new().into(),
    });
    let chosen = passes::named(&pipeline::all(), "retarget,inline-ptx").unwrap();
    let (verify, print) = (true, false);
    passes::Watch { verify, print }.start();
    if let Err(why) = passes::run(&chosen, &module, &mut state) {
        panic!("{}", why.to_string().replace("after the pass", ""));
    }
    let mut names = module.functions().into_iter().map(|one| one.name());
    names
        .find(|name| name.contains("refused"))
        .map_or(Ok(()), Err)
}

#[test]
fn fuzz_statements() {
    fuzz(Grain::Text, SAMPLES, 3000, |text| translate(text).is_ok());
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let refusal = |text: String| translate(text.as_bytes()).unwrap_err();
    for opening in ["!", "-", "{"] {
        let deep = format!("mov.b32 $0, {}1;", opening.repeat(100_000));
        assert!(refusal(deep).contains("nested more than 64 deep"));
    }
    assert!(refusal(" ".repeat(2 << 20)).contains("longer than 1 MiB"));
    assert!(refusal(".reg .b32 a<60000>, b<60000>;".into()).contains("65536 registers"));
}

#[test]
fn a_type_that_does_not_suit_its_instruction_is_refused() {
    for text in [
        "fma.rm.b32.f32 $2, $5, 1.5, 1.0;",
        "cvt.rna.tf32.u32 $0, $3;",
        "red.global.add.pred [$4], $3;",
    ] {
        assert!(translate(text.as_bytes()).unwrap_err().contains("only"));
    }
}
