"""What the shared table does for every game: hints, explaining a tie-break, and skipping the bots."""

import pytest
from playwright.sync_api import expect

from tests.web.test_criteria import SHORT, play_a_card_or_pass


def test_hints_are_dismissed_one_by_one_or_all_at_once_and_end_with_the_first_game(visitor):
    page = visitor.page
    hint = page.get_by_role("note", name="Hint")
    table = visitor.sit("criteria", ["me", "greedy"], options=SHORT)
    expect(hint).to_contain_text("A card meets")
    visitor.click("Got it")
    expect(hint).to_contain_text("You win a round")
    page.reload()
    expect(hint).to_contain_text("You win a round")
    table.play_to_end(play_a_card_or_pass)
    visitor.sit("criteria", ["me", "greedy"]).wait_for_turn()
    expect(hint).to_have_count(0)

    visitor.sit("winter-war", ["me", "greedy"])
    visitor.click("No more hints")
    expect(hint).to_have_count(0)


def test_tie_breaks_are_explained(visitor):
    """Ties are rare in play, so each table is shown the end of one, with only the fields that decide it."""
    runs = [{"team": 0, "time": 9000, "points": 0}, {"team": 1, "time": 9500, "points": 0}]
    marks = [{"performer": 0, "excess": 4}, {"performer": 0, "excess": 8}, {"performer": 2, "excess": 3}]
    endings = {
        "criteria": (
            {"hand_sizes": [0, 0, 0], "rounds_won": [5, 1, 5], "tiebreak_rounds_won": [2, 0, 1]},
            "Level on 5 rounds, so the tiebreaker decided it: Ada took 2 of its rounds, and Cy 1.",
        ),
        "figure-skating": (
            {"options": {"teams": False}, "performances": marks},
            "Level on 0.5, so technical merit above the cap of 6.0 decided it: 1.2 against 0.3.",
        ),
        "downdraft-skiing": (
            {"earlier_runs": runs[:1], "run": runs[1]},
            "Level on 5, so the lower total time decided it: 9.000 s against 9.500 s.",
        ),
    }
    visitor.open()
    explain = "async ([id, ending]) => (await import(`/games/${id}.js`)).explainResult(ending)"
    for ruleset, (view, sentence) in endings.items():
        ending = {"view": view, "result": {"scores": [5, 1, 5]}, "names": ["Ada", "Bo", "Cy"], "best": 0, "next": 2}
        assert visitor.page.evaluate(explain, [ruleset, ending]) == sentence


@pytest.mark.parametrize("how", ["the button", "the setting"])
def test_the_bots_turns_are_skipped_up_to_mine(visitor, bob, how):
    """The pace is so slow that the table would stop at any turn that is not skipped."""
    page = visitor.sign_up().page
    game = bob.start(bob, "random", "random", visitor.api, ruleset="tobogganists", options={"shake": 0})
    table = visitor.watch(game["id"])
    page.evaluate("localStorage['gamenight.pace'] = 0.0001")
    if how == "the setting":
        page.get_by_label("Skip the bots' turns").check()

    # A person's turn is shown either way.
    bob.play(game, bob.read(game)["view"]["legal_moves"][0])
    expect(table.stage).to_have_attribute("data-playing", "tobogganists.pushed")
    if how == "the setting":
        page.evaluate("localStorage['gamenight.pace'] = 1000")
        expect(table.story()).to_contain_text(bob.name)
        page.evaluate("localStorage['gamenight.pace'] = 0.0001")
    else:
        visitor.click("Skip")
    while 0 in (game := bob.read(game))["to_move"]:
        bob.play(game, {"type": "place_nothing"})
    assert table.wait_for_turn().endswith(" 3")
    expect(table.story()).to_contain_text("Random 2")


def test_a_long_run_of_bots_turns_keeps_mine_waiting_six_seconds(visitor):
    visitor.open()
    waited = visitor.page.evaluate(
        """async () => {
            const { Playback } = await import("/table/playback.js");
            localStorage["gamenight.pace"] = 1;
            let [now, nextFrame] = [0, null];
            performance.now = () => now;
            window.requestAnimationFrame = (callback) => { nextFrame = callback; };
            const playback = new Playback({ duration: () => 1000, advance: (view) => view }, () => {});
            const game = { seat: 0, seats: [{}, { house: "greedy" }], to_move: [0], view: {} };
            playback.reset(game, []);
            playback.push(game, Array.from({ length: 21 }, (_, turn) => ({ type: "move_played", seat: 1, turn })));
            while (playback.busy) {
                now += 1;
                nextFrame();
            }
            return now;
        }"""
    )
    assert waited == pytest.approx(6000, abs=50)
