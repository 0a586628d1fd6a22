"""The app factory, for WSGI servers: `trikuan:create_app()` or `webapp.app:create_app()`."""

from flask import Flask

from puzzles.arguments import as_instance, unusable
from puzzles.store import Store, open_store
from webapp import api
from webapp.addresses import register_addresses
from webapp.errors import register_error_replies
from webapp.guards import register_guards
from webapp.languages.choosing import register_choosing
from webapp.languages.current import register_language
from webapp.languages.links import MultilingualFlask
from webapp.offline import routes as offline
from webapp.offline.release import register_release
from webapp.pages import register_pages
from webapp.services import Services
from webapp.settings import Settings


def create_app(
    settings: Settings | None = None, store: Store | None = None, *, in_background: bool = True
) -> Flask:
    """Without `in_background`, workers start when first needed and no thread keeps the calendar."""
    settings = as_instance(Settings, settings or Settings.from_environment(), "settings")
    services = Services(as_instance(Store, store or open_store(), "store"), settings)

    app = MultilingualFlask("webapp")
    app.extensions["trikuan"] = services
    register_language(app)
    register_guards(app, settings)
    register_addresses(app, settings)
    register_choosing(app)
    register_error_replies(app)
    app.register_blueprint(api.blueprint)
    register_pages(app)
    app.register_blueprint(offline.blueprint)
    register_release(app)

    services.start(in_background=in_background)
    return app


def close_app(app: Flask) -> None:
    """End the app's workers and close its store."""
    if "trikuan" not in getattr(app, "extensions", ()):
        raise unusable(app, "app", "what `create_app` gives")
    app.extensions["trikuan"].close()
