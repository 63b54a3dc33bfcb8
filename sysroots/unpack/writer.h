/* Writing and hashing files on other threads, while the caller decompresses the next ones. */
#ifndef LANGC_SYSROOTS_UNPACK_WRITER_H
#define LANGC_SYSROOTS_UNPACK_WRITER_H

#include "support/digest.h"

#include <pthread.h>

typedef struct Write Write;
struct Write {
    const char *path;
    bool executable;
    char *data; /* from malloc; the writer frees it */
    size_t size;
    char digest[DIGEST_DIGITS + 1]; /* set once it is written */
    Write *next;
};

enum { WRITER_MAX_THREADS = 3, WRITER_LARGEST_FILE = 16 << 20 };

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t threads[WRITER_MAX_THREADS];
    size_t thread_count;
    Write *first, *last;
    size_t waiting_bytes;
    bool closing;
    const char *failed_path; /* of the first write that failed, with its errno */
    int failure;
} Writer;

/* Do not fork while a writer is open. */
void writer_open(Writer *writer);
/* The write must outlive the writer. False once any write has failed. */
bool writer_add(Writer *writer, Write *write);
/* Finishes every write, and reports a failure. */
bool writer_close(Writer *writer);

/* Opens a file for writing, never through a link. -1 on failure. */
int writer_create(const char *path, bool executable);

#endif
