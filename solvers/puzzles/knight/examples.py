"""The fields that the builder offers."""

from solvers.kind import Example
from solvers.words import phrase


def _field(rows: str) -> str:
    lines = rows.split()
    return "\n".join([f"{len(lines[0])} {len(lines)}", *lines])


EXAMPLES = (
    Example(phrase("The paddock"), _field("K.*... ..*.** .....* ..*... ..*.H. ..*...")),
    Example(phrase("Corner to corner"), _field(".......H" + " ........" * 6 + " K.......")),
    Example(
        phrase("Next door"),
        _field("........ ...***.. ..*.**.. ..**.... ..*.**** .....*KH .**.**.. ..*..*.."),
    ),
    Example(phrase("Too wide to jump"), _field("...**.. ...**.H ...**.. K..**.. ...**..")),
)
