"""`fewest serve`."""

import logging
import signal
import sys

import click

from fewest.application import create_app
from fewest.cli.serving.listening import DEFAULT_PORT, address_of, listen, network_address_of

log = logging.getLogger("fewest")


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others in.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"Default: {DEFAULT_PORT}, or the next that is free.",
)
def serve(host: str, port: int | None) -> None:
    """Serve the site and its API."""
    from fewest.cli.serving import processes

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    logging.getLogger("alembic").setLevel(logging.WARNING)
    try:
        app, listener = create_app(), listen(host, port)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    app.config["NETWORK_URL"] = network_address_of(listener)
    for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(ending) != signal.SIG_IGN:  # as `nohup` leaves it
            signal.signal(ending, lambda *_: sys.exit())
    log.info("Fewest is at %s", address_of(listener))
    if elsewhere := app.config["PUBLIC_URL"] or app.config["NETWORK_URL"]:
        log.info("Links and QR codes lead other devices to %s", elsewhere)
    elif not app.config["PROXIES"] and host == "127.0.0.1":
        log.info("Only this computer can open it. To let phones in, add --host 0.0.0.0")
    processes.run(app, listener)
