"""Replays: an ended game with its seed and every card face up, and playing one again."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated, Any

from msgspec import Meta, Struct, json
from msgspec.structs import astuple, replace

from gamenight.kit.chance import Chance, commitment
from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import EPOCH, Event, KeyFrame, Options, ScoreSheet, Sides, View, parse
from service.domain.errors import Conflict, IllegalMove, Invalid
from service.domain.events import NAMING_EVENTS, GameEnded, MessageSent, SeatForfeited, log_type
from service.domain.game import AnyGame, Result, Status
from service.domain.games import INSTALLED, box_of_version, find_ruleset
from service.domain.projection import PlayedMove, Viewer, moves_in, show_event
from service.domain.referee import result_of

FORMAT = 1

_PROJECTED = MessageSent | NAMING_EVENTS
"""The events that a replay shows as its reader would see them. All others are shown whole."""


class ReplaySeat(Struct, frozen=True):
    """Who played a seat."""

    name: str | None
    house: str | None
    version: Annotated[int | None, Meta(description="If a hosted bot played it: which version.")] = None
    label: Annotated[str | None, Meta(description="The label of the bot's version.")] = None


class Frame(Struct, frozen=True):
    """The table as a turn began, or as the game ended. The events with the turn before lead up to it."""

    turn: int
    to_move: tuple[int, ...]
    view: Annotated[View, Meta(description="The spectator's view.")]
    seat_views: Annotated[
        list[View | None], Meta(description="By seat, without legal moves; null where it adds nothing to `view`.")
    ]
    totals: Annotated[tuple[int, ...], Meta(description="The score so far, by seat.")]


class Replay(Struct, frozen=True):
    """An ended game with nothing hidden but other people's whispers. `gamenight verify` checks one."""

    format: Annotated[int, Meta(description="The version of this file's layout.")]
    id: str
    ruleset: str
    rules_version: int
    status: Status
    options: Options
    seats: list[ReplaySeat]
    sides: Sides
    seed: Annotated[str, Meta(description="In hex.")]
    seed_commitment: Annotated[str, Meta(description="The SHA-256 of the seed's bytes, in hex.")]
    moves: list[PlayedMove]
    events: list[Event]
    score: ScoreSheet
    result: Result | None
    frames: Annotated[
        list[Frame] | None,
        Meta(description="Only when asked for, and only if this server's rules still give the same game."),
    ] = None


class Mismatch(Exception):
    """A replay is not what its seed and moves give."""


def show_replay(game: AnyGame, log: Sequence[Event], viewer: Viewer) -> Replay:
    if not game.over:
        raise Conflict("game_not_over", "The replay reveals the seed, so it is available once the game is over.")
    if game.embargoed:
        raise Conflict("deal_in_play", "Other tables are still playing this deal. Ask again when they have finished.")
    return Replay(
        format=FORMAT,
        id=game.id,
        ruleset=game.ruleset,
        rules_version=game.rules_version,
        status=game.status,
        options=game.options,
        seats=[
            ReplaySeat(seat.name, seat.house, seat.hosted.version if seat.hosted else None, seat.label)
            for seat in game.seats
        ],
        sides=game.rules.sides(game.state),
        seed=game.seed.hex(),
        seed_commitment=commitment(game.seed),
        moves=moves_in(log),
        events=[show_event(game, event, viewer) if isinstance(event, _PROJECTED) else event for event in log],
        score=game.rules.score(game.state),
        result=game.result,
    )


def parse_replay(data: object) -> Replay:
    """A replay from decoded JSON, in its ruleset's own types. Frames are dropped: they can be drawn again."""
    if not isinstance(data, dict) or not isinstance(data.get("ruleset"), str):
        raise Invalid("replay", "This is not a replay: it names no ruleset.")
    if data.get("format") != FORMAT:
        raise Invalid("replay.format", f"This version reads replays of format {FORMAT}, not {data.get('format')!r}.")
    rules = _rules_for_reading(data["ruleset"], data.get("rules_version"))
    shell: Replay = parse({**data, "options": {}, "moves": [], "events": [], "frames": None}, Replay, "replay")
    any_list: Any = list
    events = parse(data.get("events"), any_list[log_type(rules)], "replay.events")
    moves = moves_in(events)
    if json.decode(json.encode(moves)) != json.decode(json.encode(data.get("moves"))):
        raise Invalid("replay.moves", "The moves are not those that the events record.")
    return replace(shell, options=rules.parse_options(data.get("options")), moves=moves, events=events)


def _rules_for_reading(ruleset: str, version: object) -> AnyRuleset:
    """The version that a replay names, or else the latest, which may be able to read it but will not verify it."""
    box = box_of_version(ruleset, version) if isinstance(version, int) else None
    box = box or INSTALLED.get(ruleset)
    return box.rules if box else find_ruleset(ruleset)


