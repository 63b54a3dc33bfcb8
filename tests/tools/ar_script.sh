#!/usr/bin/env bash
# ar -M merges libraries, and a script that fails writes nothing.
. "$(dirname "$0")/../harness.sh"

for name in a b c "d e"; do echo text >"$name"; done
langc ar rc first.a a b

langc ar -M <<'END'
; a comment
CREATE all.a
addlib first.a
ADDMOD c, "d e"
SAVE
OPEN all.a
DELETE b
SAVE
END
same "$(langc ar t all.a | tr '\n' ,)" "a,c,d e,"

refused "line 2" langc ar -M <<<$'CREATE new.a\nADDLIB absent.a\nSAVE'
refused "'EXTRACT'" langc ar -M <<<$'CREATE new.a\nEXTRACT a\nSAVE'
refused "without a SAVE" langc ar -M <<<$'CREATE new.a\nADDMOD a\nEND'
refused "needs a CREATE" langc ar -M <<<'ADDMOD a'
lacks "$(ls)" new.a
