"""The Flask site: pages, API, templates and static files."""
