"""The app factory. Any WSGI server can run `webapp.app:create_app()`."""

from flask import Flask

from puzzles.store import Store, open_store
from webapp import api
from webapp.addresses import register_addresses
from webapp.errors import register_error_replies
from webapp.guards import register_guards
from webapp.language import register_language
from webapp.pages import register_pages
from webapp.services import Services
from webapp.settings import Settings


def create_app(
    settings: Settings | None = None, store: Store | None = None, *, in_background: bool = True
) -> Flask:
    """Without `in_background`, workers start when first needed and no thread keeps the calendar."""
    settings = settings or Settings.from_environment()
    services = Services(store or open_store(), settings)

    app = Flask("webapp")
    app.extensions["trikuan"] = services
    register_language(app)
    register_guards(app, settings)
    register_addresses(app, settings)
    register_error_replies(app)
    app.register_blueprint(api.blueprint)
    register_pages(app)

    services.start(in_background=in_background)
    return app


def close_app(app: Flask) -> None:
    """End the app's workers and close its store."""
    app.extensions["trikuan"].close()
