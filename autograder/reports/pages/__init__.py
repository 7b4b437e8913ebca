"""Self-contained HTML pages. Templates escape all that they are given, and a page can load nothing."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from hangman_lib.language import ntr, spoken, tr
from hangman_lib.reporting import rich_text
from hangman_lib.reporting.display import readable

TEMPLATES = Environment(
    loader=PackageLoader(__name__, "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals |= {"tr": tr, "ntr": ntr, "spoken": spoken}
TEMPLATES.filters["number"] = lambda value: "–" if value is None else f"{round(value, 2):g}"
TEMPLATES.filters["with_code"] = lambda words: Markup(rich_text.text(words))


def render(template: str, **values: object) -> str:
    return readable(TEMPLATES.get_template(template).render(values))
