"""Which questions go with which graph, from the files, folders and graphs that `qa train` is given."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from slu_stream import starter
from slu_stream.errors import InputError
from slu_stream.files import format_suffix
from slu_stream.qa import spreadsheets
from slu_stream.qa.corpus import Example, read_examples
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.induction.course import Course
from slu_stream.qa.store.local import GRAPH_SUFFIXES
from slu_stream.qa.store.options import StoreOptions

_QUESTIONS = "questions."
_CORPORA = (".jsonl", ".ndjson", ".json", *spreadsheets.SUFFIXES)
_SELDOM_GRAPHS = (".json", ".xml")


def files_by_graph(paths: Sequence[Path], kbs: Sequence[str]) -> dict[str, list[Path]]:
    """Each graph with its files of questions. `kbs` are for the files; a folder brings its own graphs."""
    files = [path for path in paths if not path.is_dir()]
    if kbs and not files:
        raise InputError(f"{paths[0]}: a folder brings its own graphs; with --kb, name the files in it")
    if len(kbs) not in (0, 1, len(files)):
        raise InputError(
            f"--kb is given {len(kbs)} times; give it once, or once for each file ({len(files)}) in order"
        )
    given = iter(kbs if len(kbs) > 1 else [kbs[0] if kbs else str(starter.GRAPH)] * len(files))
    spellings: dict[Path, str] = {}
    found: dict[str, dict[Path, Path]] = {}
    for path in paths:
        for kb, file in _in_folders(path) if path.is_dir() else [(next(given), path)]:
            # A graph or a file that is named twice, in whatever way, counts once.
            kb = kb if "://" in kb else spellings.setdefault(Path(kb).expanduser().resolve(), kb)
            found.setdefault(kb, {}).setdefault(file.resolve(), file)
    return {kb: list(named.values()) for kb, named in found.items()}


@contextmanager
def open_courses(files: dict[str, list[Path]], options: StoreOptions | None = None) -> Iterator[list[Course]]:
    """One course for each graph. The graphs are closed on leaving."""
    with ExitStack() as opened:
        courses = []
        for kb, paths in files.items():
            graph = opened.enter_context(closing(Graph.open(kb, options)))
            courses.append(Course(graph, [example for path in paths for example in _examples(path, graph)]))
        yield courses


def _examples(path: Path, graph: Graph) -> list[Example]:
    if examples := list(read_examples(path, graph)):
        return examples
    raise InputError(f"{path}: there are no questions")


def _in_folders(root: Path) -> list[tuple[str, Path]]:
    folders: dict[Path, list[Path]] = {}
    for path in sorted(root.rglob("*")):
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(root).parts):
            folders.setdefault(path.parent, []).append(path)
    pairs = []
    for folder, files in folders.items():
        named = [file for file in files if file.name.lower().startswith(_QUESTIONS)]
        # A workbook is passed over beside its CSV. Alone, it gets the advice to save one.
        questions = _ending_in(_CORPORA, named) or _ending_in(spreadsheets.WORKBOOKS, named)
        if questions:
            graph = _graph_among([file for file in files if file not in questions], folder)
            pairs += [(str(graph), file) for file in questions]
    if not pairs:
        raise InputError(f"{root}: no folder here has a questions.jsonl, questions.csv or questions.tsv")
    return pairs


def _graph_among(files: list[Path], folder: Path) -> Path:
    graphs = _ending_in(GRAPH_SUFFIXES, files)
    graphs = [graph for graph in graphs if format_suffix(graph) not in _SELDOM_GRAPHS] or graphs
    if len(graphs) != 1:
        found = f"several graph files ({', '.join(g.name for g in graphs)})" if graphs else "no graph file"
        raise InputError(f"{folder}: has questions and {found}; name the file of questions, with --kb")
    return graphs[0]


def _ending_in(suffixes: Sequence[str], files: list[Path]) -> list[Path]:
    return [file for file in files if format_suffix(file) in suffixes]
