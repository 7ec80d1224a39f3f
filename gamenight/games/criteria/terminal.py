"""Criteria in the terminal."""

from rich.console import Group, RenderableType
from rich.text import Text

from gamenight.games.criteria.schema import (
    CriteriaCard,
    CriteriaCardDrawn,
    CriteriaCardPlayed,
    CriteriaCommitteeAnswered,
    CriteriaMove,
    CriteriaPass,
    CriteriaPlay,
    CriteriaRoundEnded,
    CriteriaTiebreakBegan,
    CriteriaView,
)
from gamenight.kit import Event, MovePlayed
from gamenight.kit.renderer import Renderer, Scene, grid

PHASES = {"main": "", "last_round": " This is the last round.", "tiebreak": " This is the tiebreaker.", "over": ""}


class CriteriaRenderer(Renderer[CriteriaView, CriteriaMove]):
    def table(self, scene: Scene[CriteriaView]) -> RenderableType:
        view = scene.view
        parts: list[RenderableType] = [_seats(scene), "", f"Cards to draw: {view.draw_pile}.{PHASES[view.phase]}"]
        if view.table:
            parts.append("On the table: " + " > ".join(card.name for card in view.table))
            parts.append(Text.assemble("A card must meet: ", (", ".join(view.criteria) or "nothing yet", "bold")))
        elif view.phase != "over":
            parts.append("The table is empty, so any card may be led.")
        if view.hand:
            playable = {move.card for move in view.legal_moves if isinstance(move, CriteriaPlay)}
            rows = [_card_row(card, view, dim=card.id not in playable) for card in view.hand]
            parts += ["", grid(["Your hand", "Headline", "Also meets"], rows)]
        return Group(*parts)

    def move(self, move: CriteriaMove, scene: Scene[CriteriaView]) -> str:
        if isinstance(move, CriteriaPass):
            return "Pass"
        return _title(next(card for card in scene.view.hand if card.id == move.card))

    def event(self, event: Event, scene: Scene[CriteriaView]) -> str | None:
        names = scene.names
        match event:
            case MovePlayed(seat=seat, move=CriteriaPass()):
                return f"{names[seat]} passes."
            case CriteriaCardPlayed():
                return f"{names[event.seat]} plays {_title(event.card)}."
            case CriteriaCardDrawn(card=CriteriaCard() as card):
                return f"{names[event.seat]} draws {card.name}."
            case CriteriaCommitteeAnswered():
                answer = f"plays {_title(event.played)}" if event.played else "finds none to play"
                return f"The Committee turns up {len(event.turned_up)} cards and {answer}."
            case CriteriaRoundEnded(winner=int() as winner):
                return f"{names[winner]} wins the round."
            case CriteriaRoundEnded():
                return {
                    "won_by_committee": "The Committee wins the round.",
                    "reset": "The RESET clears the table, and nobody wins the round.",
                    "unfinished": "The last card is drawn, and this round counts for nobody.",
                }[event.how]
            case CriteriaTiebreakBegan():
                return f"{' and '.join(names[seat] for seat in event.tied)} are tied, so the hands are played out."
        return None


def _seats(scene: Scene[CriteriaView]) -> RenderableType:
    view = scene.view
    rows: list[list[object]] = [
        [scene.name(seat), won, view.hand_sizes[seat], _standing(view, seat)]
        for seat, won in enumerate(view.rounds_won)
    ]
    if len(rows) == 1:
        rows.append(["The Committee", view.committee_rounds_won, 0, ""])
    return grid(["Player", "Rounds", "Cards", ""], rows)


def _standing(view: CriteriaView, seat: int) -> str:
    notes = []
    if view.table and seat == view.leader and len(view.rounds_won) > 1:
        notes.append("played last")
    if any(view.tiebreak_rounds_won):
        notes.append(f"{view.tiebreak_rounds_won[seat]} in the tiebreaker")
    return ", ".join(notes)


def _headline(card: CriteriaCard) -> str:
    return card.headline or {"reset": "RESET", "me_too": "me too", "trump": f"trump {card.rank}"}[card.kind]


def _title(card: CriteriaCard) -> str:
    return f"{card.name} ({_headline(card)})"


def _card_row(card: CriteriaCard, view: CriteriaView, *, dim: bool) -> list[Text]:
    others = [Text(met, "bold" if met in view.criteria else "") for met in card.meets if met != card.headline]
    row = [Text(card.name), Text(_headline(card), "bold"), Text(" ").join(others)]
    for cell in row if dim else ():
        cell.stylize("dim")
    return row
