"""The end of a game: the podium, and one sentence about how it went."""

from parchis.app.boundary import Effect, effects
from parchis.app.boundary.dialogs import Placing, Verdict
from parchis.engine.board import Colour
from parchis.engine.state import State
from parchis.match.highlights import Highlight, highlight
from parchis.match.match import Match

from .narration import Narrator

_STEPS = 3


def results(match: Match, narrator: Narrator, *, rematch: bool = True, note: str = "") -> Effect:
    """`note` is the key of a phrase about the rules of a rematch."""
    state, best, you = match.state, highlight(match), narrator.you
    # Whoever is sent the picture is not "you", so it uses the player's name, if there is one.
    is_named = you is not None and narrator.table.seat(you).name
    onlooker = Narrator(narrator.table, narrator.words) if is_named else narrator
    return effects.Results(
        game=match.id,
        verdict=_verdict(state, best, narrator),
        caption=_verdict(state, best, onlooker),
        file=f"parchis-{match.started[:10]}-{match.id[:6]}.png",
        places=[_placing(state, colour, narrator) for colour in state.standings()],
        rematch=rematch,
        note=narrator.words(note) if rematch and note else "",
        cheered=any(colour in narrator.here for colour in state.winners) or not narrator.here,
    )


def _verdict(state: State, best: Highlight, narrator: Narrator) -> Verdict:
    return {
        "headline": narrator.result(state.places),
        "title": narrator.words(f"highlight-title-{best.kind}"),
        "sentence": sentence(best, narrator),
    }


def sentence(about: Highlight, narrator: Narrator) -> str:
    words, key, side = narrator.words, f"highlight-{about.kind}", about.about
    if not side:
        return words(key, n=about.n)
    if len(side) == 1:
        return narrator.about(key, side[0], n=about.n)
    who = "your-team" if narrator.you in side else "team"
    return words(key, who=who, n=about.n, **words.group(map(narrator.name, side)))


def _placing(state: State, colour: Colour, narrator: Narrator) -> Placing:
    words, rules, level = narrator.words, state.rules, narrator.table.seat(colour).level
    side = len(state.side(colour))
    place, last = state.standings().index(colour) // side + 1, len(state.colours) // side
    if place == 1:
        mood = "gloat" if level else "cheer"
    else:
        mood = "sulk" if place == last or place > _STEPS else "calm"
    home = "home-team" if rules.teams else "home"
    return {
        "place": place,
        "ordinal": words("ordinal", place=place),
        "colour": str(colour),
        "name": narrator.name(colour),
        "face": narrator.face(colour),
        "mood": mood,
        "level": words(f"setting-seat-{level}") if level else "",
        "home": words(home, n=state.at_goal(colour), of=rules.pieces_to_win),
    }
