#include "sysroots/fetch/download.h"

#include "support/interrupt.h"
#include "support/progress.h"
#include "support/report.h"
#include "sysroots/unpack/tree.h"

#define CURL_DISABLE_TYPECHECK /* its macros hide the functions that are looked up here */
#include <curl/curl.h>
#include <dlfcn.h>
#include <stdio.h>

/* libcurl brings thirty libraries with it, so it is loaded here and not at every compile. */
typedef struct {
    __typeof__(curl_easy_init) *open;
    __typeof__(curl_easy_setopt) *set;
    __typeof__(curl_easy_perform) *perform;
    __typeof__(curl_easy_cleanup) *close;
} Curl;

bool text_is_url(const char *text) {
    return text_starts_with(text, "http://") || text_starts_with(text, "https://");
}

static bool load(Curl *curl) {
    void *library = dlopen("libcurl.so.4", RTLD_NOW);
    if (library)
        *curl = (Curl){dlsym(library, "curl_easy_init"), dlsym(library, "curl_easy_setopt"),
                       dlsym(library, "curl_easy_perform"), dlsym(library, "curl_easy_cleanup")};
    if (curl->open && curl->set && curl->perform && curl->close) return true;
    report_error("downloading needs libcurl.so.4, which cannot be loaded");
    return FAIL_HELP("install libcurl, or download the pack yourself and import the file");
}

static const curl_off_t largest = (curl_off_t)TREE_MAX_GIBIBYTES << 30;

static int watch(void *url, curl_off_t total, curl_off_t done, curl_off_t to_send,
                 curl_off_t sent) {
    (void)to_send, (void)sent;
    progress_show("downloading", url, (uint64_t)done, (uint64_t)total);
    return interrupt_pending() || total > largest || done > largest;
}

static CURLcode transfer(const Curl *curl, const char *url, FILE *file, char *problem) {
    enum { PATIENCE_SECONDS = 60, MOST_REDIRECTS = 10 };
    CURL *handle = curl->open();
    if (!handle) return CURLE_FAILED_INIT;
    curl->set(handle, CURLOPT_URL, url);
    curl->set(handle, CURLOPT_WRITEDATA, file);
    curl->set(handle, CURLOPT_ERRORBUFFER, problem);
    curl->set(handle, CURLOPT_FAILONERROR, 1L);
    curl->set(handle, CURLOPT_FOLLOWLOCATION, 1L);
    curl->set(handle, CURLOPT_MAXREDIRS, (long)MOST_REDIRECTS);
    curl->set(handle, CURLOPT_CONNECTTIMEOUT, (long)PATIENCE_SECONDS);
    curl->set(handle, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl->set(handle, CURLOPT_LOW_SPEED_TIME, (long)PATIENCE_SECONDS);
    curl->set(handle, CURLOPT_NOPROGRESS, 0L);
    curl->set(handle, CURLOPT_XFERINFOFUNCTION, watch);
    curl->set(handle, CURLOPT_XFERINFODATA, url);
    CURLcode result = curl->perform(handle);
    curl->close(handle);
    return result;
}

bool download_file(const char *url, const char *path) {
    Curl curl = {0};
    if (!load(&curl)) return false;
    FILE *file = fopen(path, "we");
    if (!file) return FAIL_SYSTEM("cannot write %s", path);
    char problem[CURL_ERROR_SIZE] = "";
    CURLcode result = transfer(&curl, url, file, problem);
    if (fclose(file) != 0 || result == CURLE_WRITE_ERROR)
        return FAIL("cannot write %s: the disk may be full", path);
    if (result == CURLE_ABORTED_BY_CALLBACK)
        return FAIL("%s is larger than %d GiB, which is the limit", url, TREE_MAX_GIBIBYTES);
    return result == CURLE_OK || FAIL("cannot download %s: %s", url, problem);
}
