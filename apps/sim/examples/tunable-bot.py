"""A version 2 cmd: bot with a constant and exact calls. Tune it with:

liars-sim tune "cmd:python3 tunable-bot.py" --against easy --rules spot-on --out tuned.json
"""

import json
import sys

CONSTANTS = {"patience": {"value": 0, "min": -1, "max": 3}}


def margin(view, bid):
    """How many more dice than the bid claims we expect to be on the table."""
    hand = view["hand"]
    held = sum(die == bid["face"] or (die == 1 and bid["wild"]) for die in hand)
    unseen = sum(view["table"]["diceCounts"]) - len(hand)
    return held + unseen / (3 if bid["wild"] else 6) - bid["quantity"]


def choose(view, moves, patience):
    bids = [move for move in moves if move["type"] == "bid"]
    calls = {move["type"]: move for move in moves if move["type"] != "bid"}
    safest = max(bids, key=lambda bid: margin(view, bid), default=None)
    if calls:
        standing = margin(view, view["table"]["bids"][-1])
        if safest is None or standing < -patience:
            return calls["challenge"]
        if "exact" in calls and abs(standing) < 0.5 and margin(view, safest) < -1:
            return calls["exact"]
    return safest


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        print(json.dumps({"type": "ready", "version": 2, "constants": CONSTANTS}), flush=True)
    elif message["type"] == "matchStart":
        values = message["constants"]
    elif message["type"] == "turn":
        move = choose(message["view"], message["legalMoves"], values["patience"])
        print(json.dumps(move), flush=True)
    # reveal, matchEnd and goodbye take no answer either.
