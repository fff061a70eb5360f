import ast
from pathlib import Path

import slu_speech
import slu_stream

LAYERS = [
    {"__main__", "__init__"},
    {"cli"},
    {"client"},
    {"daemon"},
    {"engine"},
    {"explanation"},
    {"pipeline"},
    {"home"},
    {"messages"},
    {"intent", "qa"},
    {"lattice"},
    {"tables", "words"},
    {"extensions", "files", "host", "payloads"},
    {"arrays", "errors", "results", "starter"},
    {"kernel_cache"},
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


def test_plugins_use_only_the_public_api_and_the_names_that_speech_offers():
    folder, private = Path(slu_stream.__file__).parents[1] / "plugins", []
    public = {"slu_stream", *(f"slu_stream.{name}" for name in slu_stream.__all__)}
    public |= {f"slu_speech.{name}" for name in slu_speech.__all__}
    files = list(folder.rglob("*.py"))
    for file in files:
        own = file.relative_to(folder).parts[0]
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "slu_stream":
                private += [(file, n) for n in {ast.unparse(node)} - public]
            elif isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                names = {prefix + alias.name for alias in node.names} - public
                private += [(file, n) for n in names if n.startswith("slu_") and n.split(".")[0] != own]
    assert files
    assert not private
