from playwright.sync_api import expect


def play_a_card_or_pass(table):
    table.stage.locator("button:enabled").first.click()


def test_it_is_played_by_pointer_to_its_end(visitor):
    table = visitor.sit("criteria", ["me", "greedy", "greedy"], options={"blanks": "trump"})

    def take_turn(table):
        view = table.game()["view"]
        playable = sum(move["type"] == "play" for move in view["legal_moves"])
        assert table.stage.locator(".hand .card-why").count() == len(view["hand"]) - playable
        play_a_card_or_pass(table)

    game = table.play_to_end(take_turn)
    expect(table.page.locator(".seat-score")).to_have_text([str(score) for score in game["result"]["scores"]])
