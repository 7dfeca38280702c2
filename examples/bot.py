"""A bot for both games that needs no rules of its own. See docs/bots/arena.md."""
import random
import sys
from functools import cache

Pawns = frozenset[str]
kind: dict[str, str] = {}
neighbours: dict[str, list[str]] = {}


def row(field: str) -> int:
    return int(field[1:])


@cache
def lines(field: str) -> list[list[str]]:
    """The straight lines that lead away from a field."""
    found = []
    for step in neighbours[field]:
        across, up = ord(step[0]) - ord(field[0]), row(step) - row(field)
        line = [step]
        while (ahead := f"{chr(ord(step[0]) + across)}{row(step) + up}") in neighbours[step]:
            line.append(step := ahead)
        found.append(line)
    return found


@cache
def shots(ball: str, pawns: Pawns, bounces: int = 2) -> frozenset[str]:
    """The empty goal fields that a kick can reach."""
    goals: set[str] = set()
    for line in lines(ball):
        end = next((field for field in line if field in pawns or kind[field] in ("red", "blue")), None)
        if end and end not in pawns and kind[end] == "red":
            goals.add(end)
        elif end and kind[end] == "blue" and bounces:
            goals |= shots(end, pawns, bounces - 1)
    return frozenset(goals)


@cache
def near(field: str, steps: int = 3) -> frozenset[str]:
    """The fields within a run, if nobody is in the way."""
    return frozenset({field}.union(*(near(n, steps - 1) for n in neighbours[field] if steps and kind[n] != "blue")))


def football(position: str, moves: list[str]) -> str:
    home, away, ball, side = position.split("/")
    ours, theirs = (frozenset(team.split(",")) for team in ((home, away) if side == "home" else (away, home)))
    centre = row(next(field for field in kind if kind[field] == "white"))

    def advance(field: str) -> int:
        return (row(field) - centre) * (1 if side == "home" else -1)

    def worth(move: str) -> float:
        run, _, kick = move.partition(":")
        team, end = ours ^ frozenset(run.split("-") if run else ()), kick or ball
        if kind[end] == "red" and end not in team | theirs:
            return 1000 * advance(end)
        goals = [advance(goal) for goal in shots(end, (team | theirs) - {end})]
        if end in team:  # Nobody can take the ball, so look for a shot.
            return 100 + 10 * sum(goal > 0 for goal in goals) + advance(end)
        danger = 100 * sum(goal < 0 for goal in goals) + 20 if near(end) & theirs else 0
        return advance(end) + 10 * bool(near(end) & team) - danger

    shots.cache_clear()
    return max(moves, key=worth)


def landing(move: str) -> int:
    """The step that a plane ends on: 18 for 2:12-14-18, and 0 for a pass."""
    last = move.split("-")[-1]
    return int(last) if last.isdigit() else 0


def choose(words: list[str]) -> str:
    at = words.index("moves")
    facts, moves = dict(word.split("=", 1) for word in words[:at]), words[at + 1:]
    random.Random(int(facts["seed"])).shuffle(moves)  # Chance decides between equals.
    if "roll" in facts or len(moves) == 1:
        return max(moves, key=landing)
    return football(facts["position"], moves)


for text in sys.stdin:
    command, *words = text.split()
    if command == "pitch":
        kind.clear()
        lines.cache_clear()
        near.cache_clear()
        for word in words:
            field, kind[field], joined = word.replace("=", ":").split(":")
            neighbours[field] = joined.split(",") if joined else []
    print("best " + choose(words) if command == "go" else "ok pitch" if command == "new" else "ok", flush=True)
