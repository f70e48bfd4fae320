#include "go_asm.h"
#include "textflag.h"

// func dueKernel(identities []identity, first turn, tick uint32, magic uint64, turns *[table.ChunkRows]turn) (count int)
TEXT ·dueKernel(SB), NOSPLIT, $0-56
	MOVQ identities_base+0(FP), SI
	MOVQ identities_len+8(FP), CX
	LEAQ first+24(FP), DX
	MOVL (DX), DX
	MOVL tick+28(FP), R8
	MOVQ magic+32(FP), R9
	MOVQ turns+40(FP), DI
	LEAQ -1(R9), R10
	XORL BX, BX
	JMP  test

next:
	PREFETCHT0 1280(SI)
	CMPB  identity_Role(SI), $0
	JNE   skip
	MOVL  identity_ID(SI), AX
	ADDL  R8, AX
	IMULQ R9, AX
	MOVL  DX, (DI)(BX*4)
	CMPQ  R10, AX                // borrows unless it is due
	SBBQ  $-1, BX

skip:
	ADDQ $identity__size, SI
	INCL DX

test:
	DECQ CX
	JGE  next
	MOVQ BX, count+48(FP)
	RET
