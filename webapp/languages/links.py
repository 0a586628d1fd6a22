"""Links that stay in the language of the page or reply that holds them."""

from typing import Any

from flask import Flask, g, has_request_context, request

from puzzles.language import Language
from webapp.languages.prefixes import SHARED, prefix_of, site_root
from webapp.services import services


class MultilingualFlask(Flask):
    def url_for(self, /, endpoint: str, **values: Any) -> str:
        address = super().url_for(endpoint, **values)
        if not has_request_context():
            return address
        path = address.removeprefix(request.script_root)
        if SHARED.match(path):
            return site_root() + path
        # A link in a reply of the API leads to a page in the language that was asked for.
        return address_in(g.asked_language, address) if "asked_language" in g else address


def usual_prefix(language: Language) -> str:
    """The default language answers under its prefix too, but needs none."""
    settings = services().settings
    return prefix_of(language) if language in settings.offered_languages[1:] else ""


def folder_of(language: Language) -> str:
    """Below the root, such as "de/". The default's is empty."""
    return f"{usual_prefix(language)}/"[1:]


def address_in(language: Language, address: str) -> str:
    """The same page in that language, from its address as `url_for` gives it."""
    path = address.removeprefix(request.script_root)
    return address if SHARED.match(path) else site_root() + usual_prefix(language) + path
