"""The least that a two-player game needs for its pages. The tiny games all share these files."""

from jinja2 import FileSystemLoader, PrefixLoader

from webapp.two_player.site import two_player_site


def tiny_site(game, example):
    site = two_player_site(game, __name__, tagline="A tiny game.", example=example)
    templates = FileSystemLoader(f"{site.blueprint.root_path}/templates")
    site.blueprint.jinja_loader = PrefixLoader({game: templates})
    return site
