use hipparcos_llvm::{Block, Metadata, Module, Opcode};

const LOOP: &str = "
define float @sum(i32 %n, float %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %y = fadd fast float %x, %x
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  %result = phi float [ %y, %loop ]
  %size = call float @llvm.fabs.f32(float %result)
  ret float %size
}";

fn find(module: &Module, opcode: Opcode) -> hipparcos_llvm::Value {
    module
        .instructions()
        .into_iter()
        .find(|at| at.is(opcode))
        .unwrap()
}

#[test]
fn splitting_a_loop_renames_its_latch() {
    let module = Module::parse(LOOP.as_bytes()).unwrap();
    let tail = Block::split_before(find(&module, Opcode::Add), "tail");
    module.verify().unwrap();
    assert_eq!(find(&module, Opcode::Phi).incoming()[1].1, tail);
}

#[test]
fn fast_maths_flags_can_be_taken_away() {
    let module = Module::parse(LOOP.as_bytes()).unwrap();
    assert_eq!(
        find(&module, Opcode::FAdd).with_fast_maths(32).fast_maths(),
        32
    );
    module.verify().unwrap();
}

#[test]
fn intrinsics_are_named_without_their_types() {
    let module = Module::parse(LOOP.as_bytes()).unwrap();
    assert_eq!(
        find(&module, Opcode::Call).called_intrinsic().unwrap(),
        "llvm.fabs"
    );
}

#[test]
fn a_loop_node_refers_to_itself() {
    let node = Metadata::self_referring(&[Metadata::text("hint")]);
    assert_eq!(node.members()[0], Some(node));
}

#[test]
fn bad_input_is_an_error() {
    assert!(Module::parse(b"define").is_err());
    assert!(Module::parse_lazily(b"BC\xc0\xde").is_err());
    assert!(Module::new("empty").run("no-such-pass").is_err());
}
