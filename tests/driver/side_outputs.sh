#!/usr/bin/env bash
# Files that come beside the output are named after its final path, and name that path.
. "$(dirname "$0")/../harness.sh"

mkdir out
write_hi
quiet langc "$GNU" -c -MMD hi.c -o out/x.o
same "$(<out/x.d)" "out/x.o: hi.c"
quiet langc "$GNU" -MMD hi.c -o out/program
same "$(<out/program.d)" "out/program: hi.c"
quiet langc "$GNU" -c -Wp,-MMD,kernel.d hi.c -o out/y.o
same "$(<kernel.d)" "out/y.o: hi.c"
same "$(langc "$GNU" -MM hi.c)" "hi.o: hi.c"

quiet langc "$GNU" out/x.o -Xlinker --dependency-file=link.d -Wl,-Map,out/x.map -o out/linked
has "$(<link.d)" "out/linked:"
has "$(<out/x.map)" " main"

quiet langc "$GNU" -g -gsplit-dwarf -c hi.c -o out/split.o
has "$(llvm-dwarfdump out/split.o)" '"out/split.dwo"'
[[ -s out/split.dwo ]]

mkdir kept
cd kept
quiet langc "$GNU" -save-temps ../hi.c -o hi
only_files hi hi.bc hi.i hi.o hi.s
prints hi hi

# The name on disk, or make would stop at it.
echo '#include <Windows.h>' >loud.c
quiet langc "$WIN" -MD -c loud.c
has "$(<loud.d)" /windows.h
lacks "$(<loud.d)" /Windows.h

quiet langc "$GNU" -c ../hi.c -ftime-trace -fstack-usage -fsave-optimization-record -O2
[[ -s hi.json && -s hi.su && -s hi.opt.yaml ]]
quiet langc "$GNU" ../hi.c -flto -O2 -g -gsplit-dwarf -fstack-size-section -fsave-optimization-record -o lto
[[ -s lto.opt.ld.yaml && $(ls lto_dwo) ]]
has "$(llvm-readelf -S lto)" .stack_sizes
