#include "go_asm.h"
#include "textflag.h"

// Eight words read from (8 - n) words in are a mask of the first n lanes.
DATA window<>+0(SB)/8, $-1
DATA window<>+8(SB)/8, $-1
DATA window<>+16(SB)/8, $-1
DATA window<>+24(SB)/8, $-1
GLOBL window<>(SB), RODATA|NOPTR, $64

#define EIGHT(name, value) \
	DATA name+0(SB)/4, value; DATA name+4(SB)/4, value; DATA name+8(SB)/4, value; DATA name+12(SB)/4, value; \
	DATA name+16(SB)/4, value; DATA name+20(SB)/4, value; DATA name+24(SB)/4, value; DATA name+28(SB)/4, value; \
	GLOBL name(SB), RODATA|NOPTR, $32

EIGHT(one<>, $1.0)
EIGHT(storey<>, $1.5)
EIGHT(samePoint<>, $1e-8)
EIGHT(magnitude<>, $0x7fffffff)

// The probe, in every lane.
#define AT_X Y0
#define AT_Y Y1
#define AT_Z Y2
#define HEADING_X Y3
#define HEADING_Z Y4
#define REACH Y5
#define INVERSE Y6

// Its sums.
#define PUSH_X Y7
#define PUSH_Z Y8
#define AHEAD Y9
#define COINCIDENT R11

// RUN adds the neighbours in three cells, whose entries of starts begin at BX, and moves BX on a line.
#define RUN(again) \
	MOVL      (BX), AX; \
	MOVL      12(BX), DX; \
	ADDQ      R12, BX; \
	SUBQ      AX, DX; \
	MOVQ      $const_lanes, hop-16(SP); \
	CMPQ      DX, $const_maxPerRun; \
	JLE       again; \
	SUBQ      $const_lanes, DX; \
	SHRQ      $2, DX; \
	MOVQ      DX, hop-16(SP); \
	MOVQ      $const_sampled, DX; \
again: \
	VSUBPS    (R8)(AX*4), AT_X, Y10; \
	VSUBPS    (R9)(AX*4), AT_Y, Y12; \
	VSUBPS    (R10)(AX*4), AT_Z, Y11; \
	VANDPS    magnitude<>(SB), Y12, Y12; \
	VCMPPS    $2, storey<>(SB), Y12, Y12; /* on the same storey */ \
	MOVQ      $const_lanes, R13; \
	SUBQ      DX, R13; \
	CMOVQLT   zero-8(SP), R13; \
	VANDPS    (R14)(R13*4), Y12, Y12; /* and in the run */ \
	VMULPS    Y10, Y10, Y13; \
	VMULPS    Y11, Y11, Y14; \
	VADDPS    Y14, Y13, Y13; \
	VCMPPS    $1, REACH, Y13, Y14; \
	VANDPS    Y14, Y12, Y12; /* and within reach */ \
	VCMPPS    $1, samePoint<>(SB), Y13, Y14; \
	VANDPS    Y12, Y14, Y14; \
	VANDNPS   Y12, Y14, Y12; /* and not on the same point */ \
	VMOVMSKPS Y14, R13; \
	POPCNTL   R13, R13; \
	ADDL      R13, COINCIDENT; \
	VSQRTPS   Y13, Y13; \
	VMOVUPS   one<>(SB), Y14; \
	VDIVPS    Y13, Y14, Y13; \
	VSUBPS    INVERSE, Y13, Y13; \
	VANDPS    Y12, Y13, Y13; \
	VMULPS    Y13, Y10, Y10; \
	VMULPS    Y13, Y11, Y11; \
	VADDPS    Y10, PUSH_X, PUSH_X; \
	VADDPS    Y11, PUSH_Z, PUSH_Z; \
	VMULPS    HEADING_X, Y10, Y10; \
	VMULPS    HEADING_Z, Y11, Y11; \
	VADDPS    Y11, Y10, Y10; \
	VMINPS    Y15, Y10, Y10; \
	VSUBPS    Y10, AHEAD, AHEAD; \
	ADDQ      hop-16(SP), AX; \
	SUBQ      $const_lanes, DX; \
	JGT       again

// func crowdingKernel(cells *grid, probes []probe)
TEXT ·crowdingKernel(SB), NOSPLIT, $16-32
	MOVQ   cells+0(FP), DI
	MOVQ   probes_base+8(FP), SI
	MOVQ   probes_len+16(FP), CX
	MOVQ   Grid_x(DI), R8
	MOVQ   Grid_y(DI), R9
	MOVQ   Grid_z(DI), R10
	MOVQ   Grid_width(DI), R12
	SHLQ   $2, R12
	LEAQ   window<>(SB), R14
	MOVQ   $0, zero-8(SP)
	VXORPS Y15, Y15, Y15
	JMP    test

next:
	// Only in a grid that wraps can the nine cells pass either end.
	MOVLQSX Probe_Key(SI), AX
	MOVQ    Grid_width(DI), DX
	LEAQ    2(AX)(DX*1), BX
	CMPQ    BX, Grid_cells(DI)
	JGT     leave
	INCQ    DX
	SUBQ    DX, AX
	JLT     leave
	MOVQ    Grid_starts(DI), BX
	LEAQ    (BX)(AX*4), BX

	VBROADCASTSS Probe_At(SI), AT_X
	VBROADCASTSS (Probe_At+4)(SI), AT_Y
	VBROADCASTSS (Probe_At+8)(SI), AT_Z
	VBROADCASTSS Probe_Heading(SI), HEADING_X
	VBROADCASTSS (Probe_Heading+4)(SI), HEADING_Z
	VBROADCASTSS Probe_Radius(SI), REACH
	VMOVUPS      one<>(SB), INVERSE
	VDIVPS       REACH, INVERSE, INVERSE
	VMULPS       REACH, REACH, REACH
	VXORPS       PUSH_X, PUSH_X, PUSH_X
	VXORPS       PUSH_Z, PUSH_Z, PUSH_Z
	VXORPS       AHEAD, AHEAD, AHEAD
	XORL         COINCIDENT, COINCIDENT

	RUN(above)
	RUN(level)
	RUN(below)

	VHADDPS      PUSH_Z, PUSH_X, PUSH_X
	VHADDPS      AHEAD, AHEAD, AHEAD
	VHADDPS      AHEAD, PUSH_X, PUSH_X
	VEXTRACTF128 $1, PUSH_X, X10
	VADDPS       X10, X7, X7
	VPINSRD      $3, COINCIDENT, X7, X7
	VMOVUPS      X7, Probe_Push(SI)     // with ahead and coincident, which follow it

done:
	ADDQ $Probe__size, SI

test:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET

leave:
	MOVL $const_Unfelt, Probe_Coincident(SI)
	JMP  done
