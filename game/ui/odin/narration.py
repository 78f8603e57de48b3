"""O.D.I.N.'s events and advice in plain words."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, takewhile

from msgspec.structs import replace

from game.bots import reasons
from game.engine.messages import Event, Move, RoundStarted
from game.i18n import Text, listing, number, tr, trn
from game.rules.odin import Odin, events
from game.rules.odin.moves import MARKET, Hire, Pick, Skip, TakeWarez, Target
from game.rules.odin.state import State
from game.ui.games import kit_of
from game.ui.odin.words import card_name, corporation_name
from game.ui.table.story import Line


def rounds_to_go(left: int) -> Text:
    """The rounds count down, as the cards' backs do."""
    return tr("Last round") if left == 1 else trn("{n} round to go", "{n} rounds to go", left)


def condense(happened: Sequence[Event]) -> list[Event]:
    """D.N.A. that leaves one place in a row of clicks is told once for each target."""

    def run(event: Event) -> object:
        if isinstance(event, events.DnaMoved):
            return event.seat, event.source, event.cause, event.via
        return None

    told: list[Event] = []
    for _, group in groupby(happened, run):
        by_target: dict[events.Place, events.DnaMoved] = {}
        for event in group:
            if not isinstance(event, events.DnaMoved):
                told.append(event)
            elif earlier := by_target.get(event.target):
                by_target[event.target] = replace(earlier, count=earlier.count + event.count)
            else:
                by_target[event.target] = event
        told += by_target.values()
    return told


def describe(game: Odin, state: State, event: Event) -> Line | None:
    def at(corporation: int) -> Text:
        return corporation_name(game, state, corporation)

    match event:
        case RoundStarted():
            left = len(game.rounds) - game.rounds.index(event.round)
            return Line(None, rounds_to_go(left), heading=True)
        case events.WarezTaken() | events.WarezPeeked():
            name = card_name(next(card for card in game.rules.warez if card.id == event.card))
            if isinstance(event, events.WarezPeeked):
                return Line(event.seat, tr("Seen for next round: {card}.", card=name))
            return Line(event.seat, tr("Warez taken: {card}.", card=name))
        case events.CybernetHired():
            name = card_name(next(card for card in game.rules.cybernets if card.id == event.card))
            return Line(event.seat, tr("Cybernet hired: {card}.", card=name))
        case events.CreditsTaken(rival=int(rival)):
            return Line(
                event.seat,
                tr("A credit taken from {name}.", name=kit_of(game.id).name(game, rival)),
            )
        case events.CreditsTaken():
            return Line(event.seat, trn("{n} credit gained.", "{n} credits gained.", event.amount))
        case events.DnaMoved():
            source, target = (_place(game, state, place) for place in (event.source, event.target))
            if event.cause == "action":
                # An action may move a rival's D.N.A., so the line names the owner, not the actor.
                owner = kit_of(game.id).name(game, event.seat)
                words = tr(
                    "An action moves {count} D.N.A. ({name}): {source} → {target}",
                    count=event.count,
                    name=owner,
                    source=source,
                    target=target,
                )
                return Line(None, words)
            # Translators: D.N.A. moves, as in "2 D.N.A.: Reserve → Helix Labs".
            words = tr(
                "{count} D.N.A.: {source} → {target}",
                count=event.count,
                source=source,
                target=target,
            )
            return Line(event.seat, words)
        case events.HoundMoved(target=int(target)):
            return Line(
                None,
                tr(
                    "The Net Hound disconnects {corporation}.",
                    corporation=at(target),
                ),
            )
        case events.HoundMoved():
            return Line(None, tr("The Net Hound returns to the Black Market."))
        case events.UploadNumberChanged():
            return Line(
                None,
                tr(
                    "The upload number of {corporation} is now {number}.",
                    corporation=at(event.corporation),
                    number=event.number,
                ),
            )
        case events.FirewallRaised():
            return Line(
                event.seat,
                tr("A firewall goes up around {corporation}.", corporation=at(event.corporation)),
            )
        case events.CorporationShielded():
            return Line(
                None,
                tr("{corporation} skips this round’s backup.", corporation=at(event.corporation)),
            )
        case events.CorporationShutDown():
            return Line(
                None, tr("{corporation} shuts down for good.", corporation=at(event.corporation))
            )
        case events.OrderChanged():
            names = [kit_of(game.id).name(game, seat) for seat in event.order]
            return Line(None, tr("New turn order: {hackers}.", hackers=listing(names)))
    return None


