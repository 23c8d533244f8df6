"""QR codes for public links."""

from functools import lru_cache

import segno
from markupsafe import Markup


@lru_cache(maxsize=64)
def qr_code(url: str) -> Markup:
    """Return a link's QR code as inline SVG."""
    # Coloured by attributes, which the CSP allows; and dark on light in both themes, for cameras.
    return Markup(segno.make_qr(url, error="m").svg_inline(omitsize=True, light="#fff"))
