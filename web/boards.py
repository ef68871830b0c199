"""Drawing a board: one SVG template for each kind serves every page and download."""

import base64
import io
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from flask import current_app
from markupsafe import Markup
from PIL import Image, ImageColor

from solvers.kind import AnyKind
from solvers.puzzle import AnyPuzzle
from solvers.scene import Raster, Scene, View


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
        return self._render("board_frame.svg")

    def part(self, name: str) -> Markup:
        """The kind's `controls`, `aside`, `editor`, `mend` or `more` template, if it has one."""
        return self._render([f"puzzles/{self.kind.folder}/{name}.html", "puzzles/nothing.html"])

    def _render(self, template: Any) -> Markup:
        return Markup(
            current_app.jinja_env.get_or_select_template(template).render(
                self.scene.parts,
                kind=self.kind,
                puzzle=self.puzzle,
                view=self.view,
                state=self.view.state,
                scene=self.scene,
                backdrop=self._backdrop,
                key=self._key,
                control=self._button("play", "data-input"),
                editing=self._button("edit", "data-edit"),
                pick=self._button("edit", "data-pick"),
            )
        )

    def _backdrop(self) -> str:
        assert self.kind.backdrop
        return self.backdrop_url or png_uri(self.kind.backdrop(self.puzzle))

    def _key(self, *words: object) -> Markup:
        """An id, by which a piece keeps its focus and glides."""
        if self.among_others or self.view.mode == "thumb":
            return Markup()
        return Markup(' id="b-{}"').format("-".join(map(str, words)))

    def _button(self, mode: str, attribute: str) -> Callable[..., Markup]:
        def attributes(value: object, label: str, arrows: bool = False, tab: bool = True) -> Markup:
            if self.view.mode != mode:
                return Markup()
            text = Markup(' role="button" tabindex="{}" aria-label="{}" {}="{}"')
            roving = Markup(" data-arrows" if arrows else "")
            return text.format(0 if tab else -1, label, attribute, value) + roving

        return attributes


def draw(
    kind: AnyKind,
    puzzle: AnyPuzzle,
    view: View,
    backdrop_url: str | None = None,
    among_others: bool = False,
) -> Board:
    return Board(kind, puzzle, view, kind.scene(puzzle, view), backdrop_url, among_others)


def png(raster: Raster) -> bytes:
    image = Image.fromarray(raster.pixels)
    colours = (ImageColor.getcolor(colour, "RGBA") for colour in raster.palette)
    image.putpalette([channel for colour in colours for channel in colour], "RGBA")  # type: ignore
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def png_uri(raster: Raster) -> str:
    return f"data:image/png;base64,{base64.b64encode(png(raster)).decode()}"
