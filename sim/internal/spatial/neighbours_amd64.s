#include "go_asm.h"
#include "textflag.h"

#define EIGHT_AT(name, at, value) \
	DATA name+(at+0)(SB)/4, value; DATA name+(at+4)(SB)/4, value; DATA name+(at+8)(SB)/4, value; DATA name+(at+12)(SB)/4, value; \
	DATA name+(at+16)(SB)/4, value; DATA name+(at+20)(SB)/4, value; DATA name+(at+24)(SB)/4, value; DATA name+(at+28)(SB)/4, value

// Eight numbers read from (8 - n) in are the least squared distance for the first n lanes, and out of reach for the rest.
EIGHT_AT(window<>, 0, $1e-8)
EIGHT_AT(window<>, 32, $1e20)
GLOBL window<>(SB), RODATA|NOPTR, $64
EIGHT_AT(zero<>, 0, $0)
GLOBL zero<>(SB), RODATA|NOPTR, $32
EIGHT_AT(opposed<>, 0, $-0.5)
GLOBL opposed<>(SB), RODATA|NOPTR, $32
EIGHT_AT(upperHalf<>, 0, $0xffff0000)
GLOBL upperHalf<>(SB), RODATA|NOPTR, $32

#define LESS $1

// The probe, in every lane.
#define AT_X Y0
#define AT_Z Y1
#define HEADING_X Y2
#define HEADING_Z Y3
#define REACH Y4

// Its sums.
#define PUSH_X Y5
#define PUSH_Z Y6
#define AHEAD Y7
#define CLOSENESS Y8
#define ONCOMING Y9

// Eight neighbours.
#define AWAY_X Y10
#define AWAY_Z Y11
#define WEIGHT Y12

#define GRID DI
#define PROBE SI
#define PAIR R8
#define XS R9
#define ZS R10
#define LINES R11
#define SPAN R12 // in bytes of starts
#define FLAGS R14

// The flags choose the optional parts. They are the same for a whole batch, so their branches cost next to nothing.
#define STOREYS 1
#define MIXED 2
#define HEADINGS 4
#define LEFT 8

// func sumKernel(cells *Grid, l *layer, probes []Probe, areas *area) (left bool)
TEXT ·sumKernel(SB), NOSPLIT, $88-49
	MOVQ    cells+0(FP), GRID
	MOVQ    l+8(FP), BX
	MOVQ    probes_base+16(FP), PROBE
	MOVQ    probes_len+24(FP), AX
	MOVQ    AX, count-8(SP)
	MOVQ    areas+40(FP), AX
	MOVQ    AX, area-16(SP)
	MOVQ    Grid_x(GRID), XS
	MOVQ    Grid_z(GRID), ZS
	MOVLQSX layer_width(BX), AX
	SHLQ    $2, AX
	MOVQ    AX, pitch-24(SP)
	MOVLQSX layer_first(BX), AX
	SHLQ    $2, AX
	ADDQ    Grid_starts(GRID), AX
	MOVQ    AX, starts-32(SP)
	MOVBLZX Grid_flat(GRID), FLAGS
	XORL    $STOREYS, FLAGS
	MOVBLZX layer_mixed(BX), AX
	LEAL    (FLAGS)(AX*MIXED), FLAGS
	MOVBLZX Grid_hasHeadings(GRID), AX
	LEAL    (FLAGS)(AX*HEADINGS), FLAGS
	JMP     test

next:
	MOVQ    l+8(FP), BX
	MOVWLZX Probe_Kind(PROBE), PAIR
	IMUL3Q  $pair__size, PAIR, PAIR
	ADDQ    layer_pairs(BX), PAIR
	MOVQ    area-16(SP), DX
	TESTQ   DX, DX
	JNE     given
	MOVL    pair_window(PAIR), CX
	LEAL    1(CX)(CX*1), SPAN
	MOVL    SPAN, LINES
	MOVL    Probe_Key(PROBE), AX
	MOVQ    Grid_marks(GRID), DX
	PREFETCHT0 (DX)(AX*4) // for sumLayers
	SUBL    layer_first(BX), AX
	SUBL    CX, AX
	IMULL   layer_width(BX), CX
	SUBL    CX, AX
	JLT     leave

