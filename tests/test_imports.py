"""Imports run one way."""

import ast
from collections import Counter
from graphlib import TopologicalSorter

from solvers.puzzles import NAMES
from tests.servers import ROOT

# From the bottom up. A module belongs to its longest prefix, and imports none from above it.
LAYERS = [
    ["solvers.words", "solvers.limits", "solvers.errors", "solvers.folders"],
    ["solvers.search", "solvers.text"],
    ["solvers.puzzle", "solvers.abilities", "solvers.solving", "solvers.reading"],
    ["solvers.building", "solvers.drawing"],
    ["solvers.grids", "solvers.graphs", "solvers.pictures", "solvers.exercises"],
    ["solvers.kind", "solvers.pieces"],
    ["solvers.drawing.board", "solvers.puzzles"],
    ["solvers.play", "solvers"],
    ["fewest.translations", "fewest.library", "fewest.web", "fewest.engine.bundle"],
    ["fewest.web.opening", "fewest.web.asked"],
    ["fewest.web.showing"],
    ["fewest.web.pages", "fewest.web.api", "fewest.web.downloads", "fewest.web.templating"],
    ["fewest.web.site"],
    ["fewest.web.server", "fewest.engine"],
    ["fewest"],
    ["app"],
]
WEB_LIBRARIES = {"flask", "werkzeug", "apiflask", "sqlalchemy", "click"}
VARIANTS = {"eight": "sliding"}

FILES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for file in [ROOT / "app.py", *ROOT.glob("fewest/**/*.py"), *ROOT.glob("solvers/**/*.py")]
    if "contract" not in file.relative_to(ROOT).parts
}


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in FILES else node.module


IMPORTS = [(module, other) for module, file in FILES.items() for other in imported_by(file)]


def within(module, package):
    return f"{module}.".startswith(f"{package}.")


def layer_of(module):
    homes = [
        (len(one), at) for at, layer in enumerate(LAYERS) for one in layer if within(module, one)
    ]
    return max(homes)[1]


def kind_of(module):
    return next((name for name in NAMES if within(module, f"solvers.puzzles.{name}")), None)


def test_no_module_imports_from_a_layer_above():
    ours = [(module, other) for module, other in IMPORTS if other in FILES]
    assert [pair for pair in ours if layer_of(pair[1]) > layer_of(pair[0])] == []


def test_there_is_no_circle():
    graph = TopologicalSorter()
    for module, other in IMPORTS:
        graph.add(module, other)
    assert set(graph.static_order()) >= {"app", "solvers.words"}


def test_only_a_kind_imports_its_own_files():
    assert [
        (module, other)
        for module, other in IMPORTS
        if kind_of(other) not in (None, kind_of(module), VARIANTS.get(kind_of(module)))
    ] == []


def test_solvers_needs_nothing_of_the_web():
    assert [
        (module, other)
        for module, other in IMPORTS
        if within(module, "solvers") and other.split(".")[0] in WEB_LIBRARIES
    ] == []


def test_no_folder_is_crowded():
    folders = [ROOT / top for top in ("fewest", "solvers", "static", "templates", "tests")]
    files = (file for top in folders for file in top.rglob("*.*"))
    counts = Counter(file.parent for file in files if "__pycache__" not in file.parts)
    assert {folder: n for folder, n in counts.items() if n > 25} == {}
