/* Setting up malloc for a process that allocates fast and ends soon. */
#ifndef LANGC_SUPPORT_HEAP_H
#define LANGC_SUPPORT_HEAP_H

/* From here on the heap grows in huge pages, where the kernel offers them. A small compile
 * otherwise spends a fifth of its time taking memory four kilobytes at a time. */
void heap_use_huge_pages(void);

#endif
