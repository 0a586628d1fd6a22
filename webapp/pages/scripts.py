"""Script tags that name all of a module's imports, so that the browser fetches them at once."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

from flask import current_app, request
from markupsafe import Markup

_IMPORT = re.compile(r'^(?:import|import .* from|\} from) "(\.[^"]+)";$', re.MULTILINE)


def module_script(address: str) -> Markup:
    root = request.script_root
    own, *imported = (root + path for path in _with_imports(address.removeprefix(root)))
    script = Markup('<script type="module" src="{}"></script>').format(own)
    preload = Markup('<link rel="modulepreload" href="{}">')
    return Markup("").join([script, *map(preload.format, imported)])


@cache
def _with_imports(path: str) -> list[str]:
    """The module, and all that it needs, by their paths below the site's root."""
    paths = [path]
    for importer in paths:
        names = _IMPORT.findall(_file_at(importer).read_text(encoding="utf-8"))
        imported = (urljoin(importer, name) for name in names)
        paths.extend(found for found in imported if found not in paths)
    return paths


def _file_at(path: str) -> Path:
    prefix, _, name = path.partition("/static/")
    owner = current_app.blueprints[prefix.lstrip("/")] if prefix else current_app
    return Path(owner.static_folder or "", name)
