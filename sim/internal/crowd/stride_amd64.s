#include "go_asm.h"
#include "textflag.h"
#include "vectors_amd64.h"

DATA one<>+0(SB)/4, $1.0
GLOBL one<>(SB), RODATA|NOPTR, $4
DATA tiny<>+0(SB)/4, $1e-6
GLOBL tiny<>(SB), RODATA|NOPTR, $4
DATA headingBias<>+0(SB)/4, $0.1
GLOBL headingBias<>(SB), RODATA|NOPTR, $4
DATA aligned<>+0(SB)/4, $0.02
GLOBL aligned<>(SB), RODATA|NOPTR, $4
DATA lastShove<>+0(SB)/4, $1e-5
GLOBL lastShove<>(SB), RODATA|NOPTR, $4
DATA sign<>+0(SB)/4, $0x80000000
GLOBL sign<>(SB), RODATA|NOPTR, $4

// The agent that each lane belongs to, in the three vectors that hold eight positions.
DATA owners<>+0(SB)/8, $0x0202010101000000
DATA owners<>+8(SB)/8, $0x0504040403030302
DATA owners<>+16(SB)/8, $0x0707070606060505
GLOBL owners<>(SB), RODATA|NOPTR, $24

// DRAW puts one agent's own values, as movementLimits.own gives them, on the stack.
#define DRAW(n) \
	MOVWLZX   (n*identity__size+identity_Kind)(R8), AX; \
	IMULQ     $movementLimits__size, AX; \
	VPMOVZXBD (n*identity__size+identity_Draws)(R8), Y0; \
	VCVTDQ2PS Y0, Y0; \
	VMULPS    movementLimits_step(R9)(AX*1), Y0, Y0; \
	VADDPS    movementLimits_least(R9)(AX*1), Y0, Y0; \
	VMOVUPS   Y0, (n*32)(R10)

// GLIDE adds the moves in Y6 and Y7 to one vector of positions, given which of its lanes are z and which y.
#define GLIDE(n, Z_LANES, Y_LANES) \
	VPMOVZXBD owners<>+(8*n)(SB), Y12; \
	VPERMPS   Y6, Y12, Y13; \
	VPERMPS   Y7, Y12, Y14; \
	VBLENDPS  Z_LANES, Y14, Y13, Y13; \
	VMOVUPS   (32*n)(R11), Y14; \
	VADDPS    Y13, Y14, Y13; \
	VBLENDPS  Y_LANES, Y14, Y13, Y13; \
	VMOVUPS   Y13, (32*n)(R11)

#define FETCH(base, at) PREFETCHT0 (1536+at)(base)

#define VELOCITY_X Y0
#define VELOCITY_Z Y1
#define SPEED Y7
#define TURN Y11

// Spilled after the draws.
#define HEADING_X 256(R10)
#define HEADING_Z 288(R10)
#define SHOVE_X 320(R10)
#define SHOVE_Z 352(R10)

// func strideKernel(motions []motion, intents *intent, identities *identity, limits *movementLimits, dt, shoveShare float32, positions *geom.Vec3)
TEXT ·strideKernel(SB), 0, $416-64
	MOVQ motions_base+0(FP), DI
	MOVQ motions_len+8(FP), CX
	MOVQ intents+24(FP), SI
	MOVQ identities+32(FP), R8
	MOVQ limits+40(FP), R9
	MOVQ positions+56(FP), R11
	LEAQ 31(SP), R10
	ANDQ $-32, R10
	JMP  test

