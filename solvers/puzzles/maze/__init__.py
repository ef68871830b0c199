"""The maze."""

from solvers.kind import About, Drawing, Judge, Kind, Picture, Reading, Warming, par_or
from solvers.limits import GRID_TEXT
from solvers.puzzles.maze.carving import warm_up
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


def read_picture(data: bytes, options: Options) -> Picture[Maze]:
    from solvers.puzzles.maze import pictures  # it needs Pillow, which playing a maze must not

    return pictures.read_picture(data, options)


def _cells_on_the_way(maze: Maze, solution: Solution, budget: Budget) -> str:
    if solution.length is None:
        return "-1"
    return "\n".join(f"{row} {column}" for row, column in maze.replay(solution.moves))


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
            "A grid of 0 and 1, where 1 is a wall; a drawing with # for walls, S for the start "
            "and G for the goal; thin walls drawn with +--+ and |; a Moving AI map; or a picture."
        ),
        intro=phrase(
            "Roll the marble to the star by the shortest way. Swipe, or use the arrow keys."
        ),
    ),
    puzzle=Maze,
    generator=MazeGenerator(),
    game=MazeGame(MazeGenerator()),
    drawing=Drawing(scene, study, backdrop=backdrop, givens=givens),
    examples=EXAMPLES,
    edit=edit,
    reading=Reading(options=OPTIONS, text_limit=GRID_TEXT, picture=read_picture),
    judges={"acwing-844": Judge(par_or("-1")), "acwing-1076": Judge(_cells_on_the_way)},
    warming=Warming(warm_up),
)
