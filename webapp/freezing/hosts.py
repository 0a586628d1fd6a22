"""What stands in for the server's headers, and what common file hosts look for."""

from flask import url_for
from markupsafe import Markup
from werkzeug import Response

#: A host sends this for an address that has no file.
NOT_FOUND = "404.html"
#: The limits of Cloudflare Pages' free plan, and of GitHub Pages.
MOST_FILES, MOST_BYTES = 20_000, 10**9

_FRAMING = "frame-ancestors"


def host_files(root: str) -> dict[str, bytes]:
    headers = (
        f"{root}api/*\n  Access-Control-Allow-Origin: *\n"
        f"{root}release/*\n  Cache-Control: public, max-age=31536000, immutable\n"
    )
    # GitHub Pages reads the first, and Netlify and Cloudflare Pages the second.
    return {".nojekyll": b"", "_headers": headers.encode()}


def with_own_policy(page: Response) -> bytes:
    """A tag can hold all of the policy but the ban on framing, which is left to a script."""
    policy = dict(page.content_security_policy)
    framing = policy.pop(_FRAMING, None)
    tags = Markup(
        '\n  <meta http-equiv="Content-Security-Policy" content="{}">'
        '\n  <meta name="referrer" content="{}">'
    ).format("; ".join(map(" ".join, policy.items())), page.headers["Referrer-Policy"])
    if framing == "'none'":
        script = url_for("static", filename="js/unframed.js")
        tags += Markup('\n  <script src="{}"></script>').format(script)
    before, charset, after = page.get_data().partition(b'<meta charset="utf-8">')
    return before + charset + tags.encode() + after
