"""Who is asking. This is settled before a request's body is read."""

import base64
import hashlib
import hmac
import json
from collections.abc import Mapping
from typing import Annotated, NamedTuple
from urllib.parse import urlencode, urlsplit

from cryptography.fernet import Fernet, InvalidToken
from fastapi import Depends, Request
from fastapi.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from turnproof.errors import TurnproofError

NAMELESS = "shared token"
SESSION_SECONDS = 12 * 3600
_OPEN = ("/healthz", "/signin", "/app.css")


class Person(NamedTuple):
    name: str
    proven: bool  # by a token of their own; with the shared token, a name is only what its holder says

    def signature(self, given: str | None) -> str:
        """The name that goes on an approval or a decision."""
        name = self.name if self.proven or given is None else given.strip()
        if name in ("", NAMELESS):
            raise TurnproofError("The shared token names nobody. Give the name of the person who signs.")
        return name


class Keys:
    def __init__(self, shared: str | None, personal: Mapping[str, str]) -> None:
        self._people = {token: Person(name, True) for name, token in personal.items()}
        if shared:
            self._people[shared] = Person(NAMELESS, False)
        # Made from the tokens, so that every server accepts a session, and changing a token ends them all.
        secret = hashlib.sha256(json.dumps(["session", *sorted(self._people)]).encode()).digest()
        self._sessions = Fernet(base64.urlsafe_b64encode(secret))

    def holder(self, token: str) -> Person | None:
        given = token.strip().encode(errors="replace")
        return next((who for known, who in self._people.items() if hmac.compare_digest(known.encode(), given)), None)

    def session(self, person: Person) -> str:
        return self._sessions.encrypt(json.dumps(person).encode()).decode()

    def in_session(self, cookie: str) -> Person | None:
        try:
            return Person(*json.loads(self._sessions.decrypt(cookie.encode(), SESSION_SECONDS)))
        except InvalidToken:
            return None


def cookie_name(request: Request) -> str:
    """Browsers share cookies between the ports of a host, and two servers must not sign each other out."""
    return f"turnproof{request.url.port or ''}"


def from_own_page(request: Request) -> bool:
    """SameSite is not enough, since another port of the same host counts as the same site."""
    if site := request.headers.get("sec-fetch-site"):
        return site == "same-origin"
    return urlsplit(request.headers.get("origin", "")).netloc == request.url.netloc


class Gate:
    def __init__(self, app: ASGIApp, keys: Keys) -> None:
        self._app, self._keys = app, keys

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = scope["type"] == "http" and scope["path"] not in _OPEN and self._refusal(Request(scope))
        await (refusal or self._app)(scope, receive, send)

    def _refusal(self, request: Request) -> Response | None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            person = self._keys.holder(token)
        else:
            person = self._keys.in_session(request.cookies.get(cookie_name(request), ""))
            if person and request.method not in ("GET", "HEAD") and not from_own_page(request):
                return JSONResponse({"detail": "A signed-in browser can act only from Turnproof's own pages."}, 403)
        if person:
            request.state.person = person
            return None
        if request.method == "GET" and "text/html" in request.headers.get("accept", ""):
            return RedirectResponse(f"/signin?{urlencode({'next': request.url.path})}", 303)
        detail = "Sign in, or send the server's token as `Authorization: Bearer TOKEN`."
        return JSONResponse({"detail": detail}, 401, {"WWW-Authenticate": "Bearer"})


async def _person(request: Request) -> Person:
    person: Person = request.state.person
    return person


Who = Annotated[Person, Depends(_person)]
