"""A model's words in place of the built-in ones. Code still decides what is tested, and proves every criterion."""

from generator.by_model.wording import NOT_IN_ENGLISH, Wording, in_other_languages

__all__ = ["NOT_IN_ENGLISH", "Wording", "in_other_languages"]
