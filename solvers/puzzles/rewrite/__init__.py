"""String rewriting."""

from solvers.kind import About, Drawing, Example, Kind, Reading, Signs
from solvers.puzzles.rewrite.drawing import givens, scene, study
from solvers.puzzles.rewrite.editor import edit
from solvers.puzzles.rewrite.game import RewriteGame
from solvers.puzzles.rewrite.generator import RewriteGenerator
from solvers.puzzles.rewrite.judges import JUDGES
from solvers.puzzles.rewrite.rules import Rewrite
from solvers.words import phrase

KIND = Kind(
    name="rewrite",
    about=About(
        title=phrase("Rewrite"),
        tagline=phrase("Turn one string into another, a rule at a time."),
        rules=phrase(
            "Turn the string into the target. A move finds a rule's left side in the string and "
            "puts its right side there instead. Rules work one way only, and the steps are limited."
        ),
        controls=phrase(
            "Each coloured tab shows what the letters above it can become: tap one. "
            "The arrow keys choose a tab, and Enter uses it."
        ),
        input_help=phrase(
            "AcWing 190: the start and the target on the first line, then one rule a line, "
            "such as abc xu. Add max_steps = 15 to allow other than 10 steps."
        ),
        intro=phrase("Turn the letters into the target. Tap a coloured tab to use its rule."),
    ),
    puzzle=Rewrite,
    signs=Signs("字串变换", lambda puzzle, _: 0.5 if puzzle.rules else 0.1),
    generator=RewriteGenerator(),
    game=RewriteGame(RewriteGenerator()),
    drawing=Drawing(scene, study, givens=givens),
    examples=(
        Example(phrase("Lead into gold"), "lead gold\nea oa\nl g\noa ol\nad ed\ngo lo\nol ea"),
        Example(phrase("Three steps"), "abcd xyz\nabc xu\nud y\ny yz"),
        Example(phrase("Leapfrog"), "oo_xx xx_oo\no_ _o\n_x x_\nox_ _xo\n_ox xo_"),
        Example(phrase("Add one, twice"), "1011++ 1101\n1+ +0\n0+ 1\nmax_steps = 6"),
        Example(phrase("Growing without end"), "ab ba\na aab\nb abb"),
    ),
    edit=edit,
    reading=Reading(options=("max_steps",), verbatim=True, finds=False),
    judges=JUDGES,
)
