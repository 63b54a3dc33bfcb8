"""How C and Lang spell the few things that the ABI test says in both."""

from abc import ABC, abstractmethod

from abi_types import Leaf, Row, Scalar, Type

# Pairs of a name and a type's name.
Parameters = list[tuple[str, str]]


class Dialect(ABC):
    extension: str
    prelude: str
    assign: str
    start_list: str
    copy_list: str

    @abstractmethod
    def define_type(self, type: Type) -> str: ...

    @abstractmethod
    def header(self, name: str, parameters: Parameters, is_variadic: bool, result: str) -> str: ...

    @abstractmethod
    def literal(self, leaf: Leaf) -> str: ...

    @abstractmethod
    def variable(self, name: str, type: str, value: str | None = None) -> str: ...

    @abstractmethod
    def next_argument(self, type: Type) -> str: ...

    @abstractmethod
    def pointer_to(self, function: str) -> str: ...


class Lang(Dialect):
    extension = "lang"
    prelude = "text = *const char;\nva_list = v_va_list;"
    assign = ":="
    start_list = "list: &va_list := v_va_start();"
    copy_list = "list: &va_list := given;"

    def define_type(self, type: Type) -> str:
        if isinstance(type, Scalar):
            return f"{type.name} = {type.lang};"
        if isinstance(type, Row) and type.vector_bytes:
            return f"{type.name} = vec({type.element.name}, {type.length});"
        if isinstance(type, Row):
            return f"{type.name} = {type.element.name}[{type.length}];"
        fields = " ".join(f"m{i}: {field.name};" for i, field in enumerate(type.fields))
        return f"{'@packed ' * type.is_packed}{type.keyword} {type.name} {{ {fields} }};"

    def header(self, name: str, parameters: Parameters, is_variadic: bool, result: str) -> str:
        words = [f"{parameter}: {type}" for parameter, type in parameters] + ["..."] * is_variadic
        return f"{name}: ({', '.join(words)}) ~> {result}"

    def literal(self, leaf: Leaf) -> str:
        if leaf.type.kind == "pointer":
            return f"(({leaf.number} : size_t) : address)"
        return f"({leaf.number}{'.0' * (leaf.type.kind == 'float')} : {leaf.type.name})"

    def variable(self, name: str, type: str, value: str | None = None) -> str:
        return f"{name}: &{type} := {value or 0};"

    def next_argument(self, type: Type) -> str:
        return f"v_va_arg(list, {type.name})"

    def pointer_to(self, function: str) -> str:
        type = f"*typeof({function})"
        return f"pointer: {type} = (hide((&{function} : address)) : {type});"


class C(Dialect):
    extension = "c"
    prelude = "#include <stdarg.h>\ntypedef const char *text;"
    assign = "="
    # The va_start of musl still wants a second argument.
    start_list = "va_list list; __builtin_c23_va_start(list);"
    copy_list = "va_list list; va_copy(list, given);"

    def define_type(self, type: Type) -> str:
        if isinstance(type, Scalar):
            return f"typedef {type.c} {type.name};"
        if isinstance(type, Row) and type.vector_bytes:
            size = f"[[gnu::vector_size({type.vector_bytes})]]"
            return f"typedef {type.element.name} {type.name} {size};"
        if isinstance(type, Row):
            return f"typedef {type.element.name} {type.name}[{type.length}];"
        fields = " ".join(f"{field.name} m{i};" for i, field in enumerate(type.fields))
        packed = "[[gnu::packed]] " * type.is_packed
        return f"typedef {type.keyword} {packed}{{ {fields} }} {type.name};"

    def header(self, name: str, parameters: Parameters, is_variadic: bool, result: str) -> str:
        words = [f"{type} {parameter}" for parameter, type in parameters] + ["..."] * is_variadic
        return f"{result} {name}({', '.join(words)})"

    def literal(self, leaf: Leaf) -> str:
        if leaf.type.kind == "float":
            return f"{leaf.number}.0{leaf.type.c_suffix}"
        if leaf.type.bits == 128:
            high, low = divmod(leaf.number % 2**128, 2**64)
            return f"({leaf.type.name})((u128){high}ull << 64 | {low}ull)"
        return f"({leaf.type.name}){leaf.number % 2**64}ull"

    def variable(self, name: str, type: str, value: str | None = None) -> str:
        return f"{type} {name} = {value or '{}'};"

    def next_argument(self, type: Type) -> str:
        if isinstance(type, Scalar) and type.kind in ("signed", "unsigned") and type.bits < 32:
            return "va_arg(list, int)"
        return f"va_arg(list, {'double' if type.name == 'f32' else type.name})"

    def pointer_to(self, function: str) -> str:
        return f"typeof({function}) *pointer = hide({function});"
