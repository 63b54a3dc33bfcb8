#!/usr/bin/env bash
# A PDB belongs to its program and has its functions and lines.
. "$(dirname "$0")/../harness.sh"

write_hi
mkdir out
quiet langc "$WIN" -g -gcodeview hi.c -Wl,--pdb= -o out/hi.exe
prints hi out/hi.exe
has "$(llvm-readobj --coff-debug-directory out/hi.exe)" "PDBFileName: hi.pdb"
dump=$(llvm-pdbutil dump --symbols -l out/hi.pdb)
has "$dump" "S_GPROC32"
has "$dump" "$PWD/hi.c"
quiet langc "$WIN" -g -gcodeview hi.c -Wl,--pdb=named.pdb -o hi.exe
has "$(llvm-readobj --coff-debug-directory hi.exe)" "PDBFileName: named.pdb"
only_files hi.c hi.exe named.pdb out
