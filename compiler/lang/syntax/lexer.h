/* Lang's tokens. Starter and Mainline share them, so they do not depend on running anything. */
#ifndef LANGC_COMPILER_LANG_SYNTAX_LEXER_H
#define LANGC_COMPILER_LANG_SYNTAX_LEXER_H

#include "compiler/context/token.h"

TokenScanner lang_scan;
/* For the text of v_code, where `$0` and its kin are names. */
TokenScanner lang_scan_template;

#endif
