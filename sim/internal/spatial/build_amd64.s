#include "go_asm.h"
#include "textflag.h"

// func boundsKernel(positions []geom.Vec3, low, high *[lanes]geom.Vec3)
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
	SUBQ   $const_lanes, CX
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
