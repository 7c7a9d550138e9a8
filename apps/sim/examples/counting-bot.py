"""A cmd: bot. Run it with: liars-sim duel "cmd:python3 counting-bot.py" easy"""

import json
import sys


def margin(view, bid):
    """How many more dice than the bid claims we expect to be on the table."""
    hand = view["hand"]
    held = sum(die == bid["face"] or (die == 1 and bid["wild"]) for die in hand)
    unseen = sum(view["table"]["diceCounts"]) - len(hand)
    return held + unseen / (3 if bid["wild"] else 6) - bid["quantity"]


def choose(view, legal_bids):
    bids = view["table"]["bids"]
    if not legal_bids or (bids and margin(view, bids[-1]) < -1):
        return {"type": "challenge"}
    return {"type": "bid", **max(legal_bids, key=lambda bid: margin(view, bid))}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        reply = {"type": "ready", "version": 1}
    else:
        reply = choose(message["view"], message["legalBids"])
    print(json.dumps(reply), flush=True)
