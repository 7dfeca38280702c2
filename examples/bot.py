"""A bot for both games that knows no rules. See docs/arena.md."""
import random
import sys


def landing(move):
    """The step that a plane ends on: 18 for 2:12-14-18, and 0 for a pass."""
    last = move.split("-")[-1]
    return int(last) if last.isdigit() else 0


for line in sys.stdin:
    command, *words = line.split()
    if command != "go":
        print("ok", flush=True)
        continue
    at = words.index("moves")
    facts = dict(word.split("=", 1) for word in words[:at])
    moves = words[at + 1:]
    if "roll" in facts:  # Aeroplane Chess: get as far as possible.
        move = max(moves, key=landing)
    else:  # Football: anything legal.
        move = random.Random(int(facts["seed"])).choice(moves)
    print("best", move, flush=True)
