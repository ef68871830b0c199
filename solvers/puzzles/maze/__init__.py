"""The maze."""

import re
from collections.abc import Callable
from typing import Any, NoReturn

from solvers.errors import BadId, InputError
from solvers.kind import About, Drawing, Judge, Kind, Picture, Reading, Warming, par_or
from solvers.limits import GRID_TEXT
from solvers.puzzles.maze.carving import warm_up
from solvers.puzzles.maze.corridors import drawing as corridors_drawing
from solvers.puzzles.maze.corridors import editor as corridors_editor
from solvers.puzzles.maze.drawing import backdrop, givens, scene, study
from solvers.puzzles.maze.editor import edit
from solvers.puzzles.maze.examples import EXAMPLES
from solvers.puzzles.maze.game import MazeGame
from solvers.puzzles.maze.generator import MazeGenerator
from solvers.puzzles.maze.rules import OPTIONS, Maze
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.text.options import Options
from solvers.words import phrase


def read_picture(data: bytes, options: Options) -> Picture[Any]:
    from solvers.puzzles.maze import pictures  # it needs OpenCV, which playing a maze must not

    return pictures.read_picture(data, options)


def _by_shape(for_grid: Callable[..., Any], for_corridors: Callable[..., Any]) -> Any:
    return lambda maze, *rest: (for_grid if isinstance(maze, Maze) else for_corridors)(maze, *rest)


def _no_backdrop(_maze: object) -> NoReturn:
    raise BadId(phrase("This maze is drawn without a picture."))


def _cells_on_the_way(maze: Maze, solution: Solution, budget: Budget) -> str:
    if not isinstance(maze, Maze):
        raise InputError(phrase("this judge takes a grid of 0 and 1."))
    if solution.length is None:
        return "-1"
    return "\n".join(f"{row} {column}" for row, column in maze.replay(solution.moves))


_OTHER_NAMES = {
    **dict.fromkeys(["source", "src", "entrance"], "start"),
    **dict.fromkeys(["end", "exit", "target", "dest", "destination", "finish"], "goal"),
}


def _sized(text: str) -> list[str]:
    """The judge always begins with the size. Only a 1 could be taken for a row instead."""
    return [re.sub(r"\A\s*+1(?=[ \t\r]*+\n\s*+[01]\s*+\Z)", "1 1", text)]


KIND = Kind(
    name="maze",
    about=About(
        title=phrase("Maze"),
        tagline=phrase("Find the shortest way through."),
        rules=phrase(
            "Walk from the start to the goal in as few steps as you can. "
            "Where there are several goals, any one of them will do."
        ),
        controls=phrase(
            "Swipe or click to run along a corridor to the next junction. "
            "Each arrow key takes one step. On a large maze, drag to look around."
        ),
        input_help=phrase(
            "A grid of 0 and 1, where 1 is a wall; a drawing in any symbols, with S for the "
            "start and G for the goal; thin walls drawn with +--+ and |; a Moving AI map; or a "
            "picture or photo of a maze of any shape."
        ),
        intro=phrase(
            "Roll the marble to the star by the shortest way. Swipe, or use the arrow keys."
        ),
    ),
    puzzle=Maze,
    generator=MazeGenerator(),
    game=MazeGame(MazeGenerator()),
    drawing=Drawing(
        _by_shape(scene, corridors_drawing.scene),
        _by_shape(study, lambda *_: None),
        backdrop=_by_shape(backdrop, _no_backdrop),
        givens=_by_shape(givens, lambda _: ()),
    ),
    examples=EXAMPLES,
    edit=_by_shape(edit, corridors_editor.edit),
    reading=Reading(
        options=OPTIONS,
        text_limit=GRID_TEXT,
        picture=read_picture,
        picture_options=("corners", "shape", "swap"),
        other_names=_OTHER_NAMES,
    ),
    judges={
        "acwing-844": Judge(par_or("-1")),
        "acwing-1076": Judge(_cells_on_the_way, split=_sized),
    },
    warming=Warming(warm_up),
)
