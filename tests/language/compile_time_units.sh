#!/usr/bin/env bash
# When a unit runs, where its output goes, and how one that goes wrong is reported.
. "$(dirname "$0")/../harness.sh"

cat >prints.lang <<'END'
import "printf.void";
{ printf("program\n"); }
comptime { printf("%s %d\n", v_target_system(), (sizeof(long) : int)); }
END
prints $'linux 8\nprogram' prints.lang
same "$(langc "$WIN" prints.lang -o prints.exe 2>&1 >out)" "windows 4"
same "$(<out)" ""
prints program prints.exe

# unit TEXT CODE [FLAGS]: a file that ends with CODE, on its third line, is refused with TEXT.
unit() {
    printf '%s\n' 'import "printf.void"; count: &int := 0; abort: () ~> void; exit: (int) ~> void;' \
        'deep: (n: int) ~> int { if (n < 0) return 0; return deep(n + 1) + 1; }' "$2" >unit.lang
    refused "$1" langc "${@:3}" -c unit.lang
    has "$SAID" "unit.lang:3:"
    [[ ! -e unit.o ]] || fail "an object was left"
}
unit "but it also calls \`printf\`" '{ v_add_type("T", int); printf("lost"); }'
has "$SAID" "comptime { ... }"
unit "but it also writes \`count\`" 'bump: () ~> void { ++count; } { v_add_type("T", int); bump(); }'
unit "writes \`count\`" 'at: () ~> &int { return count; } { v_add_type("T", int); at() := 5; }'
unit "writes \`count\`" '{ v_add_type("T", int); p: &*int := &count; *p := 5; }'
unit "\`memset\` would get the target's" 'memset: (*void, int, size_t) ~> *void; clear: (p: *void, n: size_t) ~> void { memset(p, 0, n); } comptime { p: &*int := 0; clear(&p, sizeof(*int)); }' -target i686-none-elf
unit "is part of the program" 'later: () ~> void; { later(); } later: () ~> void { v_int_type(8); }'
unit "main is part of the program" 'main: () ~> int { v_int_type(8); }'
unit "crashed: Segmentation fault" 'comptime { *(8 : *int) := 1; }'
unit "crashed: Segmentation fault" 'comptime { deep(0); }'
unit "crashed: Aborted" 'comptime { abort(); }'
unit "cannot end the compiler" 'comptime { exit(0); }'
unit "division by zero" 'comptime { x = 1 / count; }'
unit "3:25: error: too small" 'comptime { if (1 < 2) { v_error("too small"); } }'
unit "from 1 to 8,388,608 bits" '{ v_int_type(0); }'
unit "something that is not a type" '{ v_pointer_type((16 : v_type_ptr), 0); }'
unit "is needed at compile time" 'elsewhere: () ~> void; comptime { elsewhere(); }'
unit "into the compiler's own memory" 'comptime { n: &int := 1; p = &n; v_add_constant("p", *int, &p); }'
unit "cannot use the host's \`time\`" 'time: (*long) ~> long; comptime { t: &long := 0; time(&t); }' "$WIN"
quiet langc -c unit.lang

printf '%s\n' '{ v_import("printf.void"); }' '{ v_int_type(8); printf("mixed\n"); }' >mixed.void
prints mixed mixed.void
refused "v_comptime();" langc mixed.void
sed -i 's/v_int_type(8)/v_comptime()/' mixed.void
same "$(langc -c mixed.void 2>&1)" mixed

echo '{ x = 1 + 2; }' >early.void
refused '{ v_import("mainline.void"); }' langc check early.void
has "$SAID" "{ v_enable_mainline(); }"
