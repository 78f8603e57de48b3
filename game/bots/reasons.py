"""Why the advisor suggests a move, as facts for the screen to put into words.

Chances run from 0 to 1. A corporation is its place in the ring.
"""

from msgspec import Struct

from game.engine.messages import Move


class PurchaseReason(Struct, frozen=True):
    """Cyberattack: buy `count` defences for `cost`."""

    count: int
    cost: int
    to_prevent: int
    attacks_left: int
    before: float
    """The chance to prevent the seat's next attack with an empty basket."""
    after: float
    """The same with the suggested basket."""


class SaveReason(Struct, frozen=True):
    """Cyberattack: buy nothing, or give nothing.

    `why` is `safe` (no attack is left to prevent), `reserve` (the money is needed against an
    attack that could cost `worst_attack`), `covered` (more defences aren't worth their price yet)
    or, for a gift, `no_need` (nobody needs money now).
    """

    why: str
    worst_attack: int
    to_prevent: int
    attacks_left: int


class GiftReason(Struct, frozen=True):
    """Cyberattack: give `amount`. The counts are the recipient's."""

    recipient: int
    amount: int
    to_prevent: int
    attacks_left: int
    before: float
    """The team's chances without the gift. They are estimates, and others may give later, so
    they are worth quoting only when `after` is the higher."""
    after: float
    short_of_cash: bool
    """Whether one attack could take all that the recipient has."""


class MajorityReason(Struct, frozen=True):
    """O.D.I.N.: as things then stand, the hacker uploads `gain` more D.N.A. this round."""

    gain: int
    total: int
    """All that they would then upload this round."""


class DenyReason(Struct, frozen=True):
    """O.D.I.N.: as things then stand, `rival` uploads `loss` fewer D.N.A. this round."""

    rival: int
    loss: int


class CreditsReason(Struct, frozen=True):
    """O.D.I.N.: gain `gain` credits; or, if that is 0, hire nobody and keep all `credits`."""

    gain: int
    credits: int


class LockReason(Struct, frozen=True):
    """Data Extraction: the moves disconnect corporations, so `dna` stay out for good."""

    dna: int
    expected: float | None
    """The final score to expect from perfect play; None if the search is too large."""


class OutlookReason(Struct, frozen=True):
    """O.D.I.N.: nothing is gained at once, but the rest of the game looks best this way."""

    expected: float | None = None
    """In Data Extraction, the final score to expect from perfect play."""


class NoChoiceReason(Struct, frozen=True):
    """There is nothing to weigh: throw the die, end the turn, answer the question."""


Reason = (
    PurchaseReason
    | SaveReason
    | GiftReason
    | MajorityReason
    | DenyReason
    | CreditsReason
    | LockReason
    | OutlookReason
    | NoChoiceReason
)


class Advice(Struct, frozen=True):
    moves: list[Move]
    """Legal in sequence. The reason is about all of them together."""
    reason: Reason
