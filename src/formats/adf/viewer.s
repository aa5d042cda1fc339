; The boot block's program: it reads a picture into chip memory and shows it until the Amiga is reset.
; Position-independent 68000 code that calls only what Kickstart 1.2 has. The copper lists come ready made.
;
; Throughout:
;   a2  the picture in chip memory       d5  the mouse button in the last field
;   a3  the display in use               d6  this machine's chips
;   a4  the disk request                 d7  the video standards that it can send
;   a5  the custom chips

; exec.library and intuition.library
EXEC_BASE	equ	4
ALLOC_MEM	equ	-198
DO_IO		equ	-456
OPEN_LIBRARY	equ	-552
DISPLAY_ALERT	equ	-90
MEMF_CHIP	equ	2
RECOVERY_ALERT	equ	0
ALERT_HEIGHT	equ	40

; trackdisk.device
IO_COMMAND	equ	$1c
IO_ERROR	equ	$1f
IO_LENGTH	equ	$24
IO_DATA		equ	$28
IO_OFFSET	equ	$2c
CMD_READ	equ	2
TD_MOTOR	equ	9

; The hardware
CIAA_PRA	equ	$bfe001
LEFT_BUTTON	equ	$40		; clear while it is pressed
CUSTOM		equ	$dff000
VPOSR		equ	$004
VHPOSR		equ	$006
VPOSW		equ	$02a
DENISEID	equ	$07c
COP1LC		equ	$080
COPJMP1		equ	$088
DMACON		equ	$096
INTENA		equ	$09a
BPLCON0		equ	$100
BPLCON3		equ	$106
COLOR00		equ	$180
ALL_OFF		equ	$7fff
PICTURE_DMA	equ	$8380		; bitplanes and copper
END_OF_LIST	equ	$fffffffe
LONG_FIELD	equ	$8000
ECS_AGNUS_BIT	equ	5		; of VPOSR's high byte
NTSC_AGNUS_BIT	equ	4
ECS_DENISE_ID	equ	$fc
AGA_DENISE_ID	equ	$f8
MIDDLE_LINE	equ	128
RED		equ	$f00
BLUE		equ	$00f
YELLOW		equ	$ff0

; The directory, which boot-block.ts puts after this code
DISK_OFFSET	equ	0
DISK_LENGTH	equ	4
CHIPS_ALERT	equ	8
MEMORY_ALERT	equ	88
DISK_ALERT	equ	168
DISPLAYS	equ	248

; A display is one way of showing the picture. Its first byte names the chips that it is for, or is 0 after the last.
FOR_STANDARD	equ	1
LONG_LIST	equ	2
SHORT_LIST	equ	6
DISPLAY_SIZE	equ	10
OCS		equ	1
ECS		equ	2
AGA		equ	4
NTSC		equ	1
PAL		equ	2

; Kickstart enters with an open request for the boot drive in a1.
start:
	movea.l	a1,a4
	movea.l	(EXEC_BASE).w,a6
	lea	(CUSTOM).l,a5
	bsr.w	identify_agnus
	bsr.w	identify_denise
	move.w	#RED,d3
	bsr.w	first_display
	lea	directory+CHIPS_ALERT(pc),a2
	beq.w	fail

	move.l	directory+DISK_LENGTH(pc),d0
	moveq	#MEMF_CHIP,d1
	jsr	ALLOC_MEM(a6)
	move.w	#BLUE,d3
	lea	directory+MEMORY_ALERT(pc),a2
	tst.l	d0
	beq.w	fail

	move.l	d0,d2
	move.w	#CMD_READ,IO_COMMAND(a4)
	move.l	d2,IO_DATA(a4)
	move.l	directory+DISK_OFFSET(pc),IO_OFFSET(a4)
	move.l	directory+DISK_LENGTH(pc),IO_LENGTH(a4)
	movea.l	a4,a1
	jsr	DO_IO(a6)
	move.w	#YELLOW,d3
	lea	directory+DISK_ALERT(pc),a2
	tst.b	IO_ERROR(a4)
	bne.w	fail

	movea.l	d2,a2
	bsr.w	stop_motor
	bsr.w	relocate
	bsr.w	take_over
	bsr.w	await_middle_line
	move.w	#LONG_FIELD,VPOSW(a5)	; an unlaced screen stays with the field that it finds
	move.l	#END_OF_LIST,(a2)	; an empty list, in place of the spent offsets, for the rest of this field
	move.l	a2,COP1LC(a5)
	move.w	d0,COPJMP1(a5)
	move.w	#PICTURE_DMA,DMACON(a5)
	moveq	#0,d5

