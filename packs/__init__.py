"""Data: the industry packs, and the vocabulary that links policy wording to acts."""
