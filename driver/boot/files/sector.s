# The boot sector. The BIOS loads it at 0x7C00 and gives it the drive's number in %dl; it reads the
# rest of the image in after itself, and goes on to start.s. BITS is 32 or 64.

        .set SECTOR, 512
        .set FLOPPY_SECTORS, 18                 # a track of 1.44 MB
        .set FLOPPY_HEADS, 2
        .set FIRST_HARD_DISK, 0x80
        .set TRIES, 4                           # a floppy's motor may have stopped

        .section .boot.sector, "ax"
        .code16
        .globl __boot_sector, __boot_fail
__boot_sector:
        jmp begin
        nop
.if BITS == 64                                  # `langc run` knows an image by this name
        .ascii "LANGC 64"
.else
        .ascii "LANGC 32"
.endif
        .org 90                                 # some BIOSes write a FAT parameter block up to here

begin:  cli
        xor %ax, %ax
        mov %ax, %ds
        mov %ax, %ss
        mov $__boot_sector, %esp
        ljmp $0, $1f                            # it may have been entered as 07C0:0000
1:      sti
        cld
        mov %dl, drive
        mov $0x0003, %ax                        # 80 by 25 text, cleared
        int $0x10

        # For a floppy the BIOS would describe the drive, not the disk that is in it.
        mov drive, %dl
        cmp $FIRST_HARD_DISK, %dl
        jb load
        mov $0x08, %ah
        int $0x13
        jc unreadable
        and $0x3F, %cx
        mov %cx, track_size
        movzbw %dh, %dx
        inc %dx
        mov %dx, heads

load:   mov next, %ax
        mov $__boot_sector_count, %di
        sub %ax, %di                            # %di: how many sectors this read takes
        jz __boot_start

        # Not past a multiple of 64 KiB, where the floppy's DMA address would wrap.
        add $0x7C00 / SECTOR, %ax
        imul $SECTOR / 16, %ax, %bx
        mov %bx, %es
        or $-(0x10000 / SECTOR), %ax
        neg %ax
        call at_most

        # Nor past the end of the track.
        mov next, %ax
        xor %dx, %dx
        divw track_size
        push %ax
        mov track_size, %ax
        sub %dx, %ax
        call at_most
        pop %ax

        mov %dl, %cl
        inc %cl                                 # the sector, counted from 1
        xor %dx, %dx
        divw heads
        mov %al, %ch                            # the cylinder
        mov %dl, %dh                            # the head
        mov drive, %dl
        xor %bx, %bx
        mov %di, %ax
        mov $0x02, %ah
        push %di
        int $0x13
        pop %di
        jc again
        add %di, next
        movb $TRIES, tries
        jmp load

again:  xor %ax, %ax                            # resets the drive
        mov drive, %dl
        int $0x13
        decb tries
        jnz load
unreadable:
        mov $cannot_read, %si

# Shows the text at %si, and halts.
__boot_fail:
        lodsb
        test %al, %al
        jz 1f
        mov $0x0E, %ah
        mov $0x0007, %bx
        int $0x10
        jmp __boot_fail
1:      hlt                                     # with interrupts on, for Ctrl-Alt-Del
        jmp 1b

at_most:
        cmp %ax, %di
        jbe 1f
        mov %ax, %di
1:      ret

next:           .word 1
track_size:     .word FLOPPY_SECTORS
heads:          .word FLOPPY_HEADS
drive:          .byte 0
tries:          .byte TRIES
cannot_read:    .asciz "Cannot read the kernel from the disk"

        .org 440                                # an empty partition table follows
        .org SECTOR - 2
        .word 0xAA55
