"""English as documents write it and people speak it."""