def rules_of(replay: Replay) -> AnyRuleset:
    """The version of the rules that the game was played by. Raises `Mismatch` if it is not installed."""
    rules = _rules_for_reading(replay.ruleset, replay.rules_version)
    if replay.rules_version != rules.version:
        raise Mismatch(f"It was played by version {replay.rules_version} of the rules, and this is {rules.version}.")
    return rules


def play_again(replay: Replay) -> Iterator[Any]:
    """The ruleset's state before turn 1 and after each turn, from the seed and the moves. Raises `Mismatch`."""
    rules, seed = rules_of(replay), _committed_seed(replay)
    recorded = defaultdict(list)
    for event in replay.events:
        if isinstance(event, rules.event_type):
            recorded[event.turn].append(replace(event, id=0, turn=0, at=EPOCH))
    rules.check_setup(len(replay.seats), replay.options)
    state = rules.setup(len(replay.seats), replay.options, Chance(seed))
    yield state
    for expected, (turn, played) in enumerate(groupby(replay.moves, lambda move: move.turn), 1):
        moves = {entry.seat: entry.move for entry in played if entry.move is not None}
        if turn != expected or tuple(moves) != rules.to_move(state):
            raise Mismatch(f"Turn {expected} needs a move from each of the seats {list(rules.to_move(state))}.")
        try:
            for seat, move in moves.items():
                rules.check(state, seat, move)
        except IllegalMove as refusal:
            raise Mismatch(f"A move of turn {turn} is illegal: {refusal}") from None
        state, events = rules.apply(state, moves, Chance(seed, "rules", turn))
        if not _same_outcome(events, recorded.pop(turn, [])):
            raise Mismatch(f"Turn {turn} comes out otherwise than its events say.")
        yield state
    if recorded:
        raise Mismatch(f"Turn {min(recorded)} has events, but no move.")
    _check_ending(replay, rules, state)


def _same_outcome(played: Sequence[Event], recorded: list[Event]) -> bool:
    """Whether a turn's events agree in all but their key frames.

    Those only animate a shot, and which of them are kept turns on the last bits of floating point, which differ between
    processors.
    """
    return list(played) == recorded or _without_key_frames(played) == _without_key_frames(recorded)


def _without_key_frames(value: object) -> object:
    if isinstance(value, Struct):
        return type(value), _without_key_frames(astuple(value))
    if isinstance(value, list | tuple):
        return [_without_key_frames(item) for item in value if not isinstance(item, KeyFrame)]
    if isinstance(value, dict):
        return {key: _without_key_frames(item) for key, item in value.items()}
    return value


def _committed_seed(replay: Replay) -> bytes:
    if (
        not re.fullmatch("[0-9a-f]{64}", replay.seed)
        or commitment(bytes.fromhex(replay.seed)) != replay.seed_commitment
    ):
        raise Mismatch("The seed is not the one that the game committed to.")
    return bytes.fromhex(replay.seed)


def _check_ending(replay: Replay, rules: AnyRuleset, state: object) -> None:
    if [event.id for event in replay.events] != list(range(1, len(replay.events) + 1)):
        raise Mismatch("The events are not numbered 1, 2, 3 and so on.")
    ending = replay.events[-1] if replay.events else None
    if not isinstance(ending, GameEnded) or (ending.status, ending.result) != (replay.status, replay.result):
        raise Mismatch("The last event does not end the game as the replay says.")
    if rules.score(state) != replay.score or rules.sides(state) != replay.sides:
        raise Mismatch("The score sheet or the sides are not those that the moves give.")
    if (replay.status == "finished") != (replay.result is not None):
        raise Mismatch("A finished game has a result, and no other game has.")
    if replay.result is None:
        return
    out = {event.seat for event in replay.events if isinstance(event, SeatForfeited)}
    forfeited = tuple(side for side in replay.sides if out.intersection(side))
    if replay.result.reason == "completed":
        ended = not rules.to_move(state)
    else:
        ended = bool(forfeited) and len(replay.sides) - len(forfeited) < 2
    if not ended or result_of(rules, state, forfeited, replay.result.reason) != replay.result:
        raise Mismatch("The result is not the one that the moves give.")


def verify(replay: Replay) -> int:
    """The number of turns in a replay that is all it claims to be. Raises `Mismatch` for any other."""
    return sum(1 for _ in play_again(replay)) - 1


def frames_of(replay: Replay) -> Iterator[Frame]:
    """What a front end needs to show each turn without knowing the rules. Raises `Mismatch`."""
    rules = rules_of(replay)
    for turn, state in enumerate(play_again(replay), 1):
        public = rules.view(state, None)
        views = [replace(rules.view(state, seat), legal_moves=(), move_ranges=()) for seat in range(len(replay.seats))]
        plain = replace(public, legal_moves=(), move_ranges=())
        private = [None if replace(view, seat=None) == plain else view for view in views]
        yield Frame(turn, rules.to_move(state), public, private, rules.score(state).totals)
