/* C headers as MIR. A name is translated when it is first asked for, so that what Lang cannot
 * express is an error only where it is used, and a large header costs no more than its parsing. */
#ifndef LANGC_COMPILER_HEADERS_READER_H
#define LANGC_COMPILER_HEADERS_READER_H

#include "compiler/bridge/headers.h"
#include "compiler/mir/front_end.h"

HeaderReader *header_reader_open(MirModule *module, ClangSession *session);

#endif
