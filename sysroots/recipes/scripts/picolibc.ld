/* The layout of a picolibc program under lld, for Cortex-M, RISC-V and AArch64.
 *
 * The memory map comes from five symbols, which --defsym must give before -T names this script:
 * __flash, __flash_size, __ram, __ram_size and __stack_size. Link with -z norelro, because the
 * sections that lld would protect are spread over both memories.
 *
 *   flash:  vectors or entry | code | constants | the first values of .data and .tdata
 *   ram:    .noinit | .data | .tdata | .tbss | .bss | heap ->          <- stack
 *
 * crt0 makes one copy, over .data and .tdata, and clears one range, over .tbss and .bss. So the
 * first thread's variables are used where they were linked.
 */

ENTRY(_start)

MEMORY {
    flash (rx) : ORIGIN = __flash, LENGTH = __flash_size
    ram (rw) : ORIGIN = __ram, LENGTH = __ram_size
}

SECTIONS {
    /* Cortex-M reads its vectors from the start of flash, and RISC-V boards jump there. The rest of
     * .init is apart, since AArch64's vectors would align the whole section to 2 KiB. */
    .boot : {
        KEEP(*(.text.init.enter))
        KEEP(*(.data.init.enter))
    } >flash

    .text : {
        KEEP(*(.init .init.* .fini .fini.*))
        *(.text .text.*)
        PROVIDE(__text_end = .);
        PROVIDE(_etext = .);
    } >flash

    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } >flash

    /* Nothing is relocated at run time, so these are constants too. */
    .data.rel.ro : { *(.data.rel.ro .data.rel.ro.*) } >flash
    .got : { *(.got .got.plt) } >flash

    /* picolibc runs the first two arrays as one. */
    .init_array : ALIGN(8) {
        __bothinit_array_start = .;
        PROVIDE(__preinit_array_start = .);
        KEEP(*(.preinit_array))
        PROVIDE(__preinit_array_end = .);
        PROVIDE(__init_array_start = .);
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
        KEEP(*(.init_array))
        PROVIDE(__init_array_end = .);
        __bothinit_array_end = .;
    } >flash

    /* This runs backwards, and picolibc's hook for atexit must come before any destructor. */
    .fini_array : ALIGN(8) {
        __fini_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*)))
        KEEP(*(.fini_array))
        KEEP(*(.fini_array_onexit))
        __fini_array_end = .;
    } >flash

    .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) } >flash
    .ARM.extab : { *(.ARM.extab .ARM.extab.*) } >flash
    .ARM.exidx : {
        PROVIDE(__exidx_start = .);
        *(.ARM.exidx .ARM.exidx.*)
        PROVIDE(__exidx_end = .);
    } >flash
    .eh_frame_hdr : { *(.eh_frame_hdr) } >flash
    .eh_frame : { *(.eh_frame) } >flash

    /* crt0 leaves this alone, so it lasts through a reset. */
    .noinit (NOLOAD) : {
        PROVIDE(__preserve_start__ = .);
        KEEP(*(SORT_BY_NAME(.preserve.*) .preserve))
        *(.noinit .noinit.*)
        PROVIDE(__preserve_end__ = .);
    } >ram

    .data : ALIGN(8) {
        __data_start = .;
        *(.data .data.*)
        /* RISC-V reaches 2 KiB either side of this in one instruction. */
        PROVIDE(__global_pointer$ = . + 0x800);
        *(.sdata .sdata.*)
    } >ram AT>flash

    /* For the one copy to work, this lies as far from .data in flash as it does in ram. */
    __tls_align = MAX(ALIGNOF(.tdata), ALIGNOF(.tbss));
    .tdata ALIGN(__tls_align) : AT(LOADADDR(.data) + ADDR(.tdata) - ADDR(.data)) {
        *(.tdata .tdata.*)
    } >ram
    .tbss (NOLOAD) : { *(.tbss .tbss.* .tcommon) } >ram

    /* lld gives .tbss no addresses of its own, so .bss starts by stepping over it. */
    .bss (NOLOAD) : {
        . = MAX(., ADDR(.tbss) + SIZEOF(.tbss));
        *(.sbss .sbss.*)
        *(.bss .bss.* COMMON)
        . = ALIGN(16);
        __bss_end = .;
    } >ram AT>ram
}

__data_end = ADDR(.tdata) + SIZEOF(.tdata);
__data_size = ABSOLUTE(__data_end - __data_start);
__data_source = LOADADDR(.data);
__bss_start = __data_end;
__bss_size = ABSOLUTE(__bss_end - __bss_start);
PROVIDE(_edata = __data_end);
PROVIDE(_end = __bss_end);
PROVIDE(end = __bss_end);

/* What _init_tls and _set_tls need to give another thread its variables. On Arm the thread pointer
 * is two words below them, rounded to their alignment. */
__tls_base = ADDR(.tdata);
__tdata_source = LOADADDR(.tdata);
__tdata_size = SIZEOF(.tdata);
__tbss_offset = ABSOLUTE(ADDR(.tbss) - ADDR(.tdata));
__tbss_size = SIZEOF(.tbss);
__tls_size = __tbss_offset + __tbss_size;
PROVIDE(__tls_size_align = ALIGN(__tls_size, __tls_align));
PROVIDE(__arm32_tls_tcb_offset = MAX(8, __tls_align));
PROVIDE(__arm64_tls_tcb_offset = MAX(16, __tls_align));

PROVIDE(__stack = (ORIGIN(ram) + LENGTH(ram)) & ~15);
PROVIDE(__heap_start = __bss_end);
PROVIDE(__heap_end = ORIGIN(ram) + LENGTH(ram) - __stack_size);

ASSERT(__data_source + __data_size <= ORIGIN(flash) + LENGTH(flash),
       "the program does not fit in flash: see __flash_size")
ASSERT(__bss_end + __stack_size <= ORIGIN(ram) + LENGTH(ram),
       "the variables and the stack do not fit in ram: see __ram_size and __stack_size")
