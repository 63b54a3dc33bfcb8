#include "support/stream.h"

#include "support/file.h"
#include "support/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATIENCE_MILLISECONDS = 50 };

static bool is_interrupted(void) {
    bool pending = interrupt_pending();
    errno = EINTR;
    return pending;
}

bool stream_write(int descriptor, Bytes contents) {
    struct stat status;
    if (!contents.size || (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)))
        return file_write_descriptor(descriptor, contents);
    for (size_t done = 0; done < contents.size;) {
        if (poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, PATIENCE_MILLISECONDS) ==
            0) {
            if (is_interrupted()) return false;
            continue;
        }
        /* As much as a pipe that is ready takes without blocking. */
        size_t left = contents.size - done;
        ssize_t count = write(descriptor, contents.data + done, left < PIPE_BUF ? left : PIPE_BUF);
        if (count < 0 && errno != EAGAIN) return false;
        if (count > 0) done += (size_t)count;
    }
    return true;
}

bool stream_write_to(const char *path, Bytes contents) {
    int descriptor = -1;
    while ((descriptor = open(path, O_WRONLY | O_TRUNC | O_NONBLOCK | O_CLOEXEC)) < 0) {
        struct stat status;
        bool lacks_reader = errno == ENXIO && stat(path, &status) == 0 && S_ISFIFO(status.st_mode);
        if (!lacks_reader || is_interrupted()) return false;
        poll(NULL, 0, 1);
    }
    bool written = stream_write(descriptor, contents);
    int cause = errno;
    close(descriptor);
    errno = cause;
    return written;
}
