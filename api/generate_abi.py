"""Writes the Python and JavaScript copies of the C interface, from the headers in include/nqueens.

Run it after a change to a header. With --check it writes nothing, and fails if a copy is out of date.
It needs a C preprocessor and pycparser.
"""

import argparse
import keyword
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pycparser import CParser, c_ast, c_generator

API = Path(__file__).resolve().parent
NOTICE = "Written by api/generate_abi.py from the C headers. Do not edit."


class Pointer(NamedTuple):
    target: "Type"


class Array(NamedTuple):
    item: "Type"
    length: int


class Function(NamedTuple):
    result: "Type"
    parameters: dict[str, "Type"]


Type = str | Pointer | Array | Function  # a str is a name, such as "uint32_t" or "nq_square"
TEXT = Pointer("char")


# ---- Reading the headers


@dataclass
class Interface:
    """All that the headers declare, in their order."""

    constants: dict[str, int] = field(default_factory=dict)
    types: dict[str, dict[str, Type] | Function] = field(default_factory=dict)  # structs by their fields, and callbacks
    functions: dict[str, Function] = field(default_factory=dict)

    def value_of(self, expression: c_ast.Node) -> int:
        return int(eval(c_generator.CGenerator().visit(expression), {}, self.constants))

    def type_of(self, node: c_ast.Node) -> Type:
        match node:
            case c_ast.IdentifierType(names=[name]) | c_ast.Struct(name=name):
                return "int32_t" if name == "nq_status" else name
            case c_ast.PtrDecl(type=c_ast.TypeDecl(quals=[], type=c_ast.IdentifierType(names=["char"]))):
                return Pointer("void")  # without const it is a buffer to fill, and no text
            case c_ast.PtrDecl(type=c_ast.FuncDecl()) | c_ast.TypeDecl():
                return self.type_of(node.type)
            case c_ast.PtrDecl():
                return Pointer(self.type_of(node.type))
            case c_ast.ArrayDecl():
                return Array(self.type_of(node.type), self.value_of(node.dim))
            case c_ast.FuncDecl():
                return Function(self.type_of(node.type), self.members_of(node.args.params))
        raise NotImplementedError(f"{node.coord}: the bindings cannot express this type")

    def members_of(self, declarations: list[c_ast.Node]) -> dict[str, Type]:
        return {member.name: self.type_of(member.type) for member in declarations if member.name}  # (void) has no name

    def add(self, node: c_ast.Node) -> None:
        match node:
            case c_ast.Decl(type=c_ast.Enum()):
                for constant in node.type.values.enumerators:
                    self.constants[constant.name] = self.value_of(constant.value)
            case c_ast.Decl(type=c_ast.FuncDecl()):
                self.functions[node.name] = self.type_of(node.type)
            case c_ast.Typedef(type=c_ast.PtrDecl(type=c_ast.FuncDecl())):
                self.types[node.name] = self.type_of(node.type)
            case c_ast.Struct(decls=[_, *_]):
                self.types[node.name] = self.members_of(node.decls)
            case c_ast.Decl() | c_ast.Typedef() | c_ast.TypeDecl():
                self.add(node.type)


def read(headers: list[Path]) -> Interface:
    includes = "".join(f'#include "{header}"\n' for header in headers)
    command = ["cc", "-E", "-xc", "-D__attribute__(x)=", "-D__extension__=", "-"]
    source = subprocess.run(command, input=includes, stdout=subprocess.PIPE, text=True, check=True).stdout
    interface = Interface()
    for node in CParser().parse(source).ext:
        if Path(node.coord.file) in headers:
            interface.add(node)
    interface.functions.pop("nq_plugin_v1", None)  # a plugin exports it, and the library does not
    return interface


# ---- Python


