"""One blueprint for each page, with the htmx fragments that belong to it."""

from flask import Flask

from web.pages import builder, exports, home, play, share, solution


def install(app: Flask) -> None:
    for page in (home, builder, play, solution, share, exports):
        app.register_blueprint(page.blueprint)
