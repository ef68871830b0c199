"""QR codes."""

import segno
from markupsafe import Markup


def qr_code(url: str) -> Markup:
    """Dark on light in either colour scheme, as cameras expect."""
    code = segno.make(url, error="l", micro=False)
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", dark="#221a12"))
