#include "support/heap.h"

#include "support/report.h"

#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20, LARGEST_BLOCK = 16 << 20, RESERVE = 256 << 20 };

/* Allocated for good. Volatile, or the compiler would drop the allocation. */
static void *volatile filler;

void heap_use_huge_pages(void) {
    mallopt(M_MMAP_THRESHOLD, LARGEST_BLOCK);
    mallopt(M_TOP_PAD, RESERVE);
    mallopt(M_TRIM_THRESHOLD, 2 * RESERVE);
    /* A block too large for what is left makes the heap grow by the reserve. Cut back to end where
     * a huge page starts, it is never touched, and what comes next is in that page. */
    char *block = malloc((size_t)2 * HUGE_PAGE);
    if (!block) return;
    size_t gap = HUGE_PAGE - ((uintptr_t)block % HUGE_PAGE);
    char *end = sbrk(0);
    if (end > block + gap) madvise(block + gap, (size_t)(end - (block + gap)), MADV_HUGEPAGE);
    filler = realloc(block, gap);
}

static void *checked(void *block, size_t size) {
    if (!block) {
        report_error("out of memory");
        abort();
    }
    size_t into_page = (uintptr_t)block % (size_t)getpagesize();
    if (size >= LARGEST_BLOCK) madvise((char *)block - into_page, size + into_page, MADV_HUGEPAGE);
    return block;
}

void *heap_zeroed(size_t size) {
    return checked(calloc(1, size), size);
}

void *heap_resize(void *block, size_t size) {
    return checked(realloc(block, size), size);
}
