"""Thousands of imagined tables, played on side by side with numpy. Each seat plays the card that it judges best."""

from dataclasses import dataclass, fields, replace

import numpy as np

from gamenight.games.criteria.bots.judgement import NO_CARD, Array, Cards, Weights, hand_features, merits, play_features

ALL = np.uint64(2**64 - 1)
LONGEST_ROLLOUT = 16
"""In turns for each seat. A rollout lasts that long only with a deck whose cards nearly all match."""
COMMITTEE = 1
"""In solitaire, the Committee is played as a second seat."""


@dataclass(frozen=True)
class Setting:
    """What all the tables share."""

    cards: Cards
    weights: Weights
    seats: int
    piles: Array
    """A row for each world, with the next card to be drawn first."""
    finish_round: bool = False
    """Whether play goes on after the last card is drawn."""
    turned_up: int = 0
    """How many cards the Committee turns up, or 0 unless this is solitaire."""


@dataclass
class Tables:
    """The first axis of each array runs over the tables."""

    setting: Setting
    world: Array
    hands: Array
    """By table, seat and place."""
    won: Array
    """By table and seat."""
    to_play: Array
    leader: Array
    drawn: Array
    demanded: Array
    """The `Pack.demands` of the cards on the table."""
    playable: Array
    """The set of cards that may be played on the table."""
    unplayed: Array
    """The set of cards that are in a hand or in the pile."""
    over: Array

    def copies(self, tables: Array) -> "Tables":
        return replace(self, **{field.name: getattr(self, field.name)[tables] for field in fields(self)[1:]})

    @property
    def cards_left(self) -> Array:
        left: Array = np.maximum(self.setting.piles.shape[1] - self.drawn, 0)
        return left

    def play_until(self, live: Array, rounds_won: int, to_the_end: int = 0) -> int:
        """Play on until so many rounds are won in all. Where at most `to_the_end` cards are left, finish the game.

        Gives the turns that this took, at all the tables together.
        """
        turns = 0
        for _ in range(LONGEST_ROLLOUT * self.setting.seats):
            undecided = self.won[live].sum(axis=1) < rounds_won
            live = live[~self.over[live] & (undecided | (self.cards_left[live] <= to_the_end))]
            if not len(live):
                break
            self.play(live, self.choices(live))
            turns += len(live)
        return turns

    def choices(self, live: Array) -> Array:
        """The card that the seat to play picks at each of these tables. It never passes by choice."""
        setting, hands = self.setting, np.ascontiguousarray(self.hands[live, self.to_play[live]].T)
        legal = setting.cards.legal(hands, self.demanded[live])
        places, count = legal.argmax(axis=0), legal.sum(axis=0)
        if len(unsure := np.flatnonzero(count > 1)):
            options = legal.take(unsure, axis=1)
            features = self.features(live[unsure], hands.take(unsure, axis=1), options)
            places[unsure] = merits(setting.weights, features, options).argmax(axis=0)
        chosen: Array = np.where(count > 0, hands[places, np.arange(len(live))], NO_CARD)
        if setting.turned_up:
            answering = self.to_play[live] == COMMITTEE
            chosen[answering] = self._committee_answers(live[answering])
        return chosen

    def features(self, live: Array, hands: Array, legal: Array) -> Array:
        cards, rivals = self.setting.cards, self.setting.seats - 1
        return play_features(cards, hands, legal, self.playable[live], self.unplayed[live], rivals)

    def play(self, live: Array, chosen: Array) -> None:
        """At each of these tables, the seat to play plays its chosen card or passes."""
        setting, cards, seat, plays = self.setting, self.setting.cards, self.to_play[live], chosen != NO_CARD
        playing, card = live[plays], chosen[plays]
        holds_cards = seat != COMMITTEE if setting.turned_up else np.ones(len(live), bool)
        self._draw(live[plays & holds_cards], chosen[plays & holds_cards])
        self.drawn[live[~holds_cards]] += setting.turned_up
        self.demanded[playing] |= cards.demands[card]
        self.playable[playing] &= cards.followers[card]
        self.unplayed[playing] &= ~cards.bit[card]
        self.leader[playing] = seat[plays]
        self.to_play[live] = following = (seat + 1) % setting.seats

        ran_out = self.cards_left[live] == 0
        cut_short = ran_out & (not setting.finish_round)
        wins = ~plays & ~cut_short & (following == self.leader[live]) & (self.demanded[live] != 0)
        self.won[live[wins], following[wins]] += 1
        ends = wins | cards.is_reset[chosen]
        cleared = live[ends]
        self.demanded[cleared], self.playable[cleared] = 0, ALL
        if setting.turned_up:
            self.leader[cleared] = 0
        self.to_play[cleared] = self.leader[cleared]
        self.over[live] = cut_short | (ran_out & ends)

    def hand_features(self) -> Array:
        """By feature, table and seat. A hand counts for less when there are few cards left to play it out."""
        tables, seats, places = self.hands.shape
        leads = (self.leader[:, None] == np.arange(seats)).ravel()
        hands = np.ascontiguousarray(self.hands.reshape(-1, places).T)
        features = hand_features(self.setting.cards, hands, leads, self.unplayed.repeat(seats))
        faded: Array = features.reshape(-1, tables, seats) * np.minimum(self.cards_left / 10, 1)[:, None]
        return faded

    def expected_rounds(self) -> Array:
        """By table and seat, the rounds won, plus what the hand is worth. Only differences between seats matter."""
        if self.setting.turned_up:
            return self.won
        rounds: Array = self.won + np.einsum("f,fts->ts", self.setting.weights.hand, self.hand_features())
        return rounds

    def _draw(self, tables: Array, played: Array) -> None:
        seat = self.to_play[tables]
        place = (self.hands[tables, seat] == played[:, None]).argmax(axis=1)
        self.hands[tables, seat, place] = self._from_pile(tables, self.drawn[tables])
        self.drawn[tables] += 1

    def _committee_answers(self, tables: Array) -> Array:
        turned_up = self._from_pile(tables, self.drawn[tables] + np.arange(self.setting.turned_up)[:, None])
        legal = self.setting.cards.legal(turned_up, self.demanded[tables])
        return np.where(legal.any(axis=0), turned_up[legal.argmax(axis=0), np.arange(len(tables))], NO_CARD)

    def _from_pile(self, tables: Array, depth: Array) -> Array:
        piles = self.setting.piles
        if not (size := piles.shape[1]):
            return np.full(depth.shape, NO_CARD)
        return np.where(depth < size, piles[self.world[tables], np.minimum(depth, size - 1)], NO_CARD)


def new_tables(setting: Setting, hands: Array, unplayed: int) -> Tables:
    """A table for each world, with nothing on it, no round won and seat 0 to lead."""
    count = len(hands)
    return Tables(
        setting,
        world=np.arange(count),
        hands=hands,
        won=np.zeros((count, setting.seats), int),
        to_play=np.zeros(count, int),
        leader=np.zeros(count, int),
        drawn=np.zeros(count, int),
        demanded=np.zeros(count, np.uint64),
        playable=np.full(count, ALL),
        unplayed=np.full(count, unplayed, np.uint64),
        over=np.zeros(count, bool),
    )