def _place(game: Odin, state: State, place: events.Place) -> Text:
    if isinstance(place, int):
        return corporation_name(game, state, place)
    return {
        "reserve": tr("Reserve"),
        "market": tr("Black Market"),
        "upload": tr("Upload area"),
        "odin": tr("O.D.I.N."),
    }[place]


def tell_moves(game: Odin, state: State, moves: Sequence[Move]) -> list[Text]:
    """The first step of a plan. The board shows it too, and "Do that" plays the whole."""
    match moves:
        case [TakeWarez(position), *_] if state.row[position] >= 0:
            return [
                tr(
                    "Take {card}.",
                    card=card_name(game.rules.warez[state.row[position]]),
                )
            ]
        case [TakeWarez(), *_]:
            return [tr("Pick a face-down card.")]
        case [Hire(cybernet), *_]:
            return [tr("Hire the {card}.", card=card_name(game.rules.cybernets[cybernet]))]
        case [Pick(corporation), *_]:
            name = corporation_name(game, state, corporation)
            return [tr("Pick the marked D.N.A. in {corporation}.", corporation=name)]
        case [Target(place), *_] if place == MARKET:
            return [tr("Send the whole transfer to the Black Market.")]
        case [Target(), *_]:
            placing = state.pending[-1].step in ("choose_part", "transfer", "start_transfer")
            same_step = moves[: state.pending[-1].count if placing else 1]
            targets = takewhile(lambda move: isinstance(move, Target), same_step)
            clicks = Counter(move.place for move in targets if isinstance(move, Target))
            places = [corporation_name(game, state, place) for place in clicks]
            if placing:
                counted = zip(places, clicks.values(), strict=True)
                places = [tr("{name} ({count})", name=name, count=n) for name, n in counted]
            return [tr("Click {places}.", places=listing(places))]
        case [Skip(), *_]:
            return [tr("Pass this time.")]
    return []


def explain(game: Odin, state: State, reason: reasons.Reason) -> list[Text]:
    def at(corporation: int) -> Text:
        return corporation_name(game, state, corporation)

    match reason:
        case reasons.MajorityReason():
            words = tr(
                "If nobody interferes, you then upload {total} D.N.A. this round, {gain} more "
                "than now. {corporation} matters most.",
                total=reason.total,
                gain=reason.gain,
                corporation=at(reason.corporation),
            )
        case reasons.DenyReason() | reasons.HoundReason():
            words = tr(
                "{name} then uploads {loss} D.N.A. fewer this round. {corporation} matters most.",
                name=kit_of(game.id).name(game, reason.rival),
                loss=reason.loss,
                corporation=at(reason.corporation),
            )
        case reasons.CreditsReason(gain=0):
            words = tr(
                "No Cybernet is worth its price now. Your credits will be of more use later."
            )
        case reasons.CreditsReason():
            words = trn(
                "You gain {n} credit for the Cybernets.",
                "You gain {n} credits for the Cybernets.",
                reason.gain,
            )
        case reasons.LockReason():
            names = listing([at(corporation) for corporation in reason.corporations])
            words = tr(
                "That keeps {count} D.N.A. out for good, in {corporations}.",
                count=reason.dna,
                corporations=names,
            )
        case reasons.OutlookReason():
            words = tr("Nothing is gained at once, but the rest of the game looks best this way.")
        case _:
            words = tr("There is nothing to weigh here.")
    expected = getattr(reason, "expected", None)
    if expected is None:
        return [words]
    return [
        words,
        tr("Perfect play from there can expect a score of {score}.", score=number(expected, 1)),
    ]
