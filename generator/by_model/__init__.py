"""A model writes the criteria and the stories. Code plans the situations, checks the answers and proves."""

from generator.by_model.author import write_with_model

__all__ = ["write_with_model"]
