#!/usr/bin/env bash
# Long chains and deep nesting are formatted and printed as XML, with no crash and no long wait.
. "$(dirname "$0")/../harness.sh"

python3 - <<'END'
from pathlib import Path

LONG, DEEP = 100_000, 240
for name, text in {
    "binary.lang": "x = a" + " + a" * LONG + ";",
    "mixed.lang": "x = a" + " * a || a < a" * LONG + ";",
    "user.lang": "x = a" + " <=> a" * LONG + ";",
    "members.lang": "x = a" + ".b" * LONG + ";",
    "postfix.lang": "x = a" + "(b)[c]++" * LONG + ";",
    "else.lang": "{ " + "if (a) b; else " * LONG + "c; }",
    "else_blocks.lang": "{ " + "if (a) {} else " * LONG + "{} }",
    "table.lang": "x = {" + "{1,}, " * LONG + "};",
    "comments.lang": "x =" + " /**/\n" * LONG + "1;",
    "calls.void": "{ f" + "()" * LONG + "; }",
    "vector.tp": "[" + "1 " * LONG + "]",
    "deep_blocks.lang": "{" * DEEP + "a;" * LONG + "}" * DEEP,
    "deep_calls.lang": "x = " + "a || b + f(" * DEEP + "1" + ")" * DEEP + ";",
    "deep_forms.tp": "(do " * DEEP + "a " * LONG + ")" * DEEP,
}.items():
    Path(name).write_text(text)
END

for file in *.*; do
    echo "$file"
    timeout 20 langc --emit=xml "$file" |
        python3 -c 'import sys, pyexpat; pyexpat.ParserCreate().ParseFile(sys.stdin.buffer)'
    quiet timeout 10 langc fmt "$file"
    quiet timeout 10 langc fmt --check "$file"
    [[ $file == deep_* ]] || (($(wc -L <"$file") <= 100)) || fail "$file has a long line"
done

python3 -c 'print("x = " + "(" * 100_000)' >deeper.lang
refused "more than 500 deep" langc fmt deeper.lang
