/* picolibc's own three streams are one debug console, which has no end of file. These are the
 * host's three: semihosting opens them as ":tt", and tells them apart by the mode. */
#include <semihost.h>
#include <stdio.h>

typedef struct {
    FILE file;
    int mode;
    int handle; /* 0 until first used. */
} Stream;

static int handle_of(FILE *file) {
    Stream *stream = (Stream *)file;
    if (!stream->handle) stream->handle = sys_semihost_open(":tt", stream->mode);
    return stream->handle;
}

/* Both calls return the number of bytes that they did not move. */
static int get(FILE *file) {
    unsigned char byte;
    return sys_semihost_read(handle_of(file), &byte, 1) == 0 ? byte : _FDEV_EOF;
}

static int put(char byte, FILE *file) {
    return sys_semihost_write(handle_of(file), &byte, 1) == 0 ? (unsigned char)byte : _FDEV_ERR;
}

static Stream input = {FDEV_SETUP_STREAM(NULL, get, NULL, _FDEV_SETUP_READ), SH_OPEN_R, 0};
static Stream output = {FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE), SH_OPEN_W, 0};
static Stream errors = {FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE), SH_OPEN_A, 0};
FILE *const stdin = &input.file, *const stdout = &output.file, *const stderr = &errors.file;
