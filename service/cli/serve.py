from typing import Annotated

import typer

from service.cli.terminal import say, warn

_SHORTEST_SAFE_TOKEN = 16


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="P", min=0, max=65535, help="0 takes any free port.")] = 8000,
) -> None:
    """Serve the pages and the HTTP API, and work on their jobs.

    The token is TURNPROOF_TOKEN. Without it, one is made and a sign-in link is printed.
    """
    from secrets import token_urlsafe

    from service.jobs.lifetime import started
    from service.settings import settings
    from service.web import server

    configured = settings()
    made = None if configured.token or configured.tokens else token_urlsafe(32)
    if any(len(token) < _SHORTEST_SAFE_TOKEN for token in (configured.token, *configured.tokens.values()) if token):
        warn(f"A token of fewer than {_SHORTEST_SAFE_TOKEN} characters can be guessed.")
    listener = server.bind(host, port)
    if not server.is_loopback(listener):
        warn("Other machines can reach this address over plain HTTP. Put it behind a proxy that speaks HTTPS.")
    say("Loading models…")
    with started(requests=True) as desk:
        from service.web.app import create_app

        assert desk
        app = create_app(desk, configured.token or made)
        listener.listen()
        url = server.address(listener)
        say(url, label="Serving", style="bold green")
        if made:
            say(f"{url}/signin?token={made}", label="Sign in:", style="bold")
        server.run(app, listener)
