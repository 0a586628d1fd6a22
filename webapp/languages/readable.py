"""Going on in the other languages when one's catalogue is faulty."""

import logging
from functools import cache

from puzzles.errors import InputError
from puzzles.language import Language

log = logging.getLogger(__name__)


@cache
def fault_of(language: Language) -> str | None:
    """Reads its catalogue, and logs a fault the first time."""
    try:
        language.load()
    except InputError as error:
        log.error("the language %s cannot be served: %s", language.tag, error)
        return str(error)
    return None
