// A front is a small library that gives the runtime's calls their public names.
// Each name jumps through a slot, which open.c fills. xtask/src/fronts.rs lists
// the names, and explains their versions.

// A slot holds the function's address, and then where its name is.
.macro SLOT name
  .section .rodata
.Lname_\name:
  .asciz "\name"
  .data
.Lslot_\name:
  .quad before_opening
  .quad .Lname_\name - .
  .text
.endm

#if defined(__x86_64__)

// r11 is free at a call, so it carries the slot.
.macro JUMP slot
  leaq \slot(%rip), %r11
  jmpq *(%r11)
.endm

// A library that does not name us as needed may call before our constructor has
// run. The arguments' registers are kept while the runtime is opened.
  .text
before_opening:
  .cfi_startproc
  subq $200, %rsp
  .cfi_adjust_cfa_offset 200
  .set .Loffset, 0
  .irp register, rdi, rsi, rdx, rcx, r8, r9, rax, r11
  movq %\register, .Loffset(%rsp)
  .set .Loffset, .Loffset + 8
  .endr
  .irp number, 0, 1, 2, 3, 4, 5, 6, 7
  movups %xmm\number, 64 + 16 * \number(%rsp)
  .endr
  call open_runtime
  .set .Loffset, 0
  .irp register, rdi, rsi, rdx, rcx, r8, r9, rax, r11
  movq .Loffset(%rsp), %\register
  .set .Loffset, .Loffset + 8
  .endr
  .irp number, 0, 1, 2, 3, 4, 5, 6, 7
  movups 64 + 16 * \number(%rsp), %xmm\number
  .endr
  addq $200, %rsp
  .cfi_adjust_cfa_offset -200
  jmpq *(%r11)
  .cfi_endproc

#elif defined(__aarch64__)

// x16 and x17 are free at a call.
.macro JUMP slot
  adrp x16, \slot
  add x16, x16, :lo12:\slot
  ldr x17, [x16]
  br x17
.endm

.macro ARGUMENTS move
  \move x0, x1, [sp, 16]
  \move x2, x3, [sp, 32]
  \move x4, x5, [sp, 48]
  \move x6, x7, [sp, 64]
  \move x8, x16, [sp, 80]
  \move q0, q1, [sp, 96]
  \move q2, q3, [sp, 128]
  \move q4, q5, [sp, 160]
  \move q6, q7, [sp, 192]
.endm

  .text
before_opening:
  stp x29, x30, [sp, -224]!
  mov x29, sp
  ARGUMENTS stp
  bl open_runtime
  ARGUMENTS ldp
  ldp x29, x30, [sp], 224
  ldr x17, [x16]
  br x17

#else
#error "the fronts are not written for this processor"
#endif

.macro ENTRY name, label=
  .globl \label\name
  .type \label\name, %function
  .p2align 4
\label\name:
  JUMP .Lslot_\name
  .size \label\name, . - \label\name
.endm

// A name with no version.
.macro PLAIN name, label=
  SLOT \name
  ENTRY \name, \label
.endm

// `symbol` is the name, one or two at signs, and the version.
.macro VERSIONED name, symbol
  PLAIN \name, front_
  .symver front_\name, \symbol
.endm

  .data
  .p2align 4
  .globl slots, slots_end
  .hidden slots, slots_end
slots:
#include NAMES
  .data
slots_end:

  .section .note.GNU-stack, "", %progbits
