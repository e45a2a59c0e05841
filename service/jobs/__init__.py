"""Work that is too heavy for a request: done in warm processes, and made durable by DBOS."""
