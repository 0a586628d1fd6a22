"""Noticing a user's own `solver.py` or the like, which Python imports in place of a layer."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

#: Each needs those after it.
LAYERS = ("webapp", "generator", "solver", "puzzles")


class ShadowedError(ModuleNotFoundError):
    """Not a `TrikuanError`, whose own package may be the hidden one."""


def find_shadows() -> dict[str, str]:
    """The layers that something else hides, each with what to tell the user. None is imported."""
    installed = Path(__file__).parents[1]
    return {
        layer: f"{found} hides Trikuan's own `{layer}` package: rename it, or take its folder "
        "off Python's path"
        for layer in LAYERS
        if (found := _place_of(layer)) and not _is_same(Path(found), installed / layer)
    }


def require_layer(layer: str) -> None:
    """Raise `ShadowedError` if this layer or one that it needs is hidden."""
    shadows = find_shadows()
    if hidden := [shadows[name] for name in LAYERS[LAYERS.index(layer) :] if name in shadows]:
        raise ShadowedError("; ".join(hidden))


@contextmanager
def naming_shadows() -> Iterator[None]:
    """For a command, which has the process to itself, and may never need the hidden layer."""
    shadows = find_shadows()
    # None makes an import fail without running the user's file.
    sys.modules.update(dict.fromkeys(shadows))  # type: ignore[arg-type]
    try:
        yield
    except ImportError as error:
        if (error.name or "").partition(".")[0] not in shadows:
            raise
        raise ShadowedError("; ".join(shadows.values())) from None


def _place_of(name: str) -> str | None:
    """The file or folder that `import name` gives."""
    if module := sys.modules.get(name):
        folders, file = getattr(module, "__path__", None), getattr(module, "__file__", None)
    elif spec := find_spec(name):
        folders, file = spec.submodule_search_locations, spec.origin
    else:
        return None
    return next(iter(folders or ()), file)


def _is_same(path: Path, other: Path) -> bool:
    return path == other or path.resolve() == other.resolve()
