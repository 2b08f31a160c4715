"""Prints gridstone.h: gridstone.h.in, with the declarations of each module of ffi/src where it names that.

usage: header.py EXPANDED_RUST CBINDGEN_OUTPUT
"""

import re
import sys
from pathlib import Path

MODULE_OR_ITEM = re.compile(
    r'^ *(?:pub )?mod (\w+) \{|\bpub (?:const|type|struct|unsafe extern "C" fn)\s+(gridstone_\w+)',
    re.M | re.I,
)
# In a constant, a function, a struct, a callback and any other type.
DECLARED = re.compile(r"#define (\w+)|(gridstone_\w+)\(|(\w+) \{|\(\*(\w+)\)|(\w+);")
RULE = "// " + "=" * 107


def items_by_module(rust: str) -> dict[str, list[str]]:
    """The C names in each module, in the order of its source."""
    modules: dict[str, list[str]] = {}
    names: list[str] = []
    for module, name in MODULE_OR_ITEM.findall(rust):
        if module:
            names = modules.setdefault(module, [])
        else:
            names.append(name)
    return {module: names for module, names in modules.items() if names}


def declarations_by_name(c: str) -> dict[str, str]:
    """Each with its comment."""
    declarations = {}
    for block in c.strip().split("\n\n"):
        found = DECLARED.search(re.sub(r"//.*|GRIDSTONE_ALIGNED\(\d+\)", "", block))
        assert found, block
        declarations["".join(found.groups(""))] = block
    return declarations


def joined(blocks: list[str]) -> str:
    """A constant stays with its type, and the forms of a function stay together."""
    text = ""
    for before, block in zip(["", *blocks], blocks):
        is_listed = "\n#define" in block and re.search(r"\n(#define|typedef u?int).*$", before)
        text += ("\n" if is_listed or block.startswith("// As gridstone_") else "\n\n") + block
    return text.strip()


def main() -> None:
    modules = items_by_module(Path(sys.argv[1]).read_text())
    declarations = declarations_by_name(Path(sys.argv[2]).read_text())
    outline = Path(__file__).with_name("gridstone.h.in").read_text()
    titles = re.findall(r"^@section (.*)", outline, re.M)

    def section(found: re.Match[str]) -> str:
        introduction = f"//\n{found[2]}" if found[2] else ""
        return f"{RULE}\n// {titles.index(found[1]) + 1}. {found[1]}\n{introduction}{RULE}\n"

    def contents_of(found: re.Match[str]) -> str:
        return joined([declarations.pop(name) for module in found[1].split() for name in modules.pop(module)])

    header = outline.replace(
        "@contents", "\n".join(f"// {n:6}. {title}" for n, title in enumerate(titles, 1))
    )
    header = re.sub(r"^@section (.*)\n((?://.*\n)*)", section, header, flags=re.M)
    header = re.sub(r"^@module (.*)", contents_of, header, flags=re.M)
    if declarations:
        sys.exit(f"gridstone.h.in has no place for the modules {list(modules)}, with {list(declarations)}")
    print(header, end="")


if __name__ == "__main__":
    main()
