"""Files to requirements: readers, provenance and extraction."""
