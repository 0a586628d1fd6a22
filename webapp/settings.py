"""The site's settings. Each is read from `TRIKUAN_` and its name in capitals."""

import os
from pathlib import Path
from typing import Annotated, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from puzzles.daily_games import chosen_daily_games, default_daily_games, parse_daily_games
from puzzles.errors import InputError
from puzzles.home import data_folder
from puzzles.language import ENGLISH, Language, language_named
from puzzles.language.catalogue import PSEUDO, known_languages
from puzzles.schema import written_as_text

#: In the data folder.
USUAL_SITE_FILE = "site.toml"

_Tagged = Annotated[Language, written_as_text(Language, language_named)]


def _split(tags: object) -> object:
    if not isinstance(tags, str):
        return tags
    if not (found := tags.replace(",", " ").split()):
        raise ValueError("name at least one language")
    return found


def _usual(languages: tuple[Language, ...]) -> Language:
    return languages[0] if languages and ENGLISH not in languages else ENGLISH


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    #: The base of absolute links, with any sub-path. Without it they follow the request.
    public_url: str | None = Field(default=None, pattern=r"^https?://[^\s/?#]+(/[^\s?#]*)?$")
    #: How many reverse proxies stand in front. Forwarded headers are ignored unless it is set.
    proxies: int = Field(default=0, ge=0, le=10)
    #: Requests a minute from one address, or 0 for no limit.
    rate_limit: int = Field(default=6000, ge=0)
    solver_workers: int = Field(default=1, ge=1, le=64)
    solver_seconds: float = Field(default=20, gt=0, le=3600)
    #: Whether to generate daily puzzles when stock runs low.
    restock: bool = True
    #: The games that have a puzzle a day: a list of names, or text with commas or spaces.
    daily_games: Annotated[tuple[str, ...], BeforeValidator(parse_daily_games)] = Field(
        default_factory=default_daily_games
    )
    #: The languages that the site speaks: a list of tags, or text with commas or spaces.
    languages: Annotated[tuple[_Tagged, ...], BeforeValidator(_split)] = Field(
        default_factory=known_languages, min_length=1
    )
    #: That of the addresses without a prefix. If `languages` lacks English, its first.
    language: _Tagged = Field(default_factory=lambda fields: _usual(fields.get("languages", ())))
    #: The TOML file with the site's name, logo, colour and `/about` page.
    site_file: Path | None = None

    @field_validator("language")
    @classmethod
    def _require_listed(cls, language: Language, info: ValidationInfo) -> Language:
        listed = info.data.get("languages", (language,))
        if language not in listed and language.tag != PSEUDO:
            tags = ", ".join(each.tag for each in listed)
            raise ValueError(f"the default, {language.tag}, is not among the languages: {tags}")
        return language

    @property
    def offered_languages(self) -> tuple[Language, ...]:
        """The default comes first."""
        return tuple(dict.fromkeys((self.language, *self.languages)))

    def limited_to(self, languages: str) -> Self:
        """Raises `InputError` for an unknown language, or if a given default is left out."""
        given = {name: getattr(self, name) for name in self.model_fields_set}
        try:
            return self.model_validate(given | {"languages": languages})
        except ValidationError as error:
            raise InputError(error.errors()[0]["msg"].removeprefix("Value error, ")) from error

    @classmethod
    def from_environment(cls) -> Self:
        values = {name: os.environ.get(_variable(name), "").strip() for name in cls.model_fields}
        given = {name: value for name, value in values.items() if value}
        if "site_file" not in given and os.path.lexists(usual := data_folder() / USUAL_SITE_FILE):
            given["site_file"] = str(usual)
        try:
            return cls.model_validate(given | {"daily_games": chosen_daily_games()})
        except ValidationError as error:
            fault = error.errors()[0]
            name = str(fault["loc"][0])
            cause = "write it like https://example.org" if name == "public_url" else fault["msg"]
            cause = cause.removeprefix("Value error, ")
            raise InputError(f"{_variable(name)} cannot be {values[name]!r}: {cause}") from error


def _variable(name: str) -> str:
    return f"TRIKUAN_{name.upper()}"
