// Macros that the kernels share.

#define LESS $1
#define AT_MOST $2
#define UNEQUAL $4
#define GREATER $14

// Y12 to Y15 are scratch in every macro.
#define TRANSPOSE(A, B, C, D) \
	VUNPCKLPS B, A, Y12; VUNPCKHPS B, A, Y13; VUNPCKLPS D, C, Y14; VUNPCKHPS D, C, Y15; \
	VUNPCKLPD Y14, Y12, A; VUNPCKHPD Y14, Y12, B; VUNPCKLPD Y15, Y13, C; VUNPCKHPD Y15, Y13, D

#define LOAD_PAIR(base, at, size, A) VBROADCASTF128 (at)(base), A; VINSERTF128 $1, (at+4*size)(base), A, A
#define STORE_PAIR(base, at, size, A) VEXTRACTF128 $0, A, (at)(base); VEXTRACTF128 $1, A, (at+4*size)(base)

// LOAD reads four adjacent numbers from each of eight structs, as one vector for each number.
#define LOAD(base, at, size, A, B, C, D) \
	LOAD_PAIR(base, at, size, A); LOAD_PAIR(base, at+size, size, B); LOAD_PAIR(base, at+2*size, size, C); LOAD_PAIR(base, at+3*size, size, D); \
	TRANSPOSE(A, B, C, D)

#define STORE(base, at, size, A, B, C, D) \
	TRANSPOSE(A, B, C, D); \
	STORE_PAIR(base, at, size, A); STORE_PAIR(base, at+size, size, B); STORE_PAIR(base, at+2*size, size, C); STORE_PAIR(base, at+3*size, size, D)

#define DOT(AX, AZ, BX, BZ, OUT) VMULPS BX, AX, OUT; VMULPS BZ, AZ, Y15; VADDPS Y15, OUT, OUT
