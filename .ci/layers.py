"""Fails if an import goes against the layers of docs/architecture.md, or if files import each other in a circle."""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

# A sealed trait has to name the types that implement it, and they are built on it.
SEAL = {Path("src/play/position.rs"), Path("src/play/engine.rs")}
SEALED = {"AnyPosition", "Go", "Gomoku", "Boxes"}

USE = re.compile(r"\buse\s+([^;]+);")
QUALIFIED = re.compile(r"\b(?:crate|super)(?:::\w+)+")


def code_of(file: Path) -> str:
    """Without comments, and without the tests at its end."""
    return re.sub(r"//.*", "", file.read_text().split("#[cfg(test)]\nmod tests {")[0])


def expand(tree: str) -> Iterator[list[str]]:
    """Each path in a `use` tree such as `a::{b, c::d}`."""
    group = re.search(r"([\w:]*)\{([^{}]*)\}", tree)
    if group:
        parts = ",".join(group[1] + part.strip() for part in group[2].split(",") if part.strip())
        yield from expand(tree[: group.start()] + parts + tree[group.end() :])
    else:
        yield from (path.split()[0].removesuffix("::self").split("::") for path in tree.split(","))


def is_parent(file: Path) -> bool:
    return file.name in ("mod.rs", "lib.rs")


def child(file: Path, name: str) -> Path | None:
    candidates = (file.parent / f"{name}.rs", file.parent / name / "mod.rs")
    return next((path for path in candidates if is_parent(file) and path.exists()), None)


def resolve(root: Path, file: Path, path: list[str]) -> Path | None:
    """The file that defines what `path` names in `file`, or None if that is in another crate."""
    if not (path[0] in ("crate", "super", "self") or child(file, path[0])):
        return None
    for name in path:
        if name == "crate":
            file = root / "lib.rs"
        elif name == "super":
            folder = file.parent.parent if is_parent(file) else file.parent
            file = folder / ("lib.rs" if folder == root else "mod.rs")
        elif module := child(file, name):
            file = module
        elif name != "self":
            imports = (used for tree in USE.findall(code_of(file)) for used in expand(tree))
            source = next((used for used in imports if used[-1] == name), None)
            return resolve(root, file, source) if source else file
    return file


def imports_of(root: Path) -> Iterator[tuple[Path, Path, str]]:
    for file in sorted(root.rglob("*.rs")):
        if file.name == "tests.rs":
            continue
        code = re.sub(r"pub\(in [\w:]+\)", "pub", code_of(file))
        paths = [path for tree in USE.findall(code) for path in expand(tree)]
        for path in paths + [text.split("::") for text in QUALIFIED.findall(USE.sub("", code))]:
            target = resolve(root, file, path)
            if target and target not in (file, root / "lib.rs") and not (file in SEAL and path[-1] in SEALED):
                yield file, target, path[-1]


def main() -> int:
    page = Path("docs/architecture.md").read_text()
    layers = {part: int(layer) for layer, part in re.findall(r"^\| (\d) \| `src/([\w.]+)", page, re.M)}
    faults: list[str] = []
    graph: dict[Path, set[Path]] = {}
    for root in (Path("src"), Path("ffi/src")):
        for file, target, name in imports_of(root):
            user, used = file.parts[1], target.parts[1]
            if root.name == str(root) and user not in (used, "lib.rs") and layers[used] >= layers[user]:
                faults.append(f"{file} imports {name} from {target}, which is not in a lower layer")
            # The files of a folder may build on the type in its mod.rs, which holds their state.
            if not (is_parent(target) and file.is_relative_to(target.parent)):
                graph.setdefault(file, set()).add(target)
    while True:
        try:
            TopologicalSorter(graph).prepare()
            break
        except CycleError as error:
            circle = error.args[1][::-1]
            faults.append("a circle of imports: " + " -> ".join(map(str, circle)))
            graph[circle[0]].remove(circle[1])
    print("\n".join(faults) or f"The imports of {len(graph)} files keep to the layers.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
