/* Errors and warnings that point into a source file.
 *
 * A position gets one error at most, and nothing is shown after ERROR_LIMIT errors. A note or help
 * belongs to the error or warning before it, and is shown only if that was. */
#ifndef LANGC_COMPILER_CONTEXT_DIAGNOSTICS_H
#define LANGC_COMPILER_CONTEXT_DIAGNOSTICS_H

#include "compiler/context/context.h"

#define DIAGNOSTIC_FORMAT(index) __attribute__((format(printf, index, (index) + 1)))

void error_at(Context *context, Span span, const char *format, ...) DIAGNOSTIC_FORMAT(3);
void warning_at(Context *context, Span span, const char *format, ...) DIAGNOSTIC_FORMAT(3);
void note_at(Context *context, Span span, const char *format, ...) DIAGNOSTIC_FORMAT(3);
void help(Context *context, const char *format, ...) DIAGNOSTIC_FORMAT(2);

/* Whether there have been so many errors that a front end should stop. */
static inline bool context_gave_up(const Context *context) {
    return context->shown_errors >= ERROR_LIMIT;
}

/* Finds the word that a misspelt one most likely stands for. */
typedef struct {
    const char *misspelt;
    const char *best; /* NULL while nothing is close */
    size_t distance;
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *candidate);
/* Adds "did you mean" to the last error, if anything was close. */
bool suggestion_offer(Context *context, const Suggestion *suggestion);

#endif
