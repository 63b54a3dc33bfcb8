#!/usr/bin/env bash
# The TextMate grammars load, and their words are the compiler's. They keep to the regular
# expressions that Python and Oniguruma read alike.
. "$(dirname "$0")/../harness.sh"

python3 -W error - "$ROOT" <<'END'
import json, re, sys
from pathlib import Path

root = Path(sys.argv[1])

def rules_in(rule):
    yield rule
    for inner in [*rule.get("patterns", []), *rule.get("repository", {}).values()]:
        yield from rules_in(inner)

def load(name):
    grammar = json.loads((root / f"editors/{name}.tmLanguage.json").read_text())
    assert grammar["scopeName"] == f"source.{name}"
    rules = list(rules_in(grammar))
    assert {rule["include"][1:] for rule in rules if "include" in rule} == set(grammar["repository"])
    for rule in rules:
        assert ("begin" in rule) == ("end" in rule), rule
        for key in {"match", "begin", "end"} & set(rule):
            re.compile(rule[key])
    return grammar["repository"]

def words_of(rule):
    lists = (re.search(r"\(\?:([a-z|]+)\)", inner["match"])[1] for inner in rule["patterns"])
    return sorted("|".join(lists).split("|"))

def matches(rule, text):
    return any(re.fullmatch(inner["match"], text) for inner in rules_in(rule) if "match" in inner)

lang, tisp = load("lang"), load("tisp")
keywords = re.findall(r'X\(\w+, "(\w+)"\)', (root / "compiler/lang/syntax/names.h").read_text())
assert words_of(lang["keywords"]) == sorted(keywords), words_of(lang["keywords"])
builtins = re.findall(r'\{"([a-z]+)", "\(', (root / "compiler/tisp/kinds.c").read_text())
assert words_of(tisp["keywords"]) == sorted(builtins), words_of(tisp["keywords"])
for number in "12", "0xFF", "0b101", "0o17", "1.5e-3", ".5", "1.", "0x1p-24":
    assert matches(lang["numbers"], number), number
for number in "12", "-1.5e3", "+.5":
    assert matches(tisp["numbers"], number), number
END
