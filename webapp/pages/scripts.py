"""Script tags that name all of a module's imports, so that the browser fetches them at once."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

from flask import current_app, request
from markupsafe import Markup

_IMPORT = re.compile(r'^(?:import|import .* from|\} from) "(\.[^"]+)";$', re.MULTILINE)


def module_script(address: str) -> Markup:
    addresses = [address]
    for importer in addresses:
        imported = (urljoin(importer, name) for name in _imports(_file_at(importer)))
        addresses.extend(found for found in imported if found not in addresses)
    script = Markup('<script type="module" src="{}"></script>').format(address)
    preload = Markup('<link rel="modulepreload" href="{}">')
    return Markup("").join([script, *map(preload.format, addresses[1:])])


def _file_at(address: str) -> Path:
    prefix, _, name = address.removeprefix(request.script_root).partition("/static/")
    owner = current_app.blueprints[prefix.lstrip("/")] if prefix else current_app
    return Path(owner.static_folder or "", name)


@cache
def _imports(module: Path) -> list[str]:
    return _IMPORT.findall(module.read_text(encoding="utf-8"))