def class_name(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_")[1:])


def ctypes_type(kind: Type, defined: set[str]) -> str:
    """A pointer to a struct that is not `defined`, such as a handle, is a void pointer."""
    match kind:
        case "void":
            return "None"
        case str() if kind.startswith("nq_"):
            return class_name(kind)
        case str():
            return "c.c_" + (kind if kind == "size_t" else kind.removesuffix("_t"))
        case Pointer("char"):
            return "c.c_char_p"
        case Pointer(str(name)) if name == "void" or (name.startswith("nq_") and name not in defined):
            return "c.c_void_p"
        case Pointer(target):
            return f"c.POINTER({ctypes_type(target, defined)})"
        case Array(item, length):
            return f"{ctypes_type(item, defined)} * {length}"
    # ctypes would cut a callback's text at the first NUL, so one that comes with a length stays an address.
    sized = kind.parameters.get("length") == "size_t"
    parameters = [Pointer("void") if sized and each == TEXT else each for each in kind.parameters.values()]
    return f"c.CFUNCTYPE({', '.join(ctypes_type(each, defined) for each in (kind.result, *parameters))})"


def python_lines(interface: Interface) -> Iterator[str]:
    yield f'"""{NOTICE}"""\n\n# fmt: off\n# ruff: noqa: E501\nimport ctypes as c\nfrom typing import Any\n'
    yield from (f"{name.removeprefix('NQ_')} = {value}" for name, value in interface.constants.items())
    defined: set[str] = set()
    for name, kind in interface.types.items():
        if isinstance(kind, Function):
            yield f"\n\n{class_name(name)} = {ctypes_type(kind, defined)}"
        else:
            yield f"\n\nclass {class_name(name)}(c.Structure):\n    _fields_ = ["
            for member, its_type in kind.items():
                yield f'        ("{member}{"_" * keyword.iskeyword(member)}", {ctypes_type(its_type, defined)}),'
            yield "    ]"
        defined.add(name)
    yield "\n\n# The result, and then the parameters.\nFUNCTIONS: dict[str, list[Any]] = {"
    for name, (result, parameters) in interface.functions.items():
        yield f'    "{name}": [{", ".join(ctypes_type(each, defined) for each in (result, *parameters.values()))}],'
    yield "}"


# ---- JavaScript, for wasm32


class Layout(NamedTuple):
    kind: str  # a key of FieldTypes in js/src/structs.ts
    bytes: int
    alignment: int
    length: int = 0  # of an array of numbers


LAYOUTS: dict[Type, Layout] = {
    "uint32_t": Layout("u32", 4, 4),
    "size_t": Layout("u32", 4, 4),
    "int32_t": Layout("i32", 4, 4),
    "uint64_t": Layout("u64", 8, 8),
    "double": Layout("f64", 8, 8),
    "nq_u128": Layout("u128", 16, 8),
    "nq_square": Layout("square", 8, 4),
    TEXT: Layout("text", 4, 4),
}


def layout_of(kind: Type) -> Layout:
    match kind:
        case Array("char", length):
            return Layout("chars", length, 1)
        case Array(item, length):
            return layout_of(item)._replace(bytes=length * layout_of(item).bytes, length=length)
        case Pointer() if kind != TEXT:
            return LAYOUTS["size_t"]
        case str() if kind.endswith("_fn"):
            return LAYOUTS["size_t"]
    return LAYOUTS[kind]


def struct_lines(name: str, members: dict[str, Type]) -> Iterator[str]:
    yield f"  {name.removeprefix('nq_')}: {{\n    fields: {{"
    end, alignment = 0, 1
    for member, kind in members.items():
        layout = layout_of(kind)
        offset = end + -end % layout.alignment
        end, alignment = offset + layout.bytes, max(alignment, layout.alignment)
        length = f", {layout.length}" if layout.length else ""
        yield f'      {member}: ["{layout.kind}", {offset}{length}],'
    yield f"    }},\n    bytes: {end + -end % alignment},\n  }},"


def typescript_parameters(function: Function) -> str:
    reserved = {"with": "with_"}
    pairs = ((reserved.get(name, name), typescript_type(kind)) for name, kind in function.parameters.items())
    return ", ".join(f"{name}: {kind}" for name, kind in pairs)


def typescript_type(kind: Type) -> str:
    return {"void": "void", "uint64_t": "bigint"}.get(kind, "number")


def typescript_lines(interface: Interface) -> Iterator[str]:
    yield f"// {NOTICE}\n\nexport const NQ = {{"
    yield from (f"  {name.removeprefix('NQ_')}: {value}," for name, value in interface.constants.items())
    yield "} as const;\n\n/** Each field's kind and offset, and an array's length. A pointer is a u32. */"
    yield "export const structs = {"
    for name, kind in interface.types.items():
        if isinstance(kind, dict):
            yield from struct_lines(name, kind)
    yield "} as const;\n\n/** The parameters of each nq_KIND_fn. */\nexport interface Callbacks {"
    for name, kind in interface.types.items():
        if isinstance(kind, Function):
            yield f"  {name.removeprefix('nq_').removesuffix('_fn')}: [{typescript_parameters(kind)}];"
    yield "}\n\nexport interface Functions {"
    for name, function in interface.functions.items():
        yield f"  {name}({typescript_parameters(function)}): {typescript_type(function.result)};"
    yield "}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a copy is out of date")
    check = parser.parse_args().check
    headers = sorted((API / "include" / "nqueens").glob("*.h"))
    without_plugins = [header for header in headers if header.name != "plugin.h"]
    for path, lines in (
        (API / "python" / "nqueens" / "_abi.py", python_lines(read(headers))),
        (API / "js" / "src" / "abi.ts", typescript_lines(read(without_plugins))),
    ):
        text = "\n".join(lines) + "\n"
        if not check:
            path.write_text(text)
        elif path.read_text() != text:
            sys.exit(f"{path} is out of date; run {__file__}")


if __name__ == "__main__":
    main()
