/* A boot image. The disk is a copy of memory from 0x7C00 on. */
ENTRY(__boot_sector)

__boot_page_tables = 0x1000;
__boot_stack_top = 0x80000; /* the BIOS may own what is above */

SECTIONS {
    .boot 0x7C00 : { KEEP(*(.boot.sector)) KEEP(*(.boot.start)) }

    .text 0x9000 : { *(.text .text.* .ltext .ltext.*) }
    .rodata : { *(.rodata .rodata.* .lrodata .lrodata.*) }
    .init_array : {
        __init_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
        KEEP(*(.init_array))
        __init_array_end = .;
    }
    langc_units : { KEEP(*(langc_units)) }
    .got : { *(.got .got.plt) }
    .data : { *(.data .data.* .ldata .ldata.*) }
    .thread_local : { *(.tdata .tdata.* .tbss .tbss.*) }
    .kernel_end : { __boot_kernel_end = .; }

    /* MAX and MIN keep a kernel that is too large from failing in other ways than the ASSERTs. */
    .bss MAX(0x100000, .) : {
        __boot_bss_start = .;
        *(.bss .bss.* .lbss .lbss.* COMMON)
    }
    .bss_end (NOLOAD) : { __boot_bss_end = .; }
    /* With no section after it, lld would put the kernel's own zeroed sections past .bss_end. */
    .comment 0 : { *(.comment) }

    /DISCARD/ : { *(.eh_frame .eh_frame_hdr .note .note.*) }
}

__boot_sector_count = (MIN(__boot_kernel_end, __boot_stack_top) - ADDR(.boot) + 511) / 512;
__boot_bss_kibibytes = (MIN(__boot_bss_end - __boot_bss_start, 14M) + 1023) / 1024;

ASSERT(__boot_kernel_end - ADDR(.text) <= 400K,
       "the kernel's code and data are over 400 KiB, the most that a boot image loads; -Os and -flto make code smaller, and variables that start as zero do not count")
/* Some PCs have a hole at 15 MiB. */
ASSERT(__boot_bss_end - __boot_bss_start <= 14M,
       "the kernel's .bss is over 14 MiB, the most that a boot image clears; take large buffers from the memory above it when the kernel runs")
ASSERT(SIZEOF(.thread_local) == 0,
       "the kernel has thread-local variables, and a boot image sets up no storage for them; make them ordinary ones")
