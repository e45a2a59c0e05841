"""The HTTP API and the pages. Pages only read: their forms are sent to the API."""
