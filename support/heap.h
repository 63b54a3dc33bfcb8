/* The heap of a process that allocates fast and ends soon. */
#ifndef LANGC_SUPPORT_HEAP_H
#define LANGC_SUPPORT_HEAP_H

#include <stddef.h>

/* From here on the heap grows in huge pages, where the kernel offers them. A small compile
 * otherwise spends a fifth of its time taking memory four kilobytes at a time. */
void heap_use_huge_pages(void);

/* calloc and realloc, with huge pages for a large block. They abort when the system has no memory.
 */
void *heap_zeroed(size_t size) __attribute__((returns_nonnull));
void *heap_resize(void *block, size_t size) __attribute__((returns_nonnull));

#endif
