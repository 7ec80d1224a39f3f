from playwright.sync_api import expect

# Sixteen cards, so that a game for two is over after four have been played.
SHORT = {
    "deck": {
        "axes": [{"name": "taste", "criteria": ["sweet", "sour"]}],
        "cards": [{"name": f"Fruit {n}", "headline": t, "meets": [t]} for n, t in enumerate(["sweet", "sour"] * 8)],
    }
}


def play_a_card_or_pass(table):
    table.stage.locator("button:enabled").first.click()


def test_it_is_played_by_pointer_to_its_end(visitor):
    table = visitor.sit("criteria", ["me", "greedy", "greedy", "greedy"])
    reasons = []

    def take_turn(table):
        view = table.game()["view"]
        barred = table.stage.locator(".hand .card-why").all_inner_texts()
        assert len(barred) == len(view["hand"]) - sum(move["type"] == "play" for move in view["legal_moves"])
        assert set(barred) <= {f"Not {criterion.replace('_', ' ')}" for criterion in view["criteria"]}
        reasons.extend(barred)
        play_a_card_or_pass(table)

    game = table.play_to_end(take_turn)
    assert reasons
    expect(table.page.locator(".seat-score")).to_have_text([str(score) for score in game["result"]["scores"]])


def test_a_card_has_a_black_box_for_its_headline_and_a_grey_one_for_the_rest(visitor):
    table = visitor.sit("criteria", ["me"], options={"blanks": "trump"})
    table.wait_for_turn()
    for card, face in zip(table.game()["view"]["hand"], table.stage.locator(".hand .card").all(), strict=True):
        black, grey = (face.locator(f".box.{shade}").count() for shade in ("black", "grey"))
        assert (black, black + grey) == (bool(card["headline"]), len(card["meets"]))
    play_a_card_or_pass(table)
    expect(table.page.get_by_role("log", name="Play-by-play")).to_contain_text("The Committee")
