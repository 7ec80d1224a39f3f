import re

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
    table = visitor.sit_on_the_clock("criteria", ["me", "greedy", "greedy", "greedy"])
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
    expect(table.decided()).to_contain_text(f"{max(game['result']['scores'])} round")


def test_a_card_has_a_black_box_for_its_headline_and_a_grey_one_for_the_rest(visitor):
    table = visitor.sit("criteria", ["me"], options={"blanks": "trump"})
    table.wait_for_turn()
    for card, face in zip(table.game()["view"]["hand"], table.stage.locator(".hand .card").all(), strict=True):
        black, grey = (face.locator(f".box.{shade}").count() for shade in ("black", "grey"))
        assert (black, black + grey) == (bool(card["headline"]), len(card["meets"]))


def test_a_solitaire_shows_the_cards_turned_up_and_a_lost_one_ranks_the_committee_first(visitor):
    table = visitor.sit_on_the_clock("criteria", ["me"])
    expect(table.page.locator(".goal")).to_have_text("Goal Win more rounds than the Committee.")

    def lead_and_give_up(table):
        if not table.game()["view"]["table"]:
            play_a_card_or_pass(table)
            return
        answer = table.events("criteria.committee_answered")[-1]
        names = [card["name"] for card in answer["turned_up"]]
        expect(table.stage.get_by_role("list", name="Turned up").locator("b")).to_have_text(names)
        expect(table.stage.locator(".committee .played")).to_have_text(f"{answer['played']['name']}Played")
        expect(table.story()).to_contain_text(f"The Committee turns up {names[0]}")
        table.click(re.compile("^Pass$"))

    view = table.play_to_end(lead_and_give_up)["view"]
    name, (mine,), theirs = visitor.api.name, view["rounds_won"], view["committee_rounds_won"]
    result = table.page.get_by_role("region", name="Result")
    expect(result.get_by_role("heading")).to_have_text("The Committee wins.")
    expect(result.locator("tbody tr")).to_have_text([f"1stThe Committee{theirs}", f"2nd{name}{mine}"])
    expect(table.decided()).to_contain_text(f"and the Committee {theirs}.")
