"""Everything that the service keeps, in SQLite or PostgreSQL. Workers share nothing else."""
