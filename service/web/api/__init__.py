"""The JSON API, below /api."""

from fastapi import APIRouter, Security
from fastapi.security import HTTPBearer

from service.web.api import changes, jobs, registry, runs, suites

# The scheme is declared for the OpenAPI document. auth.Gate enforces it.
router = APIRouter(prefix="/api", dependencies=[Security(HTTPBearer(auto_error=False))])
for module in (suites, changes, runs, jobs, registry):
    router.include_router(module.router)
