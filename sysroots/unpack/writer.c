#include "sysroots/unpack/writer.h"

#include "support/file.h"
#include "support/process.h"
#include "support/report.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* Past this much waiting, the caller writes too. It bounds memory and keeps the data in cache. */
enum { BACKLOG = 8 << 20, COST_OF_A_FILE = 32 << 10 };

int writer_create(const char *path, bool executable) {
    return open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC,
                executable ? 0777 : 0666);
}

/* Returns an errno, or 0. */
static int perform(Write *write) {
    Bytes contents = {write->data, write->size};
    Digest digest;
    digest_start(&digest);
    digest_add(&digest, contents);
    digest_finish(&digest, write->digest);
    int descriptor = writer_create(write->path, write->executable);
    int failure = descriptor >= 0 && file_write_descriptor(descriptor, contents) ? 0 : errno;
    if (descriptor >= 0 && close(descriptor) != 0) failure = errno;
    free(write->data);
    write->data = NULL;
    return failure;
}

/* Called with the lock held, which it gives up meanwhile. */
static void perform_first(Writer *writer) {
    Write *write = writer->first;
    writer->first = write->next;
    writer->waiting_bytes -= write->size + COST_OF_A_FILE;
    pthread_mutex_unlock(&writer->lock);
    int failure = perform(write);
    pthread_mutex_lock(&writer->lock);
    if (!failure || writer->failure) return;
    writer->failure = failure;
    writer->failed_path = write->path;
}

static void *work(void *context) {
    Writer *writer = context;
    pthread_mutex_lock(&writer->lock);
    while (writer->first || !writer->closing) {
        if (writer->first) perform_first(writer);
        else pthread_cond_wait(&writer->changed, &writer->lock);
    }
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

void writer_open(Writer *writer) {
    *writer = (Writer){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    while (writer->thread_count < WRITER_MAX_THREADS &&
           writer->thread_count + 1 < process_core_count() &&
           pthread_create(&writer->threads[writer->thread_count], NULL, work, writer) == 0)
        writer->thread_count++;
}

bool writer_add(Writer *writer, Write *write) {
    pthread_mutex_lock(&writer->lock);
    *(writer->first ? &writer->last->next : &writer->first) = write;
    writer->last = write;
    writer->waiting_bytes += write->size + COST_OF_A_FILE;
    pthread_cond_signal(&writer->changed);
    while (writer->first && writer->waiting_bytes > BACKLOG) perform_first(writer);
    bool is_sound = !writer->failure;
    pthread_mutex_unlock(&writer->lock);
    return is_sound;
}

bool writer_close(Writer *writer) {
    pthread_mutex_lock(&writer->lock);
    writer->closing = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
    work(writer);
    for (size_t i = 0; i < writer->thread_count; i++) pthread_join(writer->threads[i], NULL);
    errno = writer->failure;
    return !writer->failure || FAIL_SYSTEM("cannot write %s", writer->failed_path);
}
