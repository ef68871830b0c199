"""One blueprint for each page, with the htmx fragments that belong to it."""

from flask import Flask

from fewest.web.pages import (
    backdrop,
    builder,
    daily,
    front_door,
    home,
    judge,
    learn,
    pack_maker,
    packs,
    play,
    review,
    search,
    share,
    sheet,
    solution,
)


def install(app: Flask) -> None:
    around_a_puzzle = (builder, play, solution, search, review, share, sheet, backdrop)
    for page in (home, front_door, daily, packs, pack_maker, learn, judge, *around_a_puzzle):
        app.register_blueprint(page.blueprint)
