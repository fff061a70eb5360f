import ast
from pathlib import Path

import slu_stream

LAYERS = [
    {"__main__", "__init__"},
    {"cli"},
    {"daemon"},
    {"engine"},
    {"pipeline"},
    {"messages"},
    {"intent", "qa"},
    {"lattice"},
    {"words"},
    {"files"},
    {"arrays", "errors", "results", "starter"},
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names}


def test_imports_run_one_way():
    root, backwards = Path(slu_stream.__file__).parent, []
    for file in root.rglob("*.py"):
        importer = file.relative_to(root).with_suffix("").parts[0]
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("slu_stream"):
                imported = {f"{node.module}.{alias.name}".split(".")[1] for alias in node.names} - {importer}
                backwards += [(file, name) for name in imported if DEPTH[name] <= DEPTH[importer]]
    assert not backwards
