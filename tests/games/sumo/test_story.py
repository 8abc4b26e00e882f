"""A career's story: who climbed, which news leads, and who keeps beating whom."""

from collections import Counter

from msgspec.structs import replace

from tests.games.sumo.support import CAREERS, GAME, SETTINGS, at_entries, founded, next_basho, seasoned, steps
from yomiai.core.text import render
from yomiai.games.sumo.career.record import STABLES
from yomiai.games.sumo.rules.state import Notice
from yomiai.games.sumo.show.news import news_beats


def test_each_row_says_where_he_stood_on_the_last_banzuke():
    last = {row.serial: (place, row.rank) for place, row in enumerate(CAREERS.overview(seasoned()).banzuke)}
    rows = CAREERS.overview(next_basho(seasoned())[1]).banzuke
    for place, row in enumerate(rows):
        assert (place + row.climb, row.was) == last.get(row.serial, (place, None))
    assert min(row.climb for row in rows) < 0 < max(row.climb for row in rows)


def test_a_yokozunas_retirement_leads_the_news_and_strangers_injuries_are_only_counted():
    state = CAREERS.begin(founded(), SETTINGS, (0,))
    top, *rest = (wrestler for wrestler in state.wrestlers if wrestler.stable < STABLES)
    own = next(wrestler for wrestler in state.wrestlers if wrestler.stable == STABLES)
    notices = [Notice("injured", w.name, w.stable, w.look, w.title) for w in (*rest[10:18], own)]
    notices.append(Notice("retired", top.name, top.stable, top.look, "yokozuna"))
    haircut, news = news_beats(replace(state, notices=tuple(notices)))
    lines = [render(line) for line in news.scene.lines]
    assert (haircut.kind, haircut.scene.title) == ("haircut", "yokozuna")
    assert lines[:2] == [f"Yokozuna {top.name.romaji} has retired.", f"{own.name.romaji} is injured."]
    assert lines[5:] == ["Others injured: 5."]


def test_a_nemesis_has_really_beaten_him_and_is_announced_on_the_day_that_they_meet():
    record, stars = founded(), Counter()
    for _ in range(4):
        state, record = next_basho(record)
        for own, results, opponents in zip(state.wrestlers, state.records, state.opponents, strict=True):
            met = zip(results, opponents, strict=True)
            stars.update((own.serial, state.wrestlers[other].serial, star) for star, other in met)
    rows = CAREERS.overview(record).banzuke
    feared = {place: row.nemesis for place, row in enumerate(rows) if row.nemesis}
    for place, nemesis in feared.items():
        pair = rows[place].serial, rows[nemesis.place].serial
        assert (nemesis.wins, nemesis.losses) == (stars[*pair, "W"], stars[*pair, "L"])
        assert nemesis.losses > max(nemesis.wins, 1)
    prompts = GAME.step(at_entries(CAREERS.begin(record, SETTINGS, (0, 1)))).prompts
    first = {sheet.wrestler: sheet.opponents[0] for seat in (0, 1) for sheet in prompts[seat].wrestlers}
    scouted = {own: rival for own, rival in first.items() if rival.nemesis}
    assert scouted and all(rival.wrestler == feared[own].place for own, rival in scouted.items())
    warned = 0
    for before, _, after in steps(CAREERS.begin(record, SETTINGS, (0, 1))):
        fought = [own for own in feared if after.state.opponents[own] != before.opponents[own]]
        meeting = [own for own in fought if after.state.opponents[own][-1] == feared[own].place]
        captions = [c.key for beat in GAME.show(before, after.events, after.state) for c in beat.caption]
        assert captions.count("sumo.nemesis.today") == len(meeting)
        warned += len(meeting)
    assert warned
