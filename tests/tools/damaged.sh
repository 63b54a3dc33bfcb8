#!/usr/bin/env bash
# No tool crashes, hangs or leaves an output when it fails on a file with bytes changed.
. "$(dirname "$0")/common.bash"

write_hi
write_symbols
langc "$GNU" hi.c -o elf
langc "$WIN" -s hi.c -o pe.exe
langc "$WIN" -c symbols.c -o coff.o
langc "$GNU" -flto -c symbols.c -o bitcode.o
compile_wasm -c symbols.c -o wasm.o
python3 - "$LANGC" "${ROUNDS:-25}" elf pe.exe coff.o bitcode.o wasm.o <<'END'
import pathlib, random, subprocess, sys

langc, rounds, *names = sys.argv[1:]
commands = ["inspect --json", "nm -Ca", "objdump -fphs", "strip -o output"]
chance = random.Random(1)
output = pathlib.Path("output")
refusals = 0
for name in names:
    for number in range(int(rounds)):
        data = bytearray(pathlib.Path(name).read_bytes())
        for _ in range(6):
            place = chance.randrange(min(len(data), chance.choice([700, 2500, len(data)])))
            data[chance.choice([place, -place])] = chance.choice([0, 0x7F, 0xFF, chance.randrange(256)])
        pathlib.Path("damaged").write_bytes(data)
        for command in commands:
            output.unlink(missing_ok=True)
            run = subprocess.run([langc, *command.split(), "damaged"], capture_output=True, timeout=60)
            refusals += run.returncode == 1
            is_refusal = run.returncode == 1 and b"damaged" in run.stderr and not output.exists()
            assert run.returncode == 0 or is_refusal, (name, number, command, run.returncode, run.stderr)
assert refusals > int(rounds), refusals
END
