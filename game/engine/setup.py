"""Who sits where: everything about a game that is chosen before it starts, bar the seed."""

from collections.abc import Mapping
from typing import Literal, TypeVar, get_args

from msgspec import Struct

T = TypeVar("T")
QuizLevel = Literal["easy", "medium", "hard"]

QUIZ_LEVELS: tuple[QuizLevel, ...] = get_args(QuizLevel)
HUMAN = "human"
COMPUTERS = ("random", "easy", "normal", "expert")
DEFAULT_HEAD_START = 2
DEFAULT_QUIZ_RATE = 0.75


class Seat(Struct, frozen=True, omit_defaults=True):
    role: str
    """The id of the seat's continent or Neural Display."""
    player: str = HUMAN
    name: str = ""
    language: str = ""
    """The language of this seat's cards and questions; empty for the table's."""
    quiz_level: str = "easy"
    held_back: tuple[str, ...] = ()
    """Questions to draw only when no other is left, such as untranslated ones."""
    head_start: int = 0


class Setup(Struct, frozen=True, omit_defaults=True):
    game: str
    seats: tuple[Seat, ...]
    """In the first round's turn order."""
    house_rules: tuple[str, ...] = ()
    packs: tuple[str, ...] = ()
    seen_questions: tuple[str, ...] = ()
    open_questions: bool = True
    quiz_rate: float = DEFAULT_QUIZ_RATE
    """How often a computer seat answers right."""
    free_undo: bool = False
    """Whether undo may pass a card, roll or answer that has been revealed."""


class SetupError(ValueError):
    """A set-up that the rules don't allow."""


def check_setup(setup: Setup) -> None:
    """Refuse values that no screen or option offers, as in a file that was edited."""
    if not 0 <= setup.quiz_rate <= 1:
        raise SetupError(f"the quiz rate {setup.quiz_rate} is not from 0 to 1")
    for seat in setup.seats:
        if seat.player not in (HUMAN, *COMPUTERS):
            raise SetupError(f"unknown seat '{seat.player}'")
        if seat.quiz_level not in QUIZ_LEVELS:
            raise SetupError(f"unknown quiz level '{seat.quiz_level}'")


def held_roles(setup: Setup, by_id: Mapping[str, T], noun: str) -> tuple[T, ...]:
    """By seat, what it holds. Raises `SetupError` if a role is unknown or held twice."""
    held = [seat.role for seat in setup.seats]
    if len(set(held)) < len(held) or not by_id.keys() >= set(held):
        raise SetupError(f"each seat needs a {noun} of its own from {', '.join(by_id)}")
    return tuple(by_id[role] for role in held)
