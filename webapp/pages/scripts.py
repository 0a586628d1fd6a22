"""Script tags that name all of a module's imports, so that the browser fetches them at once."""

import re
from functools import lru_cache
from urllib.parse import quote, urljoin

from flask import Blueprint, Response, abort
from markupsafe import Markup

from puzzles.language import ENGLISH, Language
from webapp.languages.current import current_language
from webapp.languages.messages import messages_script
from webapp.languages.prefixes import site_root
from webapp.languages.readable import fault_of
from webapp.offline.release import FOR_GOOD, Release, current_release
from webapp.services import services

_IMPORT = re.compile(r'^(?:import|import .* from|\} from) "(\.[^"]+)";\r?$', re.MULTILINE)
#: A capital after it makes it a type, in a comment.
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)(?!\.[A-Z])')

blueprint = Blueprint("scripts", __name__)


def module_script(address: str) -> Markup:
    """`data-later` names what the module may import after it has started."""
    release = current_release()
    start = quote(site_root()) + release.prefix
    entry = address.rpartition(release.prefix)[2]
    at_once, later = _modules(release, entry)
    own, *imported = (start + path for path in at_once)
    named = Markup(' data-later="{}"').format(" ".join(start + path for path in later))
    script = Markup('<script type="module" src="{}"{}></script>').format(
        own, named if later else ""
    )
    preload = Markup('<link rel="modulepreload" href="{}">')
    return Markup("").join([_messages_tag(start, entry), script, *map(preload.format, imported)])


@blueprint.get("/release/<release>/messages/<tag>/<path:module>")
def messages(release: str, tag: str, module: str) -> Response:
    offered = {each.tag: each for each in services().settings.offered_languages}
    own, entry = current_release(), f"/{module}"
    is_module = entry in own.files and entry.endswith(".js")
    if release != own.fingerprint or not is_module or tag not in offered or fault_of(offered[tag]):
        abort(404)
    return Response(_messages(offered[tag], entry), mimetype="text/javascript", headers=FOR_GOOD)


def _messages_tag(start: str, entry: str) -> Markup:
    """Deferred scripts and modules run in the order of their tags."""
    language = current_language()
    if language == ENGLISH or not _messages(language, entry):
        return Markup()
    tag = Markup('<script defer src="{}/messages/{}{}"></script>')
    return tag.format(start, language.tag, entry)


def _messages(language: Language, entry: str) -> bytes:
    at_once, later = _modules(current_release(), entry)
    return messages_script(current_release(), language, (*at_once, *later))


@lru_cache(maxsize=64)
def _modules(release: Release, path: str) -> tuple[list[str], list[str]]:
    at_once = _with_imports(release, path, _IMPORT)
    ever = _with_imports(release, path, _IMPORT, _LATER_IMPORT)
    return at_once, [each for each in ever if each not in at_once]


def _with_imports(release: Release, path: str, *forms: re.Pattern[str]) -> list[str]:
    """The module, and all that it needs, by their plain paths."""
    paths = [path]
    for importer in paths:
        source = release.files[importer].decode()
        imported = (urljoin(importer, name) for form in forms for name in form.findall(source))
        paths.extend(found for found in imported if found not in paths)
    return paths
