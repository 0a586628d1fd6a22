"""The translations that a module and its imports need, as a script that runs before the module."""

import json
from functools import cache, lru_cache

from babel import Locale

from puzzles.language import Language
from puzzles.language.catalogue import Key
from puzzles.language.extraction import script_keys
from webapp.offline.release import Release

#: Between them these counts fall in every plural category of every language.
_SAMPLE_COUNTS = (*range(112), 1_000_000)


@lru_cache(maxsize=256)
def messages_script(release: Release, language: Language, modules: tuple[str, ...]) -> bytes:
    """`static/js/phrases.js` looks messages up in what it leaves. Empty if there are none."""
    keys = (key for module in modules for key in _keys_of(release, module))
    messages = {_name(key): text for key in keys if (text := _translation(key, language))}
    text = json.dumps(messages, ensure_ascii=False, separators=(",", ":"))
    return f"Object.assign(self.translations??={{}},{text})".encode() if messages else b""


@lru_cache(maxsize=512)
def _keys_of(release: Release, module: str) -> list[Key]:
    return list(script_keys(release.files[module].decode()))


def _name(key: Key) -> str:
    return f"{key.context}\x04{key.english}" if key.context else key.english


def _translation(key: Key, language: Language) -> str | dict[str, str] | None:
    """None where it is the English, which the script has already."""
    if not key.english_plural:
        return text if (text := language.wording(key)) != key.english else None
    forms = {name: language.wording(key, count) for name, count in _categories(language).items()}
    return None if {*forms.values()} <= {key.english, key.english_plural} else forms


@cache
def _categories(language: Language) -> dict[str, int]:
    category_of = Locale.parse(language.locale).plural_form
    return {category_of(count): count for count in reversed(_SAMPLE_COUNTS)}
