"""Shows what a learner's code drew beside what it should draw."""

import base64
from collections.abc import Sequence
from html import escape

from hangman_lib.language import tr
from hangman_lib.reporting.rich_text import side_by_side


def pictures_html(own: Sequence[bytes], expected: Sequence[bytes], heading: str) -> str:
    sides = ((heading, own), (tr("Expected"), expected))
    return side_by_side([(name, "".join(image_html(each, name) for each in every)) for name, every in sides if every])


def image_html(picture: bytes, name: str) -> str:
    """It is a PNG or an SVG. In an `img`, even one that the learner's code has made up can do no harm."""
    kind = "svg+xml" if picture.startswith(b"<svg") else "png"
    source = f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"
    style = "display:block;max-width:100%;margin:.3em 0;background:white;outline:1px solid rgba(128,128,128,.3)"
    return f'<img alt="{escape(name)}" style="{style}" src="{source}">'
