"""One blueprint for each page, with the htmx fragments that belong to it."""

from flask import Flask

from fewest.web.pages import (
    backdrop,
    builder,
    daily,
    home,
    play,
    review,
    search,
    share,
    sheet,
    solution,
)


def install(app: Flask) -> None:
    for page in (home, daily, builder, play, solution, search, review, share, sheet, backdrop):
        app.register_blueprint(page.blueprint)
