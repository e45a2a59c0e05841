"""The fake backend: one conversation's records and health record system, as tools and over HTTP."""
