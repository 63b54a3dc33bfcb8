/* --boot-image: a disk that a PC's BIOS boots, with the program as its kernel.
 *
 * The loader is files/sector.s and files/start.s, assembled for each link; files/image.ld lays out
 * the disk and has the limits. */
#ifndef LANGC_DRIVER_BOOT_IMAGE_H
#define LANGC_DRIVER_BOOT_IMAGE_H

#include "driver/link/link_line.h"

/* Adds the loader's jobs to the plan and its words to the line, ahead of the user's. */
bool boot_image_plan(LinkLine *line);
/* In the link's job, once lld is done: makes the output the size of a 1.44 MB floppy, which is how
 * emulators tell its geometry. */
bool boot_image_finish(const LinkLine *line);
/* The target of the kernel in an image that langc made; NULL for any other file. */
const Target *boot_image_target(Bytes contents);

#endif
