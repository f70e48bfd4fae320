#include "textflag.h"

// func inverseRootsKernel(numbers *[spatial.Batch]float32, count int)
TEXT ·inverseRootsKernel(SB), NOSPLIT, $0-16
	MOVQ         numbers+0(FP), SI
	MOVQ         count+8(FP), CX
	MOVL         $0x3f800000, AX
	VMOVD        AX, X1
	VBROADCASTSS X1, Y1

next:
	VSQRTPS (SI), Y0
	VDIVPS  Y0, Y1, Y0
	VMOVUPS Y0, (SI)
	ADDQ    $32, SI
	SUBQ    $8, CX
	JGT     next
	VZEROUPPER
	RET
