"""The knight in a rocky field."""

from solvers import limits
from solvers.kind import Judge, Kind, par_or
from solvers.puzzles.knight.drawing import backdrop, scene
from solvers.puzzles.knight.editor import edit
from solvers.puzzles.knight.examples import EXAMPLES
from solvers.puzzles.knight.generator import KnightGenerator
from solvers.puzzles.knight.rules import Knight
from solvers.search.grid import warm_up

KIND = Kind(
    name="knight",
    title="Knight's path",
    tagline="Jump to the star without landing on a rock.",
    rules="The knight jumps as in chess: two squares one way and one to the side. "
    "It can jump over rocks, but never land on one. Reach the star in as few jumps as you can.",
    controls="Tap or click a lit square. "
    "The arrow keys choose among the lit squares, and Enter jumps.",
    input_help="AcWing 188: the number of columns, then of rows; then the rows, with . for "
    "open ground, * for a rock, K for the knight and H for its goal.",
    puzzle=Knight,
    generator=KnightGenerator(),
    edit=edit,
    scene=scene,
    backdrop=backdrop,
    examples=EXAMPLES,
    judges={"acwing-188": Judge(par_or("-1"))},
    text_limit=limits.LIST_TEXT,
    warm_up=warm_up,
)
