"""Reports as single HTML pages, which load nothing from anywhere else."""

from collections.abc import Callable, Mapping
from importlib.metadata import version
from pathlib import Path

import jinja2

from maskproof.extraction.errors import InputError, Position


def fill(template: str, filters: Mapping[str, Callable[..., object]], **values: object) -> str:
    """A page from one of `templates`, in which all values are escaped."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    environment.filters.update(filters)
    return environment.get_template(template).render(version=version("maskproof"), **values)


def write(page: str, path: Path) -> None:
    """Save a page. Raises `InputError`."""
    try:
        path.write_text(page, encoding="utf-8", errors="replace")
    except OSError as error:
        raise InputError(f"cannot write the file: {error.strerror}", Position(str(path))) from error
