"""A card: one topic, and five questions from easy to hard."""

from dataclasses import dataclass
from hashlib import blake2b

LEVELS = "ABCDE"


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    answers: tuple[str, ...]
    """The key, then the other right answers."""

    @property
    def key(self) -> str:
        return self.answers[0]


@dataclass(frozen=True, slots=True)
class Card:
    topic: str
    questions: tuple[Question, ...]
    subject: str = ""
    lang: str = "en"

    @property
    def id(self) -> str:
        """The same for the same topic and questions, in whichever deck or file they stand."""
        asked = "\n".join([self.topic, *(question.text for question in self.questions)])
        return blake2b(asked.encode(), digest_size=8).hexdigest()
