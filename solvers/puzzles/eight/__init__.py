"""The 8-puzzle: the 3×3 sliding puzzle, with a page of its own."""

from dataclasses import replace

from solvers.exercises.exercise import Demonstration
from solvers.kind import About, Example, Kind, Picture, Signs
from solvers.puzzles import sliding
from solvers.puzzles.eight.game import EightGame
from solvers.puzzles.eight.generator import EightGenerator
from solvers.puzzles.eight.judges import JUDGES
from solvers.puzzles.eight.rules import Eight
from solvers.puzzles.sliding.rules import Sliding
from solvers.text.options import Options
from solvers.words import phrase


def read_picture(data: bytes, options: Options) -> Picture[Sliding]:
    picture = sliding.read_picture(data, options)
    board = picture.puzzle
    return replace(picture, puzzle=Eight(board.rows, board.columns, board.start, board.goal))


KIND = Kind[Sliding](
    name="eight",
    about=About(
        title=phrase("8-puzzle"),
        tagline=phrase("Eight tiles, one gap, and never more than 31 moves."),
        rules=sliding.KIND.about.rules,
        controls=sliding.KIND.about.controls,
        input_help=phrase(
            "Three rows on lines, [[1,2,3],[4,0,5],[7,8,6]], nine numbers in a row, or "
            "12345678x. The gap is 0, x, _ or a dot. Add a line goal = blank-first or "
            "goal = 1 2 3/8 0 4/7 6 5 for another goal."
        ),
        intro=phrase("Put the tiles in order. Tap one in line with the gap to slide it."),
    ),
    puzzle=Eight,
    signs=Signs("八数码", lambda *_: 0.8),
    generator=EightGenerator(),
    game=EightGame(EightGenerator()),
    drawing=replace(sliding.KIND.drawing, looks_like="sliding"),
    examples=(
        Example(phrase("A first shuffle"), "4 1 5\n7 0 2\n8 3 6"),
        Example(phrase("Round the edge"), "1 2 3\n4 5 6\n8 7 0\ngoal = 1 2 3/8 0 4/7 6 5"),
        Example(phrase("As hard as it gets"), "6 4 7\n8 5 0\n3 2 1"),
        Example(phrase("Two tiles swapped"), "2 1 3\n4 5 6\n7 8 0"),
    ),
    edit=sliding.KIND.edit,
    reading=replace(sliding.KIND.reading, picture=read_picture),
    judges=JUDGES,
    lessons={
        "a-star": Demonstration(
            "1 5 2\n4 8 3\n7 6 0", ["astar", "astar-misplaced", "bfs", "greedy"]
        )
    },
)
