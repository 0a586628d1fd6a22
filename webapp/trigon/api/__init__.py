"""Trigon's own API. Importing a module adds its routes to the one blueprint."""

from webapp.trigon.api import checking, finishing
from webapp.trigon.api.common import blueprint

__all__ = ["blueprint", "checking", "finishing"]
