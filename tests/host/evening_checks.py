"""What a simulated evening checks of profiles and results, on the screens and in the save file."""

from collections import Counter
from types import SimpleNamespace

from tests.host.simulation import require
from yomiai.services.hosting import new_evening


class EveningChecks:
    def __init__(self, party, tally):
        self.party, self.tally = party, tally
        profiles = party.store.profiles.directory().active
        self.played = Counter({profile: party.store.history.count(profile) for profile in profiles})
        self.names = {key: (own.name, own.face) for key, own in profiles.items() if self.played[key]}
        self.points = Counter()  # by profile, from the podiums
        self.results = {}  # by match
        self.crowned = set()

    def holder(self, device):
        """A shared device never offers a turn that would uncover what someone has sent."""
        if (holder := device["you"]["holder"]) and holder["person"]:
            (held,) = (held for held in device["you"]["people"] if held["person"] == holder["person"])
            require(held["choice"] is None or held["by_stand_in"], "leaked: a sent choice can be uncovered")

    def match(self, screens):
        match = screens[0]["match"]
        result = self.results.get(match["id"], match["result"])
        require(all(screen["match"]["result"] == result for screen in screens), "result: two podiums differ")
        places = [row["place"] for row in sorted(result["rows"], key=lambda row: row["seat"])]
        (stored,), _ = self.party.store.history.finished(match["game"], 1)
        drawn = [standing["place"] for standing in match["standings"]]
        require(places == list(stored.places) == drawn, "result: the podium differs from the history")
        for above, below in zip(result["rows"], result["rows"][1:], strict=False):
            plain = above["score"] > below["score"] and above["place"] < below["place"]
            require(plain or above["why"] or below["why"], "result: an order has no reason")
        if match["id"] not in self.results:
            self.results[match["id"]] = result
            self.tally["bot wins"] += any(match["players"][seat]["level"] for seat in result["winners"])
            for seat, player in enumerate(match["players"]):
                if player["profile"]:
                    self.played[player["profile"]] += 1
                    self.points[player["profile"]] += match["points"][str(seat)]

    def profiles(self, owners):
        store, table = self.party.store, self.party.room.table
        active = store.profiles.directory().active
        kept = {key: (active[key].name, active[key].face) for key in self.names}
        require(kept == self.names, "profile: a joke outlasted the evening")
        require(
            all(store.history.count(key) == n for key, n in self.played.items()), "profile: history moved"
        )
        expected = [profile for profiles in owners.values() for profile in profiles]
        here = [person.profile for person in table.humans]
        require(sorted(here) == sorted(expected), "lost: someone came back as a stranger")
        if table.career:
            members = [member.profile for member in table.career.members]
            require(members == expected, "profile: a stable changed hands")

    def finale(self, screens):
        for screen in screens:
            if (part := screen["show"]["finale"])["kind"] == "champion":
                self.crowned.add(tuple(part["people"]))

    def evening(self, screens, next_week):
        party, result = self.party, screens[0]["room"]["evening"]["result"]
        require(
            all(s["room"]["evening"]["result"] == result for s in screens), "result: two keepsakes differ"
        )
        people = {row["profile"]: row for row in result["rows"] if not row["level"]}
        for profile, won in self.points.items():
            row = people.get(profile)
            require(row and won <= row["points"] <= won + row["predictions"], "result: points went missing")
        best = max(row["points"] for row in people.values())
        champions = {profile for profile, row in people.items() if row["points"] == best > 0}
        self.tally["champions who left"] += any(people[profile]["left"] for profile in champions)
        self.tally["bots on top"] += any(row["points"] > best for row in result["rows"])
        self.crowned |= {tuple(result["champions"]), *(tuple(s["show"]["finale"]["people"]) for s in screens)}
        wanted = tuple(row["person"] for profile, row in people.items() if profile in champions)
        require(self.crowned == {wanted}, "result: the finale crowns someone else")
        (album,) = party.store.evenings.played(1)
        require({who.id for who in album.champions} == champions, "result: the album crowns someone else")
        party.run(new_evening(SimpleNamespace(context=party.context, store=party.store), owned=True))
        phone = next_week()
        require({who["profile"] for who in phone["room"]["defending"]} == champions, "result: wrong defender")
        require(
            phone["show"]["last_evening"]["result"]["champions"] == list(wanted), "result: a late keepsake"
        )
