"""A model together with what it has said before: only what the suite does not remember is asked."""

from turnproof.errors import TurnproofError
from turnproof.llm.client import Llm
from turnproof.models.answers import Answers


class ModelNeeded(TurnproofError):
    """The suite was written with a model, a passage has changed, and no model is named."""


class Memory:
    def __init__(self, llm: Llm | None, remembered: Answers | None = None) -> None:
        self._llm = llm
        self.remembered = remembered or Answers()
        self.kept = Answers(models=list(self.remembered.models))  # what is still in use, and so belongs in the suite

    @classmethod
    def of(cls, llm: Llm | None, remembered: Answers | None) -> "Memory | None":
        """None for a suite that no model has a part in."""
        return cls(llm, remembered) if llm or remembered else None

    def model_for(self, text: str) -> Llm:
        """The model, now that this text has to be asked about."""
        if not self._llm:
            raise ModelNeeded(
                f"This suite was written with the model {', '.join(self.remembered.models)}, which has not seen "
                f"“{text[:120]}”. Name a model with --model; it is asked only about what has changed."
            )
        self.kept.models = list(dict.fromkeys([*self.kept.models, self._llm.endpoint.model]))
        return self._llm

    def answers(self) -> Answers:
        """In an order that does not depend on which were remembered."""
        kept = self.kept
        return Answers(
            models=kept.models,
            readings=dict(sorted(kept.readings.items())),
            wordings=dict(sorted(kept.wordings.items())),
        )
