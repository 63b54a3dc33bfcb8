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
printf 'f: () ~> int {\n    return 1;\n    f();\n}\n' >dead.lang
has "$(langc check dead.lang 2>&1)" "dead.lang:3:5: warning: this code is unreachable"

status=0
json=$(langc check --json typo.lang dead.lang) || status=$?
same "$status $(python3 -c 'import json, sys
for d in json.load(sys.stdin):
    print(d["severity"], d["file"], d["line"], d["column"], d["end_column"], d["help"], [n["line"] for n in d["notes"]])
' <<<"$json")" "1 error typo.lang 2 15 19 ['did you mean \`total\`?'] []
warning dead.lang 3 5 8 [] [2]"
same "$(langc check --json -w dead.lang)" "[]"
has "$(langc check --json absent.lang 2>/dev/null || true)" '"severity": "error"'
echo 'int x = ;' >bad.h
echo 'import "bad.h";' >warns.lang
has "$(langc check --json warns.lang 2>/dev/null || true)" 'bad.h", "line": 1, "column": 9'

# warns TEXT CODE
warns() {
    echo "f: (a: int, b: int) ~> int { t: &int := 0; $2 return t; }" >warns.lang
    has "$(langc check warns.lang 2>&1)" "warning: $1"
}
warns "this leaves the variable \`t\` as it was" 'if (a < b) { t = t + 1; }'
warns "this is 31536000000, but" 'year = 24 * 60 * 60 * 1000 * 365;'
warns "this is 4000000000, but" 'big = 4000000000;'
warns "\`-\` of two \`bool\`s" 't := (a > b) - (a < b);'
only_files bad.h dead.lang many.lang typo.lang warns.lang
