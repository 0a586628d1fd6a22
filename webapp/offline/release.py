"""A release's static files, at addresses that no other release uses.

    /release/FINGERPRINT/static/js/puzzle.js
    /release/FINGERPRINT/GAME/static/play.js

The fingerprint is a folder and not a query, so that a relative import stays within its release.
"""

import hashlib
import mimetypes
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from flask import Flask, Response, abort, current_app, request

from puzzles.language import catalogue, phrase

FINGERPRINT_LENGTH = 10
FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}

_DOCUMENTATION = re.compile(rb"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True, eq=False)
class Release:
    fingerprint: str
    #: By plain path, as "/static/js/dom.js". An upgrade may replace the files on disk while this
    #: process still runs, and browsers keep what they are given for good.
    files: dict[str, bytes]

    @property
    def prefix(self) -> str:
        return f"/release/{self.fingerprint}"


def current_release() -> Release:
    return cast(Release, current_app.extensions["release"])


def register_release(app: Flask) -> None:
    """Call it after the last blueprint. From then on, `url_for` gives the release's addresses."""
    files: dict[str, bytes] = {}
    endpoints = set()
    for rule in list(app.url_map.iter_rules()):
        owner, _, view = rule.endpoint.rpartition(".")
        if view != "static":
            continue
        endpoints.add(rule.endpoint)
        app.add_url_rule(f"/release/<release>{rule.rule}", rule.endpoint)
        folder = app.blueprints.get(owner, app).static_folder
        for path, content in _read(folder, rule.rule.removesuffix("<path:filename>")):
            files[path] = _undocumented(content) if path.endswith(".js") else content
    release = app.extensions["release"] = Release(_fingerprint(app, files), files)

    @app.url_defaults
    def name_release(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint in endpoints:
            values.setdefault("release", release.fingerprint)

    @app.before_request
    def send_own_file() -> Response | None:
        if request.endpoint not in endpoints or "release" not in (request.view_args or ()):
            return None
        if not request.path.startswith(f"{release.prefix}/"):
            abort(404, phrase("That file belongs to another release of the site: reload the page."))
        if (content := files.get(request.path.removeprefix(release.prefix))) is None:
            abort(404)
        kind = mimetypes.guess_type(request.path)[0] or "application/octet-stream"
        return Response(content, mimetype=kind, headers=FOR_GOOD)


def _undocumented(script: bytes) -> bytes:
    """JSDoc is much of a page's weight. Lines keep their numbers, for the sake of errors."""
    return _DOCUMENTATION.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)


def _fingerprint(app: Flask, files: dict[str, bytes]) -> str:
    """Templates and languages count too, so that a device renews its pages when they change."""
    languages = app.extensions["trikuan"].settings.offered_languages
    contents = files | {"languages": " ".join(each.tag for each in languages).encode()}
    contents.update((path.name, path.read_bytes()) for path in catalogue.FOLDER.glob("*.po"))
    for owner in (app, *app.iter_blueprints()):
        if owner.template_folder:
            folder = Path(owner.root_path, owner.template_folder)
            contents.update(_read(folder, f"{owner.name}:"))
    digest = hashlib.sha256()
    for path, content in sorted(contents.items()):
        digest.update(f"{path} {len(content)}\n".encode() + content)
    return digest.hexdigest()[:FINGERPRINT_LENGTH]


def _read(folder: str | Path | None, start: str) -> Iterator[tuple[str, bytes]]:
    if folder:
        for file in filter(Path.is_file, Path(folder).rglob("[!.]*")):
            yield start + file.relative_to(folder).as_posix(), file.read_bytes()
