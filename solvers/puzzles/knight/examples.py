"""The fields that the builder offers."""

from solvers.kind import Example


def _field(rows: str) -> str:
    lines = rows.split()
    return "\n".join([f"{len(lines[0])} {len(lines)}", *lines])


EXAMPLES = (
    Example("The paddock", _field("K.*... ..*.** .....* ..*... ..*.H. ..*...")),
    Example("Corner to corner", _field(".......H" + " ........" * 6 + " K.......")),
    Example(
        "Next door",
        _field("........ ...***.. ..*.**.. ..**.... ..*.**** .....*KH .**.**.. ..*..*.."),
    ),
    Example("Too wide to jump", _field("...**.. ...**.H ...**.. K..**.. ...**..")),
)
