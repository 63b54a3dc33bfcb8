/* The smallest kernel: writes to a PC's text screen, with no operating system and no C library.
 *
 *     langc run -target x86_64-none-elf --boot-image screen.c
 */

/* NOLINTBEGIN: the linker's name for the entry, and the hardware's address for the screen */
void _start(void) {
    volatile char *cell = (volatile char *)0xB8000;
    for (const char *letter = "Hello"; *letter; letter++, cell += 2) *cell = *letter;
    for (;;) __asm__("hlt");
}
/* NOLINTEND */
