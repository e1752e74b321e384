from collections import Counter

from tests.app.test_score import score


def test_every_player_has_the_same_score_and_a_watcher_has_none(internet, short_games):
    ana, bea = players = internet.start("Ana", "Bea", watchers=True, face="pirate")
    watcher, wins = internet.join(ana.code, "Cruz"), Counter(yellow=0, red=0)
    for _ in range(3):
        internet.play(lambda: all("results" in page.last for page in (*players, watcher)))
        wins[ana.last["results"]["places"][0]["colour"]] += 1
        assert score(ana) == score(bea) == {"Wins": wins}
        assert score(watcher) == {}
        del watcher.last["results"]
        for page in players:
            del page.last["results"]
            page.send("rematch")
            internet.run()
        internet.run(5)
    [group] = bea.send("statistics", games=[*bea.saved.values()])[-1]["groups"]
    assert {each["name"]: each["face"] for each in group["players"]}["Ana"] == "pirate"
