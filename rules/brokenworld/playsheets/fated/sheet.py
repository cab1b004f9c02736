"""The Fated's playsheet."""

from rules.brokenworld.gear.items import WEAPON_STYLES
from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.records import Move, Pick, Playsheet

HUMAN = Move("read-the-signs", "Read the Signs")
SERVANT = Move("voice-of-destiny", "Voice of Destiny")

DESTINY = Move("destiny", "Destiny")
FATED_STYLE = Move(
    "fated-style", "Fated Style", pick=Pick("Style", ("first-weapon-style-chosen", "empty-hand"))
)
INSPIRE = Move("inspire", "Inspire")

ARMOR_OF_WILL = Move("armor-of-will", "Armor of Will")
BLINDING_STAR = Move("blinding-star", "Blinding Star")
VENGEFUL_STAR = Move("vengeful-star", "Vengeful Star")
PRIM_MASTERS_THE_ROAD = Move("prim-masters-the-road", "Prim Masters the Road")
HARDEN_BLADES = Move("harden-blades-and-sharpen-minds", "Harden Blades and Sharpen Minds")
RADIANCE = Move("radiance", "Radiance")
INTERTWINED_FLAME = Move("intertwined-flame", "Intertwined Flame")
RISING_STAR = Move("rising-star", "Rising Star")
STORIED_HERO = Move("storied-hero", "Storied Hero")

SUBLIME_FLAME = Move(
    "sublime-intertwined-flame",
    "Sublime Intertwined Flame",
    [INTERTWINED_FLAME],
    requires=INTERTWINED_FLAME,
    replaces=True,
)
SUBLIME_RADIANCE = Move(
    "sublime-radiance", "Sublime Radiance", [RADIANCE], requires=RADIANCE, replaces=True
)
BEND_FATE = Move("bend-fate", "Bend Fate")
HEAT_OF_THE_VOICE = Move("heat-of-the-voice", "Heat of the Voice")
BRIGHTEST_STAR = Move("brightest-star", "Brightest Star")
MANTRA_OF_PRIM = Move("mantra-of-prim-the-loyal", "Mantra of Prim, the Loyal")
MARTYR = Move("martyr", "Martyr")
WORLD_SONG = Move("word-of-the-world-song", "Word of the World-Song")
UNQUENCHABLE = Move("unquenchable", "Unquenchable")

FATED = Playsheet(
    id="fated",
    name="The Fated",
    text="A leader with a destiny, who keeps the others on their feet.",
    dice=2,
    stamina=2,
    wounds=3,
    best_stats=(Stat.STRENGTH, Stat.PRESENCE, Stat.ENDURANCE, Stat.SKILL, Stat.MIND),
    proficiencies=("light-armor", "medium-armor", "empty-hand"),
    choose=2,
    choose_from=tuple(
        dict.fromkeys(one for one in ("blade", "spear", *WEAPON_STYLES) if one != "empty-hand")
    ),
    races={Race.HUMAN: HUMAN, Race.SERVANT: SERVANT},
    bonds=(
        ("{} once picked me up out of the dust", 1),
        ("{} is a stranger, and has yet to earn my trust", -1),
        ("Some other star is leading {}", 0),
    ),
    gear=("light-armor",),
    gear_choices=(
        ("plain-clothing", "fine-clothing", "exotic-clothing"),
        ("travelers-gear", "peasants-gear", "urbanites-gear"),
    ),
    wealth=1,
    starting=(DESTINY, FATED_STYLE, INSPIRE),
    advanced=(
        *(ARMOR_OF_WILL, BLINDING_STAR, VENGEFUL_STAR, PRIM_MASTERS_THE_ROAD, HARDEN_BLADES),
        *(RADIANCE, INTERTWINED_FLAME, RISING_STAR, STORIED_HERO),
    ),
    sublime=(
        *(SUBLIME_FLAME, SUBLIME_RADIANCE, BEND_FATE, HEAT_OF_THE_VOICE, BRIGHTEST_STAR),
        *(MANTRA_OF_PRIM, MARTYR, WORLD_SONG, UNQUENCHABLE),
    ),
)
