#!/usr/bin/env bash
# --emit=xml prints the syntax tree. format_limits.sh has the very deep ones.
. "$(dirname "$0")/../harness.sh"

# query FILE EXPRESSION: prints a Python expression, in which `tree` is the root element.
query() {
    langc --emit=xml "$1" | python3 -c '
import sys
from xml.etree import ElementTree
tree = ElementTree.parse(sys.stdin.buffer).getroot()
print(eval(sys.argv[1]))' "$2"
}
outline='" ".join(node.tag for node in tree.iter())'

printf '\xEF\xBB\xBF// one\r\nprivate x = "ю" < b; // two' >a.lang
same "$(langc --emit=xml a.lang)" '<?xml version="1.0" encoding="UTF-8"?>
<file path="a.lang" language="lang">
  <comment line="1" column="1" end-line="1" end-column="7">// one</comment>
  <binding line="2" column="9" end-line="2" end-column="10" name="x" private="true">
    <binary line="2" column="13" end-line="2" end-column="20" role="value" operator="&lt;">
      <string line="2" column="13" end-line="2" end-column="16" role="left">"ю"</string>
      <name line="2" column="19" end-line="2" end-column="20" role="right">b</name>
    </binary>
  </binding>
  <comment line="2" column="22" end-line="2" end-column="28">// two</comment>
</file>'

printf '#!/bin/langc\n(f [1] ; c\n "s")' >a.tp
same "$(query a.tp "$outline")" "file interpreter list name vector number comment string"
echo '{ if = 1; } { v_enable_mainline(); } { if (a) ; }' >a.void
same "$(query a.void "$outline")" "file unit block binding integer unit block call name unit block if name empty"
echo 'import "absent.lang"; comptime { abort(); }' >inert.lang
same "$(query inert.lang "$outline")" "file import string unit block call name"
: >empty.lang
same "$(query empty.lang "$outline")" file

# No comment or literal of any program is missing, or out of order.
for program in "$ROOT"/tests/language/{programs/*.*,format/*.input.*}; do
    same "$(query "$program" '" ".join("{line}:{column}".format(**node.attrib) for node in tree.iter()
        if node.tag in ("comment", "string", "character", "integer", "float", "number"))')" \
        "$(langc --emit=tokens "$program" | awk '$2 ~ /comment|string|character|integer|float/ { print $1 }' | xargs)"
done

odd=$'<&"\x01\xFF.lang'
printf '/* ]]> -- \x01\xEF\xBF\xBE\r& */ (_"\x02\n") = "\xEF\xBF\xBF";' >"$odd"
same "$(query "$odd" '[node.get("code") for node in tree.iter("unprintable")]')" "['1', '65534', '65535']"
same "$(query "$odd" 'ascii(["".join(tree[0].itertext()), tree[1].get("name")])')" \
    "['/* ]]> -- \\r& */', '(_\"\\ufffd\\n\")']"

echo 'x = 1; y = ;' >bad.lang
refused "bad.lang:1:12: error: expected an expression" langc --emit=xml bad.lang -o bad.xml
[[ ! -e bad.xml ]] || fail "bad.xml was written"
same "$(langc --emit=xml bad.lang 2>/dev/null || echo failed)" failed
quiet langc --emit=xml a.lang -o a.xml
has "$(<a.xml)" "</file>"
