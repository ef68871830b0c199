"""A script: SVG on standard input, PNG on standard output, and font files as arguments.

resvg holds the interpreter's lock while it draws, so it gets a process of its own.
"""

import os
import sys

import resvg_py

if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    svg = sys.stdin.buffer.read().decode()
    png = resvg_py.svg_to_bytes(
        svg, skip_system_fonts=True, font_files=sys.argv[1:], font_family="Nunito"
    )
    sys.stdout.buffer.write(bytes(png))
