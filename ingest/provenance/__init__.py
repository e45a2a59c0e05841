"""Keeps production data out of suites: screens every input, and traces it against the registry."""

from ingest.provenance.screen import Screen, Screened

__all__ = ["Screen", "Screened"]
