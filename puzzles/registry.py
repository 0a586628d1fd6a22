"""How a layer finds a game by name."""

import pkgutil
from collections.abc import Iterator
from typing import Generic, TypeVar

from puzzles.errors import InputError

Entry = TypeVar("Entry")


class Registry(Generic[Entry]):
    """Games in the order of registration. An entry given as `module:name` loads on first use."""

    def __init__(self, **entries: str) -> None:
        self._entries: dict[str, Entry | str] = dict(entries)

    def register(self, game: str, entry: Entry | str) -> None:
        self._entries[game] = entry

    def unregister(self, game: str) -> None:
        del self._entries[game]

    def __getitem__(self, game: str) -> Entry:
        if game not in self._entries:
            raise InputError(f"there is no game {game[:40]!r}: choose from {', '.join(self)}")
        entry = self._entries[game]
        if not isinstance(entry, str):
            return entry
        loaded: Entry = pkgutil.resolve_name(entry)
        self._entries[game] = loaded
        return loaded

    def __contains__(self, game: object) -> bool:
        return game in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def values(self) -> list[Entry]:
        return [self[game] for game in self]
