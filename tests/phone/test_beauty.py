from yomiai.games.beauty.rules.rulebook import Rule


async def test_a_child_with_help_gets_a_tip_the_last_target_a_near_miss_and_rules_in_coins(night):
    hana = await night.phone("Hana", size=(320, 568))
    night.guests("Ren", "Mum", "Grandpa")
    night.ask("help", person=night.table.humans[0].id)
    night.ask("configure", settings={"rounds": "5"})
    night.start(script={2: (Rule.RED_OCEAN,)})
    assert Rule.MERGER in night.match.record.state.rulebook.withheld
    await hana.sees("Tip: try 25 to 38")
    await hana.choose(30)
    for seat, number in ((1, 27), (2, 29), (3, 60)):
        night.ask("choose", person=night.match.seats[seat], turn=night.match.turn, choice=[number])
    while not night.match.reveal:
        night.next_moment()
    night.to_beat("near_miss")
    await hana.sees("So close! Hana lost by 0.6.")
    night.to_beat("news")
    for words in ("No twins!", "Red Ocean", "You pay a coin"):
        await hana.sees(words)
    night.to_next_step()
    await hana.sees("Last target 29.2")
    await hana.sees("Tip: try 21 to 29")
    key = await hana.control("key.ok").bounding_box()
    assert key["y"] + key["height"] <= 568 and not await hana.overflowing()
    await hana.tap("past")
    await hana.sees("Mum29+2")