next:
	// Three streams at once are more than the processor fetches ahead by itself.
	FETCH(DI, 0); FETCH(DI, 64); FETCH(DI, 128); FETCH(DI, 192)
	FETCH(SI, 0); FETCH(SI, 64); FETCH(SI, 128)
	FETCH(R8, 0); FETCH(R8, 64); FETCH(R8, 128)
	DRAW(0); DRAW(1); DRAW(2); DRAW(3); DRAW(4); DRAW(5); DRAW(6); DRAW(7)
	LOAD(SI, intent_Speed-12, intent__size, Y4, Y5, Y6, SPEED)
	LOAD(SI, intent_Desired, intent__size, Y2, Y3, Y4, Y5)
	VMOVUPS Y4, HEADING_X
	VMOVUPS Y5, HEADING_Z
	LOAD(DI, motion_Velocity, motion__size, VELOCITY_X, VELOCITY_Z, Y4, Y5)
	VMOVUPS Y4, SHOVE_X
	VMOVUPS Y5, SHOVE_Z
	LOAD(R10, 4*const_drawAcceleration, 32, Y8, Y9, Y10, TURN)

	// Accelerate. Y2 and Y3 are the wanted velocity, Y4 and Y5 the change, and Y8 its limit.
	VMULPS       SPEED, Y2, Y2
	VMULPS       SPEED, Y3, Y3
	VSUBPS       VELOCITY_X, Y2, Y4
	VSUBPS       VELOCITY_Z, Y3, Y5
	DOT(Y4, Y5, VELOCITY_X, VELOCITY_Z, Y12)
	VXORPS       Y13, Y13, Y13
	VCMPPS       LESS, Y13, Y12, Y12
	VBLENDVPS    Y12, Y9, Y8, Y8
	DOT(Y4, Y5, Y4, Y5, Y6)
	VBROADCASTSS tiny<>(SB), Y13
	VCMPPS       LESS, Y13, Y6, Y6                // arrived
	VBROADCASTSS one<>(SB), Y9
	VMINPS       Y9, Y10, Y10
	VMULPS       Y10, Y4, Y4
	VMULPS       Y10, Y5, Y5
	DOT(Y4, Y5, Y4, Y5, Y12)
	VMULPS       Y8, Y8, Y13
	VCMPPS       GREATER, Y13, Y12, Y13
	VSQRTPS      Y12, Y12
	VDIVPS       Y12, Y8, Y12
	VBLENDVPS    Y13, Y12, Y9, Y12
	VMULPS       Y12, Y4, Y4
	VMULPS       Y12, Y5, Y5
	VADDPS       Y4, VELOCITY_X, VELOCITY_X
	VADDPS       Y5, VELOCITY_Z, VELOCITY_Z
	VBLENDVPS    Y6, Y2, VELOCITY_X, VELOCITY_X
	VBLENDVPS    Y6, Y3, VELOCITY_Z, VELOCITY_Z

	// Turn. Y3 is the blend, and then Y4 and Y5 the wanted facing.
	LOAD(R10, 4*const_drawFacingBlend-4, 32, Y2, Y3, Y4, Y5)
	VBROADCASTSS headingBias<>(SB), Y2
	VADDPS       Y2, Y3, Y2
	VMULPS       SPEED, Y2, Y2
	VSUBPS       Y3, Y9, Y3
	VMULPS       Y3, VELOCITY_X, Y4
	VMULPS       Y3, VELOCITY_Z, Y5
	VMULPS       HEADING_X, Y2, Y12
	VMULPS       HEADING_Z, Y2, Y13
	VADDPS       Y12, Y4, Y4
	VADDPS       Y13, Y5, Y5

	// Y8 and Y9 are the facing, Y2 along it, Y3 across it and Y4 the size of that.
	LOAD(DI, motion_Moved, motion__size, Y2, Y3, Y8, Y9)
	DOT(Y4, Y5, Y8, Y9, Y2)
	VMULPS       Y9, Y4, Y3
	VMULPS       Y8, Y5, Y12
	VSUBPS       Y12, Y3, Y3
	VBROADCASTSS sign<>(SB), Y10
	VANDNPS      Y3, Y10, Y4
	VBROADCASTSS aligned<>(SB), Y6
	VMULPS       Y2, Y6, Y6
	VCMPPS       GREATER, Y6, Y4, Y6
	VXORPS       Y14, Y14, Y14
	VCMPPS       GREATER, Y14, SPEED, Y12
	VANDPS       Y12, Y6, Y6                  // it turns
	VMULPS       TURN, Y2, Y12
	VCMPPS       LESS, Y12, Y4, Y12
	VDIVPS       Y2, Y4, Y13
	VBLENDVPS    Y12, Y13, TURN, TURN
	VCMPPS       LESS, Y14, Y3, Y12
	VANDPS       Y10, Y12, Y12
	VXORPS       Y12, TURN, TURN
	VMULPS       TURN, Y9, Y4
	VMULPS       TURN, Y8, Y5
	VADDPS       Y4, Y8, Y4
	VSUBPS       Y5, Y9, Y5
	DOT(Y4, Y5, Y4, Y5, Y12)
	VSQRTPS      Y12, Y12
	VBROADCASTSS tiny<>(SB), Y13
	VCMPPS       GREATER, Y13, Y12, Y13
	VBROADCASTSS one<>(SB), Y10
	VDIVPS       Y12, Y10, Y12
	VMULPS       Y12, Y4, Y4
	VMULPS       Y12, Y5, Y5
	VANDPS       Y13, Y4, Y4
	VANDPS       Y13, Y5, Y5
	VBLENDVPS    Y6, Y4, Y8, Y8
	VBLENDVPS    Y6, Y5, Y9, Y9

	// Take the shove. Y2 and Y3 are what is left of it, and Y4 and Y5 this tick's part.
	VMOVUPS      SHOVE_X, Y2
	VMOVUPS      SHOVE_Z, Y3
	DOT(Y2, Y3, Y2, Y3, Y12)
	VBROADCASTSS lastShove<>(SB), Y13
	VCMPPS       GREATER, Y13, Y12, Y12
	VBROADCASTSS shoveShare+52(FP), Y13
	VBLENDVPS    Y12, Y13, Y10, Y12
	VMULPS       Y12, Y2, Y4
	VMULPS       Y12, Y3, Y5
	VSUBPS       Y4, Y2, Y2
	VSUBPS       Y5, Y3, Y3
	VBROADCASTSS dt+48(FP), Y12
	VMULPS       Y12, VELOCITY_X, Y6
	VMULPS       Y12, VELOCITY_Z, Y7
	VADDPS       Y4, Y6, Y6
	VADDPS       Y5, Y7, Y7

	TESTQ R11, R11
	JEQ   store
	FETCH(R11, 0); FETCH(R11, 64)
	GLIDE(0, $0x24, $0x92)
	GLIDE(1, $0x49, $0x24)
	GLIDE(2, $0x92, $0x49)
	ADDQ  $96, R11

store:
	STORE(DI, motion_Velocity, motion__size, VELOCITY_X, VELOCITY_Z, Y2, Y3)
	STORE(DI, motion_Moved, motion__size, Y6, Y7, Y8, Y9)
	ADDQ $(const_lanes*motion__size), DI
	ADDQ $(const_lanes*intent__size), SI
	ADDQ $(const_lanes*identity__size), R8

test:
	SUBQ $const_lanes, CX
	JGE  next
	VZEROUPPER
	RET