found:
	// AX is the first cell of the area, which must also end inside the layer.
	LEAL   -1(LINES), DX
	IMULL  layer_width(BX), DX
	ADDL   AX, DX
	ADDL   SPAN, DX
	CMPL   DX, layer_cells(BX)
	JGT    leave
	IMUL3L $const_MaxPerCell, SPAN, R13
	SHLL   $2, SPAN
	MOVQ   starts-32(SP), BX
	LEAQ   (BX)(AX*4), BX

	VBROADCASTSS Probe_At(PROBE), AT_X
	VBROADCASTSS (Probe_At+8)(PROBE), AT_Z
	VBROADCASTSS Probe_Heading(PROBE), HEADING_X
	VBROADCASTSS (Probe_Heading+4)(PROBE), HEADING_Z
	VBROADCASTSS pair_reach(PAIR), REACH
	VXORPS       PUSH_X, PUSH_X, PUSH_X
	VXORPS       PUSH_Z, PUSH_Z, PUSH_Z
	VXORPS       AHEAD, AHEAD, AHEAD
	VXORPS       CLOSENESS, CLOSENESS, CLOSENESS
	VXORPS       ONCOMING, ONCOMING, ONCOMING

line:
	// AX is the first place of the run, and DX how many are left of it.
	MOVL (BX), AX
	MOVL (BX)(SPAN*1), DX
	ADDQ pitch-24(SP), BX
	SUBQ AX, DX
	CMPQ DX, $8
	JGT  long

last:
	LEAQ window<>+32(SB), CX
	NEGQ DX
	LEAQ (CX)(DX*4), CX
	XORL DX, DX

vector:
	VSUBPS  (XS)(AX*4), AT_X, AWAY_X
	VSUBPS  (ZS)(AX*4), AT_Z, AWAY_Z
	VMULPS  AWAY_X, AWAY_X, Y13
	VMULPS  AWAY_Z, AWAY_Z, Y14
	VADDPS  Y14, Y13, Y13
	VMAXPS  (CX), Y13, Y13
	VSQRTPS Y13, Y13
	TESTL   $(STOREYS|MIXED), FLAGS
	JNE     bodies
	VSUBPS  Y13, REACH, WEIGHT

weigh:
	VMAXPS zero<>(SB), WEIGHT, WEIGHT
	VDIVPS Y13, WEIGHT, WEIGHT
	VMULPS HEADING_X, AWAY_X, Y13
	VMULPS HEADING_Z, AWAY_Z, Y14
	VADDPS Y14, Y13, Y13               // along the heading
	TESTL  $HEADINGS, FLAGS
	JNE    rightOfWay
	VMINPS zero<>(SB), Y13, Y13

add:
	VMULPS WEIGHT, AWAY_X, AWAY_X
	VMULPS WEIGHT, AWAY_Z, AWAY_Z
	VMULPS WEIGHT, Y13, Y13
	VADDPS WEIGHT, CLOSENESS, CLOSENESS
	VADDPS AWAY_X, PUSH_X, PUSH_X
	VADDPS AWAY_Z, PUSH_Z, PUSH_Z
	VSUBPS Y13, AHEAD, AHEAD
	TESTQ  DX, DX
	JNE    onward
	DECL   LINES
	JNE    line

	VHADDPS      PUSH_Z, PUSH_X, PUSH_X
	VHADDPS      CLOSENESS, AHEAD, AHEAD
	VHADDPS      AHEAD, PUSH_X, PUSH_X
	VEXTRACTF128 $1, PUSH_X, X10
	VADDPS       X10, X5, X5
	VBROADCASTSS pair_scale(PAIR), X11
	VMULPS       X11, X5, X10
	VBLENDPS     $8, X5, X10, X10
	VMOVUPS      X10, Probe_Sums(PROBE)
	VPERMILPS    $3, X5, X5
	VUCOMISS     pair_alone(PAIR), X5
	SETHI        Probe_Coincident(PROBE)
	MOVQ         $0, Probe_Overlap(PROBE)
	TESTL        $HEADINGS, FLAGS
	JEQ          store
	VHADDPS      ONCOMING, ONCOMING, ONCOMING
	VHADDPS      ONCOMING, ONCOMING, ONCOMING
	VEXTRACTF128 $1, ONCOMING, X10
	VADDSS       X10, X9, X9
	VMULSS       X11, X9, X9

