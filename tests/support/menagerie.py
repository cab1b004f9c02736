"""A mod whose enemies, between them, use every part of the vocabulary of abilities."""

from game.disk.folders import ASSETS

BEAST = """
kind = "foe"
name = "Beast"
face = "pankriss"
threat = 2
wounds = 4
[temper]
flank = 2
prey = { weak = 1 }
[[moves]]
name = "Tail Sweep"
shape = "cone"
range = 2
wind-up = true
cooldown = 1
blow = "blunt"
damage = 2
push = 1
[[moves]]
name = "Whelp"
summon = ["cub"]
uses = 1
[[moves]]
name = "Spines"
trigger = "is-hit"
blow = "piercing"
damage = -2
[[moves]]
name = "Fury"
trigger = "ally-falls"
gains = ["empowered"]
"""
CUB = """
kind = "foe"
name = "Cub"
face = "slicerat"
[[moves]]
name = "Pounce"
range = 3
min-range = 2
blow = "sharp"
leap = true
inflicts = ["bleeding"]
[[moves]]
name = "Ember"
trigger = "falls"
shape = "burst"
affects = "everyone"
blow = "fire"
ground = "fire"
"""
SHAMAN = """
kind = "foe"
name = "Shaman"
face = "torturer"
threat = 1
range = "close"
[[moves]]
name = "Lance"
shape = "line"
range = 5
blow = "shock"
inflicts = ["blinded"]
cooldown = 1
[[moves]]
name = "Snare"
range = 4
inflicts = ["pinned"]
pull = 1
[[moves]]
name = "Mend"
range = 4
affects = "allies"
heal = 2
cures = ["bleeding"]
ap = 2
[[moves]]
name = "Veil"
trigger = "turn-end"
bloodied = true
uses = 1
shape = "burst"
ground = "smoke"
"""
ITEMS = """
kind = "items"
[items.tonic]
name = "Tonic"
ability = { heal = 2, cures = ["bleeding"], ap = 1 }
[items.grenade]
name = "Grenade"
ability = { shape = "burst", range = 4, blow = "fire", damage = 3 }
"""
GEAR = """
kind = "gear"
[gear.tonic]
name = "Tonic"
ability = { heal = 2 }
[gear.grenade]
name = "Grenade"
ability = { shape = "burst", range = 4, blow = "fire", dice = 2 }
[gear.sky-pike]
name = "Sky pike"
like = "spear"
dice = 1
pierce = 1
[gear.thorn-mail]
name = "Thorn mail"
armor = 2
ability = { trigger = "is-hit", blow = "piercing" }
"""
SAPPER = """
kind = "stat-block"
name = "Sapper"
face = "bodyguard"
belt = ["tonic", "grenade"]
"""


def scenario(ruleset, heroes):
    return f"""
kind = "scenario"
ruleset = "{ruleset}"
title = "The Den"
map = "alley"
[[sides]]
name = "Us"
fighters = {heroes}
[[sides]]
name = "Them"
fighters = ["beast", "shaman", "cub"]
"""


def files():
    fury = (ASSETS / "content/brokenworld/heroes/fury.toml").read_text("utf-8")
    kit = '"sky-pike", "thorn-mail", "tonic", "grenade"'
    return {
        "beast.toml": BEAST,
        "cub.toml": CUB,
        "shaman.toml": SHAMAN,
        "items.toml": ITEMS,
        "gear.toml": GEAR,
        "sapper.toml": SAPPER,
        "pike.toml": fury.replace("gear = [", f"gear = [{kit}, "),
        "den.toml": scenario("hexaldry", ["sapper", "boxer", "brawler"]),
        "bw-den.toml": scenario("brokenworld", ["pike", "master"]),
    }


def write(folder):
    folder.mkdir(parents=True)
    for name, text in files().items():
        (folder / name).write_text(text, "utf-8")
    return folder
