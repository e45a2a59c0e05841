"""Signing in and out of the pages."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request
from fastapi.responses import RedirectResponse, Response

from service.web.auth import SESSION_SECONDS, cookie_name, from_own_page
from service.web.parts import page
from turnproof import audit

router = APIRouter()


@router.get("/signin")
def by_link(request: Request, token: str = "", next: str = "/") -> Response:
    """The link is printed for whoever started the server."""
    return _sign_in(request, token, audit.actor(), next) if token else page(request, "signin", next=next, wrong=False)


@router.post("/signin")
def by_form(
    request: Request,
    token: Annotated[str, Form()],
    name: Annotated[str, Form(max_length=100)] = "",
    next: Annotated[str, Form()] = "/",
) -> Response:
    if not from_own_page(request):
        raise HTTPException(403, "Sign in on Turnproof's own page.")
    return _sign_in(request, token, " ".join(name.split()), next)


@router.post("/signout")
def sign_out(request: Request) -> Response:
    response = RedirectResponse("/signin", 303)
    response.delete_cookie(cookie_name(request))
    return response


def _sign_in(request: Request, token: str, name: str, destination: str) -> Response:
    keys, address = request.app.state.keys, request.client and request.client.host
    if not (person := keys.holder(token)):
        audit.record("sign-in refused", by="unknown", address=address)
        return page(request, "signin", status=401, next=destination, wrong=True)
    if name and name.isprintable() and not person.proven:
        person = person._replace(name=name)
    audit.record("sign-in", by=person.name, address=address, own_token=person.proven)
    response = RedirectResponse(destination if re.fullmatch(r"(/[\w-]+)+", destination, re.ASCII) else "/", 303)
    secure = request.url.scheme == "https"
    response.set_cookie(cookie_name(request), keys.session(person), SESSION_SECONDS, httponly=True, secure=secure)
    return response
