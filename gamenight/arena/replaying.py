"""Asking a local bot for its move in one turn of a recorded game."""

from gamenight.arena.entrants import Entrant
from gamenight.kit.chance import Chance
from gamenight.kit.schema import Move
from service.domain.game import Now, Seat
from service.domain.referee import Referee
from service.domain.replay import Replay, rules_of, verify


def replay_turn(replay: Replay, entrant: Entrant, seat: int, turn: int, *, from_start: bool) -> Move:
    """The bot sees what the seat saw, apart from table talk. Raises `Mismatch` and `BotFailed`.

    With `from_start` it is also asked in the seat's earlier turns, though the recorded moves are what is played.
    """
    verify(replay)
    seats = [Seat(name=held.name, player=f"seat {number}") for number, held in enumerate(replay.seats)]
    seed = bytes.fromhex(replay.seed)
    referee = Referee.open(replay.id, rules_of(replay), seats, replay.options, seed, Now())
    player, rng = entrant.sit(referee, seat), Chance(seed, "replay")
    for played in replay.moves:
        if played.turn >= turn:
            break
        assert played.move
        if from_start and played.seat == seat:
            player.choose(rng)
        referee.play(played.seat, played.turn, played.move)
    return player.choose(rng)
