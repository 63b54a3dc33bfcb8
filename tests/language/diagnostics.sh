#!/usr/bin/env bash
# An error has its file, line, column, source line and caret, and colour only on a terminal.
. "$(dirname "$0")/../harness.sh"

printf 'total = 1;\n\tname = "é" + totl;\n' >typo.lang
refused "typo.lang:2:15: error: \`totl\` is not defined" langc check typo.lang
same "$(tail -n +2 <<<"$SAID")" $'    2 | \tname = "é" + totl;\n      | \t             ^~~~\n  help: did you mean `total`?'
lacks "$SAID" $'\e'
has "$(TERM=xterm script -qec "langc check typo.lang" /dev/null || true)" $'\e[1;31merror:'

seq -f 'x = missing%g;' 100 >many.lang
refused "stops after 20 errors" langc check many.lang
same "$(grep -c ': error: ' <<<"$SAID")" 20

echo 'f: (n: int) ~> void { n == 1; }' >warns.lang
has "$(langc check warns.lang 2>&1)" "warning: the result of this comparison is not used"
quiet langc check -w warns.lang
refused "error: the result" langc check -Werror warns.lang
only_files many.lang typo.lang warns.lang