; The copper takes up COP1LC as a field begins, so the middle of one field chooses the list for the next.
each_field:
	move.l	LONG_LIST(a3),d0
	tst.w	VPOSR(a5)
	bpl.s	list_chosen
	move.l	SHORT_LIST(a3),d0
list_chosen:
	add.l	a2,d0
	move.l	d0,COP1LC(a5)
	bsr.w	await_middle_line

; A click moves on to the next display that this machine can show: the other video standard.
	move.b	d5,d0
	move.b	(CIAA_PRA).l,d5
	move.b	d5,d1
	not.b	d1
	and.b	d1,d0
	andi.b	#LEFT_BUTTON,d0
	beq.s	each_field
	bsr.s	next_display
	bne.s	each_field
	bsr.s	first_display
	bra.s	each_field

; Both leave a display that suits this machine in a3, or set the Z flag if there is none.
first_display:
	lea	directory+DISPLAYS-DISPLAY_SIZE(pc),a3
next_display:
	lea	DISPLAY_SIZE(a3),a3
	move.b	(a3),d0
	beq.s	no_display
	and.b	d6,d0
	beq.s	next_display
	move.b	FOR_STANDARD(a3),d0
	and.b	d7,d0
	beq.s	next_display
no_display:
	rts

; An Agnus from ECS on can switch between the standards. An older one is made for one of them.
identify_agnus:
	moveq	#NTSC+PAL,d7
	btst	#ECS_AGNUS_BIT,VPOSR(a5)
	bne.s	agnus_known
	moveq	#NTSC,d7
	btst	#NTSC_AGNUS_BIT,VPOSR(a5)
	bne.s	agnus_known
	moveq	#PAL,d7
agnus_known:
	rts

; The oldest Denise has no id, and reading it gives whatever is on the bus. So an id counts only if it is steady.
identify_denise:
	moveq	#OCS,d6
	btst	#ECS_AGNUS_BIT,VPOSR(a5)
	beq.s	denise_known
	move.w	DENISEID(a5),d0
	moveq	#31,d1
read_id_again:
	move.w	DENISEID(a5),d2
	cmp.b	d0,d2
	bne.s	denise_known
	dbra	d1,read_id_again
	cmpi.b	#ECS_DENISE_ID,d0
	bne.s	not_ecs
	moveq	#ECS,d6
not_ecs:
	cmpi.b	#AGA_DENISE_ID,d0
	bne.s	denise_known
	moveq	#AGA,d6
denise_known:
	rts

; The picture opens with the offsets of its plane pointers, and a zero. Each is split over two copper moves.
relocate:
	movea.l	a2,a0
next_pointer:
	move.l	(a0)+,d0
	beq.s	relocated
	movea.l	a2,a1
	adda.l	d0,a1
	move.w	2(a1),d0
	swap	d0
	move.w	6(a1),d0
	add.l	a2,d0
	move.w	d0,6(a1)
	swap	d0
	move.w	d0,2(a1)
	bra.s	next_pointer
relocated:
	rts

stop_motor:
	move.w	#TD_MOTOR,IO_COMMAND(a4)
	clr.l	IO_LENGTH(a4)
	movea.l	a4,a1
	jmp	DO_IO(a6)

take_over:
	move.w	#ALL_OFF,INTENA(a5)
	move.w	#ALL_OFF,DMACON(a5)
	rts

; Returns as the beam enters that line. Two readings must agree, since one can catch the counter as it changes.
await_middle_line:
	cmpi.b	#MIDDLE_LINE,VHPOSR(a5)
	bcc.s	await_middle_line
before_middle_line:
	cmpi.b	#MIDDLE_LINE,VHPOSR(a5)
	bne.s	before_middle_line
	cmpi.b	#MIDDLE_LINE,VHPOSR(a5)
	bne.s	before_middle_line
	rts

; Shows the alert at a2, and then a screen of the colour in d3, which needs neither memory nor Intuition.
fail:
	bsr.s	stop_motor
	lea	intuition_name(pc),a1
	moveq	#0,d0
	jsr	OPEN_LIBRARY(a6)
	tst.l	d0
	beq.s	plain_screen
	movea.l	d0,a6
	moveq	#RECOVERY_ALERT,d0
	movea.l	a2,a0
	moveq	#ALERT_HEIGHT,d1
	jsr	DISPLAY_ALERT(a6)
plain_screen:
	bsr.s	take_over
	move.w	#$0200,BPLCON0(a5)	; no planes
	move.w	#$0c00,BPLCON3(a5)	; the first bank of colours
	move.w	d3,COLOR00(a5)
halt:
	bra.s	halt

intuition_name:
	dc.b	'intuition.library',0

directory:
