#include "go_asm.h"
#include "textflag.h"

// func boundsKernel(positions []geom.Vec3, low, high *[8]geom.Vec3)
// Eight positions fill three vectors, so each lane always meets the same axis.
TEXT ·boundsKernel(SB), NOSPLIT, $0-40
	MOVQ    positions_base+0(FP), SI
	MOVQ    positions_len+8(FP), CX
	VMOVUPS (SI), Y0
	VMOVUPS 32(SI), Y1
	VMOVUPS 64(SI), Y2
	VMOVAPS Y0, Y3
	VMOVAPS Y1, Y4
	VMOVAPS Y2, Y5

next:
	VMINPS (SI), Y0, Y0
	VMINPS 32(SI), Y1, Y1
	VMINPS 64(SI), Y2, Y2
	VMAXPS (SI), Y3, Y3
	VMAXPS 32(SI), Y4, Y4
	VMAXPS 64(SI), Y5, Y5
	ADDQ   $96, SI
	SUBQ   $8, CX
	JGT    next

	MOVQ    low+24(FP), DI
	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, 64(DI)
	MOVQ    high+32(FP), DI
	VMOVUPS Y3, (DI)
	VMOVUPS Y4, 32(DI)
	VMOVUPS Y5, 64(DI)
	VZEROUPPER
	RET

// Blending three vectors of positions leaves one axis in these lanes.
DATA orderOfX<>+0(SB)/8, $0x0502070401060300
GLOBL orderOfX<>(SB), RODATA|NOPTR, $8
DATA orderOfZ<>+0(SB)/8, $0x0704010603000502
GLOBL orderOfZ<>(SB), RODATA|NOPTR, $8

// REDUCE leaves in AX the result of an operation over the lanes of a vector.
#define REDUCE(OP, WHOLE, HALF) \
	VEXTRACTI128 $1, WHOLE, X0; OP X0, HALF, HALF; \
	VPSHUFD $0x4e, HALF, X0; OP X0, HALF, HALF; \
	VPSHUFD $0xb1, HALF, X0; OP X0, HALF, HALF; \
	VMOVD HALF, AX

// func keysKernel(l *layer, positions []geom.Vec3, keys *int32) (least, most int32)
TEXT ·keysKernel(SB), NOSPLIT, $0-48
	MOVQ         l+0(FP), BX
	MOVQ         positions_base+8(FP), SI
	MOVQ         positions_len+16(FP), CX
	MOVQ         keys+32(FP), DI
	VPMOVZXBD    orderOfX<>(SB), Y5
	VPMOVZXBD    orderOfZ<>(SB), Y6
	VBROADCASTSS layer_perCell(BX), Y7
	VBROADCASTSS layer_left(BX), Y8
	VBROADCASTSS layer_top(BX), Y9
	VPBROADCASTD layer_width(BX), Y10
	VPBROADCASTD layer_mask(BX), Y11
	VPBROADCASTD layer_first(BX), Y12
	VPCMPEQD     Y13, Y13, Y13
	VPXOR        Y14, Y14, Y14

next:
	VMOVUPS    (SI), Y2
	VBLENDPS   $0x92, 32(SI), Y2, Y0
	VBLENDPS   $0x24, 64(SI), Y0, Y0
	VBLENDPS   $0x49, 32(SI), Y2, Y1
	VBLENDPS   $0x92, 64(SI), Y1, Y1
	VPERMPS    Y0, Y5, Y0
	VPERMPS    Y1, Y6, Y1
	VMULPS     Y7, Y0, Y0
	VMULPS     Y7, Y1, Y1
	VSUBPS     Y8, Y0, Y0
	VSUBPS     Y9, Y1, Y1
	VCVTTPS2DQ Y0, Y0
	VCVTTPS2DQ Y1, Y1
	VPMULLD    Y10, Y1, Y1
	VPADDD     Y1, Y0, Y0
	VPAND      Y11, Y0, Y0
	VPADDD     Y12, Y0, Y0
	VMOVDQU    Y0, (DI)
	VPMINUD    Y0, Y13, Y13
	VPMAXUD    Y0, Y14, Y14
	ADDQ       $96, SI
	ADDQ       $32, DI
	SUBQ       $8, CX
	JGT        next

	REDUCE(VPMINUD, Y13, X13)
	MOVL AX, least+40(FP)
	REDUCE(VPMAXUD, Y14, X14)
	MOVL AX, most+44(FP)
	VZEROUPPER
	RET
