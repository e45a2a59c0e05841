"""The suite folder: written whole or not at all, and checked whenever it is read."""

from output.suite.approval import approve
from output.suite.layout import MANIFEST, REPORT
from output.suite.loading import Stored, load, open_suite
from output.suite.saving import check_target, create, regenerated, update
from output.suite.transaction import locked

__all__ = [
    "MANIFEST",
    "REPORT",
    "Stored",
    "approve",
    "check_target",
    "create",
    "load",
    "locked",
    "open_suite",
    "regenerated",
    "update",
]
