"""Runs `fogline arena` on Vault, and reads what it wrote."""

import json


def command(out, players, *more):
    named = ["--players", players] if players else []
    return ["arena", "vault", *named, "--out", str(out), "--set", "seconds=150", *map(str, more)]


def report(out):
    return json.loads((out / "report.json").read_text(encoding="utf-8"))


def standing(out, player):
    return next(each for each in report(out)["players"] if each["player"] == player)
