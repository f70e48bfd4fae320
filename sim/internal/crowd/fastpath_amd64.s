#include "go_asm.h"
#include "textflag.h"
#include "vectors_amd64.h"

DATA one<>+0(SB)/4, $1.0
GLOBL one<>(SB), RODATA|NOPTR, $4
DATA perYield<>+0(SB)/4, $4.545454545454546 // 1/yieldAt
GLOBL perYield<>(SB), RODATA|NOPTR, $4
DATA widenGain<>+0(SB)/4, $14.0
GLOBL widenGain<>(SB), RODATA|NOPTR, $4
DATA restSquared<>+0(SB)/4, $0.0025 // restBelow*restBelow
GLOBL restSquared<>(SB), RODATA|NOPTR, $4
DATA sign<>+0(SB)/4, $0x80000000
GLOBL sign<>(SB), RODATA|NOPTR, $4

#define INPUT R8
#define TURNS SI
#define BATCH DI
#define PROBE R9
#define COUNT R10
#define REST R11

// func aimKernel(in *aimInput, turns []turn, b *batch) (count int)
TEXT ·aimKernel(SB), NOSPLIT, $0-48
	MOVQ   in+0(FP), INPUT
	MOVQ   turns_base+8(FP), TURNS
	MOVQ   b+32(FP), BATCH
	LEAQ   batch_probes(BATCH), PROBE
	LEAQ   ·headingVectors(SB), R14
	MOVQ   TURNS, REST
	XORL   COUNT, COUNT
	XORL   CX, CX
	VMOVSS one<>(SB), X5
	JMP    test

next:
	// AX is its offset, BX its kind, R13 its fastKind, X0 where it is and X1 its heading.
	MOVWLZX   turn_offset(TURNS)(CX*4), AX
	IMUL3Q    $identity__size, AX, BX
	ADDQ      aimInput_identities(INPUT), BX
	MOVWLZX   identity_Kind(BX), BX
	IMUL3Q    $fastKind__size, BX, R13
	ADDQ      aimInput_kinds(INPUT), R13
	MOVQ      aimInput_foci(INPUT), DX
	MOVWLZX   focus_Target(DX)(AX*focus__size), DX
	MOVQ      aimInput_targets(INPUT), R12
	VMOVQ     (R12)(DX*8), X1
	IMUL3Q    $12, AX, DX
	ADDQ      aimInput_positions(INPUT), DX
	VMOVQ     (DX), X0
	VINSERTPS $0x20, 8(DX), X0, X0
	VPERMILPS $0xf8, X0, X2
	VSUBPS    X2, X1, X1
	VMULPS    X1, X1, X2
	VMOVSHDUP X2, X3
	VADDSS    X3, X2, X2
	VUCOMISS  fastKind_beyond(R13), X2
	JLS       other                                  // or NaN
	CMPQ      AX, aimInput_followed(INPUT)
	JEQ       other
	CMPB      aimInput_routed(INPUT), $0
	JNE       routed
	VSQRTSS   X2, X2, X2
	VDIVSS    X2, X5, X2
	VMOVSLDUP X2, X2
	VMULPS    X2, X1, X1

fill:
	VMOVUPS X0, probe_At(PROBE)
	VMOVQ   X1, probe_Heading(PROBE)
	MOVQ    aimInput_keys(INPUT), DX
	MOVL    (DX)(AX*4), DX
	MOVL    DX, probe_Key(PROBE)
	MOVW    BX, probe_Kind(PROBE)
	MOVL    (TURNS)(CX*4), DX
	MOVL    DX, batch_turns(BATCH)(COUNT*4)
	SHRL    $(8*turn_tier), DX
	MOVQ    fastKind_weights(R13)(DX*8), DX
	MOVQ    DX, batch_weights(BATCH)(COUNT*8)
	ADDQ    $probe__size, PROBE
	INCL    COUNT

done:
	INCL CX

test:
	CMPQ CX, turns_len+16(FP)
	JLT  next
	MOVQ COUNT, count+40(FP)
	RET

routed:
	MOVBLZX batch_headings(BATCH)(CX*1), DX
	VMOVQ   (R14)(DX*8), X1
	CMPL    DX, $const_arrived
	JGT     fill

other:
	MOVL (TURNS)(CX*4), DX
	MOVL DX, (REST)
	ADDQ $turn__size, REST
	JMP  done

#define HEADING_X Y0
#define HEADING_Z Y1
#define PUSH_X Y2
#define PUSH_Z Y3
#define HELD Y4
#define FREE Y5 // 1 - HELD
#define ZERO Y10
#define ONE Y11

// func settleKernel(b *batch, count int, intents *intent, routed bool) (jostled uint64)
TEXT ·settleKernel(SB), 0, $1024-40
	MOVQ         b+0(FP), BATCH
	MOVQ         count+8(FP), COUNT
	LEAQ         batch_probes(BATCH), PROBE
	LEAQ         batch_weights(BATCH), R8
	MOVQ         SP, R12                     // Desired and Heading of each probe
	XORL         CX, CX
	XORL         BX, BX
	VXORPS       ZERO, ZERO, ZERO
	VBROADCASTSS one<>(SB), ONE

next:
	// Y6 becomes all ones for those that are jostled.
	LOAD(PROBE, probe_Overlap-8, probe__size, Y6, Y7, Y8, Y9)
	VCMPPS    GREATER, ZERO, Y7, Y7
	VCMPPS    UNEQUAL, ZERO, Y8, Y8
	VCMPPS    UNEQUAL, ZERO, Y9, Y9
	VORPS     Y8, Y7, Y7
	VORPS     Y9, Y7, Y7
	LOAD(PROBE, probe_Heading, probe__size, HEADING_X, HEADING_Z, Y8, Y6)
	VPSLLD    $(31-8*(probe_Coincident-probe_Kind)), Y6, Y6
	VORPS     Y7, Y6, Y6
	VMOVMSKPS Y6, AX
	SHLQ      CX, AX
	ORQ       AX, BX

	LOAD(PROBE, probe_Sums, probe__size, PUSH_X, PUSH_Z, HELD, Y6)
	VBROADCASTSS perYield<>(SB), Y6
	VMULPS       Y6, HELD, HELD
	VPMINUD      ONE, HELD, HELD
	VSUBPS       HELD, ONE, FREE
	CMPB         routed+24(FP), $0
	JEQ          sum

	// Widen. The side is HEADING_Z and Y7.
	VBROADCASTSS sign<>(SB), Y7
	VXORPS       HEADING_X, Y7, Y7
	DOT(PUSH_X, PUSH_Z, HEADING_Z, Y7, Y6)
	VBROADCASTSS widenGain<>(SB), Y8
	VMULPS       Y8, Y6, Y6
	VMULPS       HELD, Y6, Y6
	VMULPS       FREE, Y6, Y6
	VMULPS       Y6, HEADING_Z, Y8
	VMULPS       Y6, Y7, Y9
	VADDPS       Y8, PUSH_X, PUSH_X
	VADDPS       Y9, PUSH_Z, PUSH_Z

sum:
	VMOVUPS     (R8), X8
	VMOVUPS     16(R8), X9
	VINSERTF128 $1, 32(R8), Y8, Y8
	VINSERTF128 $1, 48(R8), Y9, Y9
	VSHUFPS     $0x88, Y9, Y8, Y6
	VSHUFPS     $0xdd, Y9, Y8, Y7
	VMULPS      Y7, PUSH_X, PUSH_X
	VMULPS      Y7, PUSH_Z, PUSH_Z
	VMULPS      Y6, HEADING_X, Y8
	VMULPS      Y6, HEADING_Z, Y9
	VMULPS      FREE, Y8, Y8
	VMULPS      FREE, Y9, Y9
	VADDPS      Y8, PUSH_X, PUSH_X
	VADDPS      Y9, PUSH_Z, PUSH_Z

	// As a desire.
	DOT(PUSH_X, PUSH_Z, PUSH_X, PUSH_Z, Y6)
	VBROADCASTSS restSquared<>(SB), Y7
	VCMPPS       LESS, Y7, Y6, Y7
	VPMAXUD      ONE, Y6, Y6
	VSQRTPS      Y6, Y6
	VDIVPS       Y6, ONE, Y6
	VANDNPS      Y6, Y7, Y6
	VMULPS       Y6, PUSH_X, PUSH_X
	VMULPS       Y6, PUSH_Z, PUSH_Z
	VADDPS       ZERO, PUSH_X, PUSH_X
	VADDPS       ZERO, PUSH_Z, PUSH_Z
	STORE(R12, 0, 16, PUSH_X, PUSH_Z, HEADING_X, HEADING_Z)

	ADDQ $(const_lanes*probe__size), PROBE
	ADDQ $(const_lanes*passWeights__size), R8
	ADDQ $(const_lanes*16), R12
	ADDQ $const_lanes, CX
	CMPQ CX, COUNT
	JLT  next
	MOVQ BX, jostled+32(FP)

	MOVQ intents+16(FP), SI
	MOVQ SP, R12
	XORL CX, CX

scatter:
	MOVWLZX (batch_turns+turn_offset)(BATCH)(CX*4), AX
	IMUL3Q  $intent__size, AX, AX
	VMOVUPS (R12), X0
	VMOVUPS X0, intent_Desired(SI)(AX*1)
	ADDQ    $16, R12
	INCL    CX
	CMPQ    CX, COUNT
	JLT     scatter
	VZEROUPPER
	RET
