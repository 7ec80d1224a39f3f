from msgspec.structs import replace

FRUIT = {
    "axes": [{"name": "taste", "criteria": ["sweet", "sour"]}, {"name": "skin", "criteria": ["smooth", "rough"]}],
    "cards": [
        {"name": "Lemon", "headline": "sour", "meets": ["sour", "rough"]},
        {"name": "Plum", "headline": "sweet", "meets": ["sweet", "sour", "smooth"]},
        {"name": "Potato", "headline": "rough", "meets": ["rough"]},
        {"name": "Water", "kind": "reset", "meets": ["sweet", "smooth"]},
    ]
    * 6,
}

TABLES = [
    (2, {"deck": FRUIT}),
    (3, {"deck": FRUIT, "tiebreaker": True, "finish_last_round": True, "blanks": "trump"}),
    (1, {"finish_last_round": True, "blanks": "me_too", "difficulty": 3}),
    (9, {"tiebreaker": True, "copies": 1}),
]


def change_secrets(state, viewer, rng):
    """Deal the other hands and the draw pile again."""
    hidden = [card for seat, hand in enumerate(state.hands) if seat != viewer for card in hand]
    cards = iter(rng.shuffled([*hidden, *state.pile]))
    hands = [hand if seat == viewer else tuple(next(cards) for _ in hand) for seat, hand in enumerate(state.hands)]
    return replace(state, hands=tuple(hands), pile=tuple(cards))
