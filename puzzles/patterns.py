"""Regular expressions that match alike on every Python that Trikuan supports."""


def possessive(pattern: str) -> str:
    """`(?:pattern)*+`, which needs no memory for going back.

    Before 3.11.5, as on Debian 12, Python keeps what a failed last round had matched. Trying an
    alternative that never matches makes it give that back.
    """
    return f"(?:{pattern}|(?!))*+"
