#!/usr/bin/env python3
"""A small bot for Tercet: it attacks where it can, and otherwise walks toward the nearest foe.

    examples/bot/bot.py tercet-cli play MAP --enemy greedy
"""

import json
import subprocess
import sys
from typing import Any

Json = dict[str, Any]


def choose(state: Json, commands: list[Json], foe_teams: list[str]) -> Json:
    pieces = state["pieces"]
    foes = [
        i for i, piece in enumerate(pieces)
        if piece["team"] in foe_teams and piece["presence"] == "on_board"
    ]

    def steps_to_foe(x: int, y: int) -> int:
        tiles = (pieces[foe]["at"] for foe in foes)
        return min((abs(x - fx) + abs(y - fy) for fx, fy in tiles), default=0)

    def appeal(command: Json) -> int:
        # A number that is left out is 0.
        if command["do"] == "move" and command.get("target", 0) in foes:
            return 1000
        if command["do"] == "walk":
            return 500 - steps_to_foe(*command["to"])
        if command["do"] == "react":
            return int(command["reaction"][0] == "move")
        return int(command["do"] == "end_turn")

    return max(commands, key=appeal)


def main() -> int:
    pipe = subprocess.PIPE
    with subprocess.Popen(sys.argv[1:], stdin=pipe, stdout=pipe, encoding="utf-8") as game:
        foe_teams: list[str] = []
        for message in map(json.loads, game.stdout or []):
            if message["type"] == "start":
                foe_teams = message["foes"]
            elif message["type"] == "decide":
                command = choose(message["state"], message["commands"], foe_teams)
                print(json.dumps(command), file=game.stdin, flush=True)
            elif message["type"] == "refused":
                sys.exit(f"refused: {message['reason']}")
            elif message["type"] == "end":
                print(f"{message['winner']} won, with seed {message['seed']}")
    return game.returncode


if __name__ == "__main__":
    sys.exit(main())
