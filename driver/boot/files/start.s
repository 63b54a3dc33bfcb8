# From real mode to the kernel's _start: checks the machine, enters protected or long mode, and does
# what start files do. BITS is 32 or 64.

        .set CODE, 0x08                         # selectors of the table below
        .set DATA, 0x10
        .set CODE_64, 0x18
        .set CR0_PE, 1 << 0
        .set CR0_MP, 1 << 1
        .set CR0_EM, 1 << 2
        .set CR0_TS, 1 << 3
        .set CR0_NE, 1 << 5
        .set CR0_PG, 1 << 31
        .set CR4_PAE, 1 << 5
        .set CR4_OSFXSR, 1 << 9
        .set CR4_OSXMMEXCPT, 1 << 10
        .set CR4_OSXSAVE, 1 << 18
        .set XCR0_VECTORS, 0xE7                 # x87, SSE, AVX and the three parts of AVX-512
        .set EFER, 0xC0000080
        .set EFER_LME, 1 << 8
        .set PAGE, 0x1000
        .set PRESENT_WRITABLE, 0x03
        .set LARGE_PAGE, 0x80
        .set DIRECTORIES, 4                     # of 1 GiB each

        .section .boot.start, "ax"
        .code16
        .globl __boot_start
        .weak v_run_units
__boot_start:
.if BITS == 64
        mov $no_long_mode, %si
        mov $0x80000000, %eax
        cpuid
        cmp $0x80000001, %eax
        jb __boot_fail
        mov $0x80000001, %eax
        cpuid
        bt $29, %edx
        jnc __boot_fail
.endif
        mov $0x88, %ah                          # how many KiB there are above 1 MiB
        int $0x15
        mov $no_memory, %si
        cmp $__boot_bss_kibibytes, %ax
        jb __boot_fail

        call open_a20
        cli
        mov $0x3F2, %dx                         # the BIOS's timer would have stopped the motor
        mov $0x0C, %al
        out %al, %dx
        lgdtl segments_pointer
        lidtl no_handlers                       # so that an exception resets, and runs no stray code
        mov %cr0, %eax
        and $~(CR0_EM | CR0_TS), %eax
        or $CR0_PE | CR0_MP | CR0_NE, %eax
        mov %eax, %cr0
        ljmp $CODE, $protected

# Until address line 20 is on, every odd mebibyte is the even one below it.
open_a20:
        call test_a20
        jne 2f
        in $0x92, %al
        or $0x02, %al
        and $0xFE, %al                          # bit 0 resets the machine
        out %al, $0x92
        call test_a20
        jne 2f
        mov $0x2401, %ax
        int $0x15
        call test_a20
        mov $no_a20, %si
        je __boot_fail
2:      ret

# Sets the zero flag if a write to `probe` also shows 1 MiB higher, for as long as we wait.
test_a20:
        mov $0xFFFF, %cx
        mov %cx, %es
1:      incw probe
        mov probe, %ax
        cmp %es:probe + 0x10, %ax
        loope 1b
        ret

        .code32
protected:
        mov $DATA, %eax
        mov %eax, %ds
        mov %eax, %es
        mov %eax, %fs
        mov %eax, %gs
        mov %eax, %ss
        mov $__boot_stack_top, %esp

        mov $__boot_bss_start, %edi
        mov $__boot_bss_end, %ecx
        sub %edi, %ecx
        xor %eax, %eax
        rep stosb

        fninit
        mov $1, %eax
        cpuid
        bt $25, %edx                            # SSE
        jnc 1f
        mov %cr4, %eax
        or $CR4_OSFXSR | CR4_OSXMMEXCPT, %eax
        mov %eax, %cr4
        bt $26, %ecx                            # XSAVE
        jnc 1f
        or $CR4_OSXSAVE, %eax
        mov %eax, %cr4
        mov $0x0D, %eax
        xor %ecx, %ecx
        cpuid
        and $XCR0_VECTORS, %eax
        xor %ecx, %ecx
        xor %edx, %edx
        xsetbv
1:

.if BITS == 64
        # One page for each of the two upper levels, and then the directories.
        mov $__boot_page_tables, %ebx
        mov %ebx, %edi
        mov $(2 + DIRECTORIES) * PAGE, %ecx
        xor %eax, %eax
        rep stosb
        lea PAGE + PRESENT_WRITABLE(%ebx), %eax
        mov %eax, (%ebx)
        xor %ecx, %ecx
1:      add $PAGE, %eax
        mov %eax, PAGE(%ebx, %ecx, 8)
        inc %ecx
        cmp $DIRECTORIES, %ecx
        jb 1b
        lea 2 * PAGE(%ebx), %edi
        mov $PRESENT_WRITABLE | LARGE_PAGE, %eax
1:      mov %eax, (%edi)
        add $8, %edi
        add $0x200000, %eax
        jnc 1b                                  # up to 4 GiB

        mov %ebx, %cr3
        mov %cr4, %eax
        or $CR4_PAE, %eax
        mov %eax, %cr4
        mov $EFER, %ecx
        rdmsr
        or $EFER_LME, %eax
        wrmsr
        mov %cr0, %eax
        or $CR0_PG, %eax
        mov %eax, %cr0
        ljmp $CODE_64, $1f
        .code64
1:      mov $__boot_stack_top, %esp             # the upper halves are undefined after the switch
.endif

        xor %ebp, %ebp
        mov $__init_array_start, %ebx
        jmp 2f
1:
.if BITS == 64
        call *(%rbx)
.else
        call *(%ebx)
.endif
        add $BITS / 8, %ebx
2:      cmp $__init_array_end, %ebx
        jb 1b

        mov $v_run_units, %eax                  # 0 in a kernel with no Lang or Tisp
        test %eax, %eax
        jz 1f
        call v_run_units
1:      call _start
1:      cli
        hlt
        jmp 1b

        .balign 8
segments:
        .quad 0
        .quad 0x00CF9A000000FFFF                # CODE: 32 bits, all 4 GiB
        .quad 0x00CF92000000FFFF                # DATA
        .quad 0x00AF9A000000FFFF                # CODE_64
segments_pointer:
        .word segments_pointer - segments - 1
        .long segments
no_handlers:
        .word 0
        .long 0
probe:  .word 0

no_long_mode:   .asciz "This kernel needs a 64-bit processor"
no_memory:      .asciz "This kernel needs more memory"
no_a20:         .asciz "Cannot turn on address line 20"

# lld puts a section that image.ld does not name after the most similar one that has an input. With
# these, that is inside the kernel's bounds whatever the kernel itself lacks.
        .section .text.boot, "axR"
        .section .rodata.boot, "aR"
        .section .data.boot, "awR"
        .section .bss.boot, "awR", @nobits
