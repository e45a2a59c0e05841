"""Benchmarks. `python -m bench` times the product; the other commands here are run by their own paths."""
