"""Analyse and the score-keeper, for Pusoy Dos."""

from playwright.sync_api import expect


def test_a_position_is_tapped_in_and_gets_its_best_move(serve, visit):
    me = visit(serve() + "/analyse")

    def tap(pile, *cards):
        me.page.get_by_role("radio", name=pile, exact=True).check()
        for card in cards:
            me.press(card)

    tap("Best move")
    me.press("Find the best move")
    me.sees("Tap the cards in your hand first.")
    tap("Hand", "9 of spades", "9 of hearts", "4 of clubs")
    tap("To beat", "4 of clubs", "5 of clubs")  # which takes the 4 from the hand
    me.press("Find the best move")
    me.sees("4♣ 5♣")
    expect(me.page.locator(".option")).to_have_count(0)
    tap("Seen", "4 of clubs")
    tap("To beat", "5 of hearts")
    me.page.get_by_label("Cards that the others hold").check()
    me.page.get_by_label("Next").select_option("1")
    me.reload()
    with me.page.expect_request("**/api/study/position*") as asked:
        me.press("Find the best move")
    sent = asked.value.post_data_json
    position = [sent[part] for part in ("cards", "table", "played", "left")]
    assert position == ["9S 9H", "5C 5H", "4C", [1, 13, 13]]
    expect(me.page.locator(".option").first).to_contain_text("Best: Pair of nines")
    me.check_accessibility()
    tap("Seen", "king of clubs")
    expect(me.page.locator(".option")).to_have_count(0)


def test_the_score_keeper_follows_the_tables_penalties_and_places(serve, visit):
    rules = {"penalty": "tiered", "twos_held": True}
    me = visit(serve() + "/practice", settings={"rules": rules})
    me.follow("Score-keeper")
    me.page.get_by_role("radio", name="3", exact=True).check()
    me.page.get_by_label("Name of player 2").fill("Ben")
    for name, left in ("Player 1", "3"), ("Ben", "10"), ("Player 3", "4"):
        me.page.get_by_label(f"Cards left: {name}").select_option(left)
    me.press("Settle the deal")
    me.sees("Whoever went out has 0.")
    me.page.get_by_label("Cards left: Player 1").select_option("Out")
    me.page.get_by_role("group", name="Ben").get_by_label("Twos left").select_option("1")
    me.check_accessibility()
    me.press("Settle the deal")
    expect(me.page.locator("dialog .points")).to_have_text(["+44", "−40", "−4"])
    me.press("Add to the tally and start the next deal")
    me.page.wait_for_function("() => !history.state?.modal")
    me.page.wait_for_timeout(100)  # the browser restores the old place a moment after going back
    expect(me.page.locator(".stats")).to_be_in_viewport(ratio=1)

    me.page.locator(".study-rules select").first.select_option(label="Places")
    for name, place in ("Player 1", "3"), ("Ben", "1"), ("Player 3", "2"):
        me.page.get_by_label(f"Place: {name}").select_option(place)
    me.press("Settle the deal")
    me.press("Add to the tally and start the next deal")
    me.reload()
    expect(me.page.locator(".stats dd")).to_have_text(["+42", "−38", "−4"])
    me.touch(me.page.get_by_role("radio", name="Pusoy", exact=True))
    me.sees("Enter everyone's rows")
    expect(me.page.locator(".stats")).to_have_count(0)
