"""Fingerprints of production exports: keyed hashes and vectors, never text."""
