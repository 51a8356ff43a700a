"""Fill in the templates that outside programs are given."""

from functools import cache
from pathlib import Path

import jinja2

# verify/easycrypt/record.py imports it from here, and EasyCrypt's lock hashes that file's text.
from maskproof.extraction.tools import Fault as Fault

TEMPLATES = Path(__file__).parent / "templates"


def render(template: str, **values: object) -> str:
    """The text of a file in `TEMPLATES`, filled in."""
    return _environment().get_template(template).render(values)


def render_text(text: str, **values: object) -> str:
    """A template that is not in a file, filled in."""
    return _compiled(text).render(values)


@cache
def _compiled(text: str) -> jinja2.Template:
    return _environment().from_string(text)


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
