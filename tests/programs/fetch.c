/* Prints what is at a URL, through libcurl. */
#include <curl/curl.h>

int main(int count, char **arguments) {
    CURL *handle = count == 2 ? curl_easy_init() : NULL;
    if (!handle) return 2;
    curl_easy_setopt(handle, CURLOPT_URL, arguments[1]);
    CURLcode result = curl_easy_perform(handle);
    curl_easy_cleanup(handle);
    return result != CURLE_OK;
}
