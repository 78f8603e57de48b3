"""The row of cards to choose from."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.messages import Move
from game.i18n import Text, speaking, tr
from game.rules.odin.moves import Hire, TakeWarez
from game.rules.odin.schema import Cybernet, Warez
from game.rules.odin.state import FACE_DOWN, GONE, NO_CARD
from game.ui.odin import pieces
from game.ui.odin.cards import card_back, card_face
from game.ui.odin.words import card_tip
from game.ui.toolkit.canvas import Picture
from game.ui.toolkit.controls import Control, Ui
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import mix

if TYPE_CHECKING:
    from game.ui.odin.board import OdinBoard


def draw_row(ui: Ui, board: "OdinBoard") -> None:
    """The cards to choose from: the round's Warez, or the Cybernets when they are for hire."""
    game, state = board.game, board.shown
    with speaking(board.card_language(max(board.active, 0))):
        if board.note_on_row:
            if (held := state.held[max(board.active, 0)]) != NO_CARD:
                box = board.layout.beside_note
                ui.place(card_face(ui, game.rules.warez[held], box.size), box.centre)
            return
        if board.hiring:
            for index, cybernet in enumerate(game.rules.cybernets):
                box = board.layout.card(index, len(game.rules.cybernets))
                face, why_not = card_face(ui, cybernet, box.size), _not_for_hire(board, index)
                _draw_card(
                    ui, board, f"hire:{index}", box, face, Hire(index), index, cybernet, why_not
                )
            return
        for position, index in enumerate(state.row):
            box, warez = board.layout.card(position, len(state.row)), None
            if position == board.in_play:
                _draw_in_play(ui, board, box)
                continue
            if index == GONE:
                ui.panel(box, None, 12, mix(ui.theme.stage, ui.theme.line, 0.5))
                continue
            if index == FACE_DOWN:
                face = card_back(ui, game.round_number(state), box.size)
            else:
                warez = game.rules.warez[index]
                face = card_face(ui, warez, box.size)
            _draw_card(
                ui,
                board,
                f"warez:{position}",
                box,
                face,
                TakeWarez(position),
                position,
                warez,
                None,
            )


def _draw_in_play(ui: Ui, board: "OdinBoard", box: Box) -> None:
    warez = board.game.rules.warez[board.shown.held[board.active]]
    ui.explain("in_play", box, *card_tip(warez))
    ui.place(card_face(ui, warez, box.size), box.centre)
    ui.panel(box.inset(-2), None, 14, pieces.seat_colour(board.game, board.active), 3)


def _not_for_hire(board: "OdinBoard", index: int) -> Text | None:
    state = board.shown
    if index in state.hired:
        return tr("Already hired this round.")
    if board.game.rules.cybernets[index].cost > state.credits[max(board.active, 0)]:
        return tr("Not enough credits.")
    return None


def _draw_card(
    ui: Ui,
    board: "OdinBoard",
    name: str,
    box: Box,
    face: Picture,
    move: Move,
    position: int,
    shown: Warez | Cybernet | None,
    why_not: Text | None,
) -> None:
    legal = board.may(move)
    raised = box.moved(0, -6) if legal and ui.points_at(name) else box
    if legal:
        hinted = board.hinted == move
        colour = ui.theme.gold if hinted else pieces.seat_colour(board.game, board.offer.seat)
        ui.glow(raised, colour, 12, 12, 255 if hinted or raised is not box else 100)
    act, tip = partial(board.play, move) if legal else None, card_tip(shown) if shown else ()
    ui.add(
        Control(
            name,
            box,
            act,
            tip,
            why_not,
            str(position + 1) if legal else "",
            focusable=legal or not board.placing,
        ),
        12,
    )
    ui.place(face, raised.centre, alpha=0.4 if why_not or board.in_play is not None else 1)