store:
	VMOVSS X9, (Probe_Sums+Sums_Oncoming)(PROBE)

done:
	ADDQ $Probe__size, PROBE

test:
	DECQ  count-8(SP)
	JGE   next
	TESTL $LEFT, FLAGS
	SETNE left+48(FP)
	VZEROUPPER
	RET

given:
	MOVL area_first(DX), AX
	MOVL area_span(DX), SPAN
	MOVL area_lines(DX), LINES
	ADDQ $area__size, area-16(SP)
	JMP  found

leave:
	MOVL $0xbf800000, (Probe_Sums+Sums_closeness)(PROBE) // -1
	ORL  $LEFT, FLAGS
	JMP  done

long:
	MOVQ $8, hop-40(SP)
	CMPQ DX, R13
	JLE  whole
	SUBQ $8, DX
	SHRQ $3, DX
	MOVQ DX, hop-40(SP)
	MOVQ $const_sampled, DX

whole:
	LEAQ window<>(SB), CX
	SUBQ $8, DX
	JMP  vector

onward:
	ADDQ hop-40(SP), AX
	CMPQ DX, $8
	JGT  whole
	JMP  last

// Y13 is the distance. This leaves the space that is taken in WEIGHT, and what to divide it by in Y13.
bodies:
	TESTL        $MIXED, FLAGS
	JNE          mixed
	VSUBPS       Y13, REACH, WEIGHT
	MOVQ         l+8(FP), CX
	VBROADCASTSS (layer_body+4)(CX), Y15 // its height

storeys:
	MOVQ         Grid_y(GRID), CX
	VBROADCASTSS (Probe_At+4)(PROBE), Y14
	VSUBPS       (CX)(AX*4), Y14, Y14
	VCMPPS       LESS, Y15, Y14, Y15
	VANDPS       Y15, WEIGHT, WEIGHT
	VXORPS       Y15, Y15, Y15
	VSUBPS       Y14, Y15, Y14
	VBROADCASTSS pair_height(PAIR), Y15
	VCMPPS       LESS, Y15, Y14, Y15
	VANDPS       Y15, WEIGHT, WEIGHT
	JMP          weigh

mixed:
	MOVQ         Grid_radii(GRID), CX
	VADDPS       (CX)(AX*4), REACH, WEIGHT
	VSUBPS       Y13, WEIGHT, WEIGHT
	MOVQ         Grid_masses(GRID), CX
	VBROADCASTSS pair_mass(PAIR), Y14
	VADDPS       (CX)(AX*4), Y14, Y14
	VMULPS       (CX)(AX*4), WEIGHT, WEIGHT
	VMULPS       Y14, Y13, Y13
	TESTL        $STOREYS, FLAGS
	JEQ          weigh
	MOVQ         Grid_heights(GRID), CX
	VMOVUPS      (CX)(AX*4), Y15
	JMP          storeys

// Y13 is how far along the heading the agent is from each neighbour. This leaves it for those that it gives way to.
rightOfWay:
	MOVQ    Grid_headings(GRID), CX
	VMOVDQU (CX)(AX*4), Y15
	VPSLLD  $16, Y15, Y14
	VPAND   upperHalf<>(SB), Y15, Y15
	VMULPS  AWAY_X, Y14, Y14
	VMULPS  AWAY_Z, Y15, Y15
	VADDPS  Y15, Y14, Y14
	VADDPS  Y14, Y13, Y14
	VCMPPS  LESS, zero<>(SB), Y14, Y14
	VMINPS  zero<>(SB), Y13, Y13
	VMOVUPS Y14, behind-88(SP)
	VMOVDQU (CX)(AX*4), Y15
	VPSLLD  $16, Y15, Y14
	VPAND   upperHalf<>(SB), Y15, Y15
	VMULPS  HEADING_X, Y14, Y14
	VMULPS  HEADING_Z, Y15, Y15
	VADDPS  Y15, Y14, Y14
	VCMPPS  LESS, opposed<>(SB), Y14, Y14
	VANDPS  Y13, Y14, Y15
	VANDNPS Y13, Y14, Y13
	VANDPS  behind-88(SP), Y13, Y13
	VMULPS  WEIGHT, Y15, Y15
	VSUBPS  Y15, ONCOMING, ONCOMING
	JMP     add
