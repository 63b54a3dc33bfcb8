#include "sysroots/packs/packer.h"

#include "support/interrupt.h"
#include "support/report.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* GNU's tar format takes names as bytes, whatever the locale. */
static const struct {
    int (*format)(struct archive *), (*filter)(struct archive *);
    const char *options;
} packings[] = {
    [PACKING_TAR_GZ] = {archive_write_set_format_gnutar, archive_write_add_filter_gzip,
                        "gzip:!timestamp"},
    [PACKING_TAR_XZ] = {archive_write_set_format_gnutar, archive_write_add_filter_xz, ""},
    [PACKING_TAR_ZST] = {archive_write_set_format_gnutar, archive_write_add_filter_zstd,
                         "zstd:compression-level=7"},
    [PACKING_ZIP] = {archive_write_set_format_zip, archive_write_add_filter_none, ""},
    [PACKING_AR] = {archive_write_set_format_ar_bsd, archive_write_add_filter_none, ""},
};

static bool write_failed(const Packer *packer) {
    int cause = archive_errno(packer->archive);
    return FAIL("cannot write %s: %s", packer->name,
                cause > 0 ? strerror(cause) : archive_error_string(packer->archive));
}

/* libarchive writes a zip's times in the local zone, and marks its names as UTF-8 only if the
 * locale's are. */
static bool prepare_for_zip(void) {
    setenv("TZ", "UTC0", true);
    tzset();
    return setlocale(LC_CTYPE, "C.UTF-8") ||
           FAIL("writing a zip needs the C.UTF-8 locale, which this machine lacks");
}

bool packer_open(Packer *packer, Packing packing, const char *path, const char *name, time_t time) {
    struct archive *archive = archive_write_new();
    *packer =
        (Packer){archive, name, open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666), time};
    if (packer->descriptor < 0) return FAIL_SYSTEM("cannot write %s", name);
    if (packing == PACKING_ZIP && !prepare_for_zip()) return false;
    return (packings[packing].format(archive) == ARCHIVE_OK &&
            packings[packing].filter(archive) == ARCHIVE_OK &&
            archive_write_set_options(archive, packings[packing].options) == ARCHIVE_OK &&
            archive_write_set_bytes_in_last_block(archive, 1) == ARCHIVE_OK &&
            archive_write_open_fd(archive, packer->descriptor) == ARCHIVE_OK) ||
           write_failed(packer);
}

static bool add_header(const Packer *packer, const char *name, mode_t mode, size_t size,
                       const char *link) {
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, mode);
    archive_entry_set_symlink(entry, link);
    archive_entry_set_size(entry, (la_int64_t)size);
    archive_entry_set_mtime(entry, packer->time, 0);
    bool added = archive_write_header(packer->archive, entry) == ARCHIVE_OK;
    archive_entry_free(entry);
    return added || write_failed(packer);
}

static bool add_data(const Packer *packer, Bytes data) {
    return !data.size ||
           archive_write_data(packer->archive, data.data, data.size) == (la_ssize_t)data.size ||
           write_failed(packer);
}

bool packer_add_bytes(const Packer *packer, const char *name, Bytes contents) {
    return add_header(packer, name, S_IFREG | 0644, contents.size, NULL) &&
           add_data(packer, contents);
}

static bool copy_data(const Packer *packer, int descriptor, const char *path, size_t size) {
    char block[1 << 17];
    for (size_t left = size; !interrupt_pending();) {
        ssize_t count = read(descriptor, block, sizeof block);
        if (count < 0) return FAIL_SYSTEM("cannot read %s", path);
        if (count == 0 && left == 0) return true;
        if (count == 0 || (size_t)count > left)
            return FAIL("%s changed while it was being packed", path);
        if (!add_data(packer, (Bytes){block, (size_t)count})) return false;
        left -= (size_t)count;
    }
    return false;
}

bool packer_add_file(const Packer *packer, const char *name, const char *path, bool executable) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return FAIL_SYSTEM("cannot read %s", path);
    struct stat status;
    bool added = fstat(descriptor, &status) == 0 || FAIL_SYSTEM("cannot read %s", path);
    added = added &&
            add_header(packer, name, S_IFREG | (executable ? 0755 : 0644), (size_t)status.st_size,
                       NULL) &&
            copy_data(packer, descriptor, path, (size_t)status.st_size);
    close(descriptor);
    return added;
}

bool packer_add_link(const Packer *packer, const char *name, const char *target) {
    return add_header(packer, name, S_IFLNK | 0755, 0, target);
}

bool packer_add_folder(const Packer *packer, const char *name) {
    return add_header(packer, name, S_IFDIR | 0755, 0, NULL);
}

bool packer_close(Packer *packer, bool is_sound) {
    is_sound =
        is_sound && (archive_write_close(packer->archive) == ARCHIVE_OK || write_failed(packer));
    /* Otherwise freeing would pad an unfinished entry to its full size. */
    if (!is_sound) archive_write_fail(packer->archive);
    archive_write_free(packer->archive);
    bool is_closed = packer->descriptor < 0 || close(packer->descriptor) == 0;
    return is_sound && (is_closed || FAIL_SYSTEM("cannot write %s", packer->name));
}
