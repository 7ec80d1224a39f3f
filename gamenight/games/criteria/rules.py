"""The rules of Criteria. Which card may follow which is in `deck.Pack.objection`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from gamenight.games.criteria.deck import STANDARD_DECK, check_deck, pack_of
from gamenight.games.criteria.inference import Beliefs
from gamenight.games.criteria.schema import (
    CriteriaCardDrawn,
    CriteriaCardPlayed,
    CriteriaCommitteeAnswered,
    CriteriaEvent,
    CriteriaMove,
    CriteriaOptions,
    CriteriaPass,
    CriteriaPlay,
    CriteriaRoundEnded,
    CriteriaTiebreakBegan,
    CriteriaView,
)
from gamenight.games.criteria.state import CriteriaState, TableSetup
from gamenight.kit import (
    Chance,
    Event,
    IllegalMove,
    Invalid,
    Outcome,
    Ruleset,
    ScoreLine,
    ScoreSheet,
    Sides,
    each_alone,
    rank_sides,
    ranked_first,
    score_sheet,
)

HAND = 6
PASS = CriteriaPass()


class Criteria(Ruleset[CriteriaOptions, CriteriaState, CriteriaMove, CriteriaView]):
    id = "criteria"
    title = "Criteria"
    summary = "Propose the last product standing, in a card game about choosing software by committee."
    credit = "The designer is not named. Devil Points are by Russ Williams."
    min_seats = 1
    max_seats = 10
    usual_seats = 2
    contest_seats = 2
    event_type = CriteriaEvent

    def check_setup(self, seats: int, options: CriteriaOptions) -> None:
        super().check_setup(seats, options)
        if options.deck:
            check_deck(options.deck)
        cards = len(TableSetup(seats, options).pack.cards)
        if cards <= seats * HAND:
            raise Invalid(
                "options.deck.cards",
                f"{cards} cards leave none to draw when {seats} seats hold {HAND} each. Add cards or `copies`.",
            )

    def max_turns(self, seats: int, options: CriteriaOptions) -> int:
        # Between two cards, everyone else passes to end a round and everyone passes on the empty table.
        return 2 * seats * (len(TableSetup(seats, options).pack.cards) + 1)

    def setup(self, seats: int, options: CriteriaOptions, chance: Chance) -> CriteriaState:
        terms = TableSetup(seats, options)
        deck = iter(chance.shuffled(range(len(terms.pack.cards))))
        hands = tuple([_take(deck, HAND) for _ in range(seats)])
        return CriteriaState(terms, hands, tuple(deck), (0,) * seats, (0,) * seats, must_play=seats == 1)

    def to_move(self, state: CriteriaState) -> tuple[int, ...]:
        return () if state.phase == "over" else (state.to_play,)

    def legal_moves(self, state: CriteriaState, seat: int) -> Sequence[CriteriaMove]:
        plays = state.terms.pack.legal_plays(state.hands[seat], state.table)
        return plays if state.must_play else [*plays, PASS]

    def check(self, state: CriteriaState, seat: int, move: CriteriaMove) -> None:
        if not isinstance(move, CriteriaPlay):
            if state.must_play:
                why = "There is no passing a lead in solitaire" if state.terms.seats == 1 else "Everyone has passed"
                raise IllegalMove(f"{why}, so you must play a card.")
        elif move.card not in state.hands[seat]:
            raise IllegalMove(f"Card {move.card} is not in your hand.")
        elif not state.terms.pack.legal_plays((move.card,), state.table):
            pack = state.terms.pack
            card = pack.cards[move.card]
            objections = (pack.objection(card, pack.cards[earlier]) for earlier in reversed(state.table))
            raise IllegalMove(f"{card.name} {next(filter(None, objections))}.")

    def default_move(self, state: CriteriaState, seat: int) -> CriteriaMove:
        return CriteriaPlay(state.hands[seat][0]) if state.must_play else PASS

    def apply(
        self, state: CriteriaState, moves: Mapping[int, CriteriaMove], chance: Chance
    ) -> tuple[CriteriaState, Sequence[Event]]:
        move = moves[state.to_play]
        events: list[Event] = []
        return _play(state, move.card, events) if type(move) is CriteriaPlay else _pass(state, events), events

    def view(self, state: CriteriaState, seat: int | None) -> CriteriaView:
        cards = state.terms.pack.cards
        table = [cards[card] for card in state.table]
        return CriteriaView(
            seat=seat,
            options=state.terms.options,
            legal_moves=self.legal_moves(state, seat) if seat is not None and seat in self.to_move(state) else (),
            move_ranges=(),
            phase=state.phase,
            hand=[] if seat is None else [cards[card] for card in state.hands[seat]],
            criteria=tuple(dict.fromkeys([card.headline for card in table if card.headline])),
            table=table,
            discarded=state.discarded,
            hand_sizes=[len(hand) for hand in state.hands],
            draw_pile=len(state.pile),
            to_play=state.to_play,
            leader=state.leader,
            must_play=state.must_play,
            rounds_won=state.rounds_won,
            tiebreak_rounds_won=state.tiebreak_rounds_won,
            committee_rounds_won=state.committee_rounds_won,
        )

    def view_event(self, event: Event, viewer: int | None) -> Event:
        return replace(event, card=None) if isinstance(event, CriteriaCardDrawn) and event.seat != viewer else event

    def sides(self, state: CriteriaState) -> Sides:
        return each_alone(state.terms.seats)

    def imagine(self, view: CriteriaView, rng: Chance) -> CriteriaState:
        terms = TableSetup(len(view.hand_sizes), view.options)
        mine, table = tuple(card.id for card in view.hand), tuple(card.id for card in view.table)
        seen = {*mine, *table, *view.discarded}
        unseen = iter(rng.shuffled(card for card in range(len(terms.pack.cards)) if card not in seen))
        hands = tuple([mine if seat == view.seat else _take(unseen, size) for seat, size in enumerate(view.hand_sizes)])
        return CriteriaState(
            terms,
            hands,
            tuple(unseen),
            view.rounds_won,
            view.tiebreak_rounds_won,
            view.committee_rounds_won,
            table,
            view.discarded,
            view.to_play,
            view.leader,
            view.must_play,
            view.phase,
        )

    def imagine_from_events(self, view: CriteriaView, events: Sequence[Event], rng: Chance) -> Iterator[CriteriaState]:
        """A seat that passed had no card to play, unless the cards that it has played since show otherwise."""
        beliefs, state = Beliefs(view, events, doubt=1e-6), self.imagine(view, rng)
        while True:
            rivals, pile = beliefs.deal(rng)
            hands = tuple([tuple(rivals.get(seat, hand)) for seat, hand in enumerate(state.hands)])
            yield replace(state, hands=hands, pile=tuple(pile))

    def score(self, state: CriteriaState) -> ScoreSheet:
        lines = [ScoreLine("Game", "Rounds won", (seat,), won) for seat, won in enumerate(state.rounds_won)]
        if state.terms.seats == 1:
            lines.append(ScoreLine("Game", "Rounds won by the Committee", (), state.committee_rounds_won, False))
        if any(state.tiebreak_rounds_won):
            lines += [
                ScoreLine("Tiebreaker", "Rounds won", (seat,), won, counts=False)
                for seat, won in enumerate(state.tiebreak_rounds_won)
            ]
        return score_sheet(state.terms.seats, lines, "rounds")

    def outcome(self, state: CriteriaState) -> Outcome:
        won = state.rounds_won
        if state.terms.seats == 1:
            return Outcome((1,), won, (0,) if won[0] > state.committee_rounds_won else ())
        # The tiebreaker's rounds order only the seats that tied for first.
        merits = [(n, extra if n == max(won) else 0) for n, extra in zip(won, state.tiebreak_rounds_won, strict=True)]
        ranks = rank_sides(self.sides(state), merits)
        return Outcome(ranks, won, ranked_first(ranks))

    def data(self) -> Mapping[str, object]:
        return {"hand_size": HAND, "axes": STANDARD_DECK.axes, "cards": pack_of(None, 1, "none").cards}


def _take(cards: Iterator[int], count: int) -> tuple[int, ...]:
    return tuple(islice(cards, count))


def _play(state: CriteriaState, card: int, events: list[Event]) -> CriteriaState:
    """Play a card, and draw back up to six."""
    seat, cards, pile = state.to_play, state.terms.pack.cards, state.pile
    hands, hand = [*state.hands], [*state.hands[seat]]
    hand.remove(card)
    events.append(CriteriaCardPlayed(seat, cards[card]))
    if pile:
        hand.append(pile[0])
        events.append(CriteriaCardDrawn(seat, cards[pile[0]]))
    hands[seat] = tuple(hand)
    following = _next_seat(state, leader=seat)
    state = replace(
        state,
        hands=tuple(hands),
        pile=pile[1:],
        table=state.table + (card,),  # noqa: RUF005 (unpacking takes twice as long)
        to_play=following,
        leader=seat,
        must_play=False,
    )
    if cards[card].kind == "reset":
        return _reset(state, events)
    if len(pile) == 1:
        state = _last_card_drawn(state, events)
    if following != seat or not state.table:
        return state
    return _committee_answers(state, events) if state.terms.seats == 1 else _win_round(state, events)


def _pass(state: CriteriaState, events: list[Event]) -> CriteriaState:
    """Pass. If play then comes back to the leader, the leader wins the round, or on an empty table must play."""
    if state.terms.seats == 1:
        events.append(CriteriaRoundEnded("won_by_committee", None))
        return _next_round(replace(state, committee_rounds_won=state.committee_rounds_won + 1), events)
    following = _next_seat(state, state.leader)
    if following != state.leader:
        return replace(state, to_play=following)
    return _win_round(state, events) if state.table else replace(state, to_play=following, must_play=True)


def _next_seat(state: CriteriaState, leader: int) -> int:
    """The next seat round the table. Only in the tiebreaker is a seat without cards skipped."""
    seat = (state.to_play + 1) % state.terms.seats
    while state.phase == "tiebreak" and not state.hands[seat] and seat != leader:
        seat = (seat + 1) % state.terms.seats
    return seat


def _win_round(state: CriteriaState, events: list[Event]) -> CriteriaState:
    events.append(CriteriaRoundEnded("won", state.leader))
    if state.phase == "tiebreak":
        return _next_round(
            replace(state, tiebreak_rounds_won=_one_more(state.tiebreak_rounds_won, state.leader)), events
        )
    return _next_round(replace(state, rounds_won=_one_more(state.rounds_won, state.leader)), events)


def _one_more(tally: tuple[int, ...], seat: int) -> tuple[int, ...]:
    won = [*tally]
    won[seat] += 1
    return tuple(won)


def _reset(state: CriteriaState, events: list[Event]) -> CriteriaState:
    events.append(CriteriaRoundEnded("reset", None))
    return _next_round(state, events)


def _last_card_drawn(state: CriteriaState, events: list[Event]) -> CriteriaState:
    if state.terms.options.finish_last_round:
        return replace(state, phase="last_round")
    events.append(CriteriaRoundEnded("unfinished", None))
    return _next_round(state, events)


def _next_round(state: CriteriaState, events: list[Event]) -> CriteriaState:
    """Clear the table. Whoever played the last card leads, as long as there are cards to draw."""
    state = replace(
        state, table=(), discarded=state.discarded + state.table, to_play=state.leader, must_play=state.terms.seats == 1
    )
    if state.pile:
        return state
    tied = tuple(seat for seat, won in enumerate(state.rounds_won) if won == max(state.rounds_won))
    holding = [seat for seat, hand in enumerate(state.hands) if hand]
    if not state.terms.options.tiebreaker or len(tied) < 2 or len(holding) < 2:
        return replace(state, phase="over", must_play=False)
    if state.phase != "tiebreak":
        events.append(CriteriaTiebreakBegan(tied))
    leader = min(holding, key=lambda seat: state.rounds_won[seat] + state.tiebreak_rounds_won[seat])
    return replace(state, phase="tiebreak", to_play=leader, leader=leader)


def _committee_answers(state: CriteriaState, events: list[Event]) -> CriteriaState:
    """Solitaire: the Committee turns up some cards, plays the first that is legal and discards the rest."""
    pack, cards, count = state.terms.pack, state.terms.pack.cards, state.terms.options.difficulty
    turned_up = state.pile[:count]
    played = tuple(play.card for play in pack.legal_plays(turned_up, state.table))[:1]
    answer = cards[played[0]] if played else None
    events.append(CriteriaCommitteeAnswered(tuple(cards[card] for card in turned_up), answer))
    discarded = state.discarded + tuple(card for card in turned_up if card not in played)
    state = replace(state, pile=state.pile[count:], table=state.table + played, discarded=discarded)
    if answer and answer.kind == "reset":
        return _reset(state, events)
    if turned_up and not state.pile:
        state = _last_card_drawn(state, events)
    return state if answer or not state.table else _win_round(state, events)
