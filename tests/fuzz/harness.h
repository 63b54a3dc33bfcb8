/* What the fuzzers share. Any crash, hang or complaint of LLVM's verifier is a bug. */
#ifndef LANGC_TESTS_FUZZ_HARNESS_H
#define LANGC_TESTS_FUZZ_HARNESS_H

#include "compiler/mir/front_end.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* NULL if it is not UTF-8. */
const SourceFile *fuzz_file(Context *context, const uint8_t *data, size_t size);
/* Aborts unless the tokens follow each other from the file's start to its end. */
void fuzz_tokens(const SourceFile *file, TokenScanner *scan);
/* To MIR and, if that has no error, to an object, for a target that the input's size picks. Units
 * are not run: they could do anything. */
void fuzz_compile(const FrontEnd *front_end, const uint8_t *data, size_t size);

#endif
