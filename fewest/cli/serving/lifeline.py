"""Ending with the parent process, even one that is killed."""

import os
import threading


def end_when_closed(descriptor: int) -> None:
    """`descriptor` reads from a pipe that only the parent holds open, and never writes to."""

    def watch() -> None:
        os.read(descriptor, 1)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
