"""Generated programs of any size."""


def functions(lines: int) -> str:
    return "f0: (a: int, b: int) ~> int { return a + b; }\n" + "".join(
        f"""f{n}: (a: int, b: int) ~> int {{
    total: &int := a + {n};
    for (i: &int := 0; i < b; ++i) {{
        total += i * a;
        if (total > 1000) break;
    }}
    limit = total - b;
    return f{n - 1}(limit, b);
}}

"""
        for n in range(1, lines // 10 + 1)
    )


def functions_in_c(lines: int) -> str:
    return "int f0(int a, int b) { return a + b; }\n" + "".join(
        f"""int f{n}(int a, int b) {{
    int total = a + {n};
    for (int i = 0; i < b; ++i) {{
        total += i * a;
        if (total > 1000) break;
    }}
    const int limit = total - b;
    return f{n - 1}(limit, b);
}}

"""
        for n in range(1, lines // 10 + 1)
    )


def one_function(lines: int) -> str:
    body = "".join(f"x{n} = total * {n} + a;\nif (x{n} > a) total += x{n};\n" for n in range(lines // 2))
    return f"f: (a: int) ~> int {{\ntotal: &int := a;\n{body}return total;\n}}\n"


def units(count: int) -> str:
    return "total: &int := 0;\n" + "".join(f"{{ total += {n}; }}\n" for n in range(count))


def compile_time_units(count: int) -> str:
    return "".join(f'{{ v_add_type("T{n}", v_int_type({n + 1})); }}\n' for n in range(count))


def instances(count: int) -> str:
    generic = """struct Ring(T: type, N: size_t) { items: T[N]; next: size_t; };
push: (T: type, N: size_t, ring: &Ring(T, N), item: T) ~> void { ring.items[ring.next++ % N] := item; }
"""
    return generic + "".join(f"f{n}: (ring: &Ring(int, {n + 1})) ~> void {{ push(ring, 1); }}\n" for n in range(count))


def borrows(statements: int) -> str:
    """Every borrow is live from the top of the function to its end, among writes to its neighbours."""
    count = statements // 10
    made = "".join(f"b{n} = values[{2 * n}];\n" for n in range(count))
    writes = "".join(f"if (a > {n}) values[{2 * (n % count) + 1}] := b{n % count} + a;\n" for n in range(8 * count))
    used = "".join(f"b{n} += 1;\n" for n in range(count))
    return f"f: (values: &int[{2 * count}], a: int) ~> void {{\n{made}{writes}{used}}}\n"


SLOW_TABLE = """comptime {
    table: &int[65536] := 0;
    for (start: &int := 1; start < 65536; ++start) {
        for (n: &int(64) := start; n != 1; ++table[start]) {
            if (n % 2 == 0) n /= 2;
            else n := 3 * n + 1;
        }
    }
    v_add_constant("steps", typeof(table), &table);
}
"""
