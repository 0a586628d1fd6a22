"""The baseline for load: one bare Flask route, under the same server as the site."""

import sys

from flask import Flask

from webapp.server import listen, log_to_standard_error, waitress_server

app = Flask(__name__)


@app.get("/")
def hello() -> dict[str, str]:
    return {"hello": "world"}


if __name__ == "__main__":
    log_to_standard_error()
    listener = listen("127.0.0.1", 0)
    print(f"serving at http://127.0.0.1:{listener.getsockname()[1]}", file=sys.stderr)
    waitress_server(app, listener, threads=int(sys.argv[1])).run()
