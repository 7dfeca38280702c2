//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// vector.go says what these compute. Each keeps eight registers of sums in Y0 to Y7.

#define ROW_BYTES (const_firstUnits*4)
#define BLOCK_BYTES 256

#define EACH(op) op(0, Y0); op(32, Y1); op(64, Y2); op(96, Y3); op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7)
#define CLEAR(at, y) VXORPS y, y, y

// TERM points AX at this block of the row of term BX, and fills Y8 with its factor.
#define TERM \
	MOVL         (R8)(BX*8), AX;    \
	IMULQ        $ROW_BYTES, AX;    \
	ADDQ         SI, AX;            \
	VBROADCASTSS 4(R8)(BX*8), Y8

#define ADD_ROW(at, y) VMULPS at(AX), Y8, Y9; VADDPS Y9, y, y
#define STORE(at, y) VMAXPS Y10, y, y; VMOVUPS y, at(DI)

// func gatherAVX2(sum *wide, table []float32, terms []term, floor float32)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-60
	MOVQ         sum+0(FP), DI
	MOVQ         table_base+8(FP), SI
	MOVQ         terms_base+32(FP), R8
	MOVQ         terms_len+40(FP), R9
	VBROADCASTSS floor+56(FP), Y10
	MOVQ         $(ROW_BYTES/BLOCK_BYTES), CX

block:
	EACH(CLEAR)
	XORQ BX, BX
	JMP  test

term:
	TERM
	EACH(ADD_ROW)
	INCQ BX

test:
	CMPQ BX, R9
	JLT  term
	EACH(STORE)
	ADDQ $BLOCK_BYTES, SI
	ADDQ $BLOCK_BYTES, DI
	DECQ CX
	JNZ  block
	VZEROUPPER
	RET

#define LOAD(at, y) VMOVUPS at(DI), y
#define ADD_TO_ROW(at, y) VMULPS y, Y8, Y9; VADDPS at(AX), Y9, Y9; VMOVUPS Y9, at(AX)

// func scatterAVX2(table []float32, terms []term, x *wide)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-56
	MOVQ table_base+0(FP), SI
	MOVQ terms_base+24(FP), R8
	MOVQ terms_len+32(FP), R9
	MOVQ x+48(FP), DI
	MOVQ $(ROW_BYTES/BLOCK_BYTES), CX

block:
	EACH(LOAD)
	XORQ BX, BX
	JMP  test

term:
	TERM
	EACH(ADD_TO_ROW)
	INCQ BX

test:
	CMPQ BX, R9
	JLT  term
	ADDQ $BLOCK_BYTES, SI
	ADDQ $BLOCK_BYTES, DI
	DECQ CX
	JNZ  block
	VZEROUPPER
	RET

#define DOT(row, y) VMULPS row, Y8, Y9; VADDPS Y9, y, y

// func layerAVX2(out, matrix, x, bias []float32, floor float32)
TEXT ·layerAVX2(SB), NOSPLIT, $0-100
	MOVQ         out_base+0(FP), DI
	MOVQ         out_len+8(FP), CX
	MOVQ         matrix_base+24(FP), SI
	MOVQ         x_base+48(FP), R8
	MOVQ         x_len+56(FP), R9
	MOVQ         bias_base+72(FP), R10
	VBROADCASTSS floor+96(FP), Y10
	SHLQ         $2, R9             // the bytes in a row
	LEAQ         (R9)(R9*2), R11    // and in three

eightRows:
	EACH(CLEAR)
	MOVQ SI, AX
	LEAQ (SI)(R9*4), DX
	XORQ BX, BX

columns:
	VMOVUPS (R8)(BX*1), Y8
	DOT((AX), Y0)
	DOT((AX)(R9*1), Y1)
	DOT((AX)(R9*2), Y2)
	DOT((AX)(R11*1), Y3)
	DOT((DX), Y4)
	DOT((DX)(R9*1), Y5)
	DOT((DX)(R9*2), Y6)
	DOT((DX)(R11*1), Y7)
	ADDQ $32, AX
	ADDQ $32, DX
	ADDQ $32, BX
	CMPQ BX, R9
	JLT  columns

	// Fold each register into one lane of Y0.
	VHADDPS    Y1, Y0, Y0
	VHADDPS    Y3, Y2, Y2
	VHADDPS    Y5, Y4, Y4
	VHADDPS    Y7, Y6, Y6
	VHADDPS    Y2, Y0, Y0
	VHADDPS    Y6, Y4, Y4
	VPERM2F128 $0x20, Y4, Y0, Y1
	VPERM2F128 $0x31, Y4, Y0, Y2
	VADDPS     Y2, Y1, Y0
	VADDPS     (R10), Y0, Y0
	STORE(0, Y0)

	LEAQ (SI)(R9*8), SI
	ADDQ $32, R10
	ADDQ $32, DI
	SUBQ $8, CX
	JGT  eightRows
	VZEROUPPER
	RET
