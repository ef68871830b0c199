"""Drawing a board: one SVG template for each kind serves every page and download."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from jinja2 import Template
from markupsafe import Markup, escape

from solvers.building.editing import Cell
from solvers.drawing.arrows import arrows
from solvers.drawing.rasters import png_uri
from solvers.drawing.scene import Scene, View
from solvers.drawing.templating import board_templates, part_of
from solvers.kind import AnyKind
from solvers.puzzle import AnyPuzzle
from solvers.search.budget import Budget
from solvers.words import (
    Phrase,
    phrase,
)

GIVEN_CHARACTERS = 12_000


@dataclass(frozen=True)
class Board:
    kind: AnyKind
    puzzle: AnyPuzzle
    view: View
    scene: Scene
    backdrop_url: str | None = None  # without one, a backdrop is inlined
    among_others: bool = False  # it shares a page with other boards, so it may have no ids

    @property
    def svg(self) -> Markup:
        return self._render(board_templates().get_template("frame.svg"))

    def givens(self) -> list[Phrase]:
        """What goes under the board on paper, cut short with a warning if it would fill pages."""
        kept: list[Phrase] = []
        room = GIVEN_CHARACTERS
        for given in self.kind.drawing.givens(self.puzzle):
            if (room := room - len(given) - 20) < 0:
                return [*kept, phrase("The rest is too long to print. Open the puzzle's link.")]
            kept.append(given)
        return kept

    def part(self, name: str) -> Markup:
        """The kind's `controls`, `aside`, `editor`, `mend` or `more` template, if it has one."""
        template = part_of(self.kind.folder, name)
        return self._render(template) if template else Markup()

    def _render(self, template: Template) -> Markup:
        return Markup(
            template.render(
                self.scene.parts,
                kind=self.kind,
                puzzle=self.puzzle,
                view=self.view,
                state=self.view.state,
                scene=self.scene,
                next_arrows=arrows(self.view.arrows),
                backdrop=self._backdrop,
                key=self._key,
                control=self._button("play", "data-input"),
                editing=self._button("edit", "data-edit"),
                draggable=self._draggable,
                pick=self._button("edit", "data-pick"),
            )
        )

    def _backdrop(self) -> str:
        assert self.kind.drawing.backdrop
        return self.backdrop_url or png_uri(self.kind.drawing.backdrop(self.puzzle))

    def _key(self, *words: object) -> Markup:
        """An id, by which a piece keeps its focus and glides."""
        if self.among_others or self.view.mode == "thumb":
            return Markup()
        name = escape("-".join(map(str, words)))  # `Markup.format` is several times slower
        return Markup(f' id="b-{name}"')

    def _draggable(self, name: object, at: Cell, reach: Iterable[Cell] | None = None) -> Markup:
        """For static/js/board/dragging.js. Without `reach`, the piece can be carried anywhere."""
        if self.view.mode not in ("play", "edit"):
            return Markup()
        places = " ".join(f"{row},{column}" for row, column in reach or ())
        within = "" if reach is None else f' data-reach="{places}"'
        return Markup(f' data-drag="{escape(name)}" data-at="{at[0]},{at[1]}"{within}')

    def _button(self, mode: str, attribute: str) -> Callable[..., Markup]:
        def attributes(value: object, label: str, arrows: bool = False, tab: bool = True) -> Markup:
            if self.view.mode != mode:
                return Markup()
            return Markup(
                f' role="button" tabindex="{0 if tab else -1}" aria-label="{escape(label)}"'
                f' {attribute}="{escape(value)}"{" data-arrows" if arrows else ""}'
            )

        return attributes


def draw(
    kind: AnyKind,
    puzzle: AnyPuzzle,
    view: View,
    budget: Budget,
    backdrop_url: str | None = None,
    among_others: bool = False,
) -> Board:
    return Board(kind, puzzle, view, kind.scene(puzzle, view, budget), backdrop_url, among_others)
