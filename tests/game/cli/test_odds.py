import pytest

from game.content.loader import stock_library

KEYS = ("miss", "avoided", "guarded", "hit", "mean_guard_loss", "mean_wounds")
PLAIN = ("odds", "--attacker", "sparring-partner", "--defender", "sparring-partner")


@pytest.mark.parametrize(
    ("technique", "reaction", "arc", "guard", "expected"),
    [
        ("punch", "parry", "front", 12, (0.2593, 0.3118, 0.3040, 0.1249, 0.5087, 0.0000)),
        ("punch", "none", "front", 12, (0.2593, 0.0000, 0.5350, 0.2058, 0.8702, 0.0000)),
        ("kick", "dodge", "flank", 12, (0.5000, 0.1479, 0.1668, 0.1853, 0.5807, 0.0000)),
        ("punch", "block", "front", 8, (0.2593, 0.0000, 0.1872, 0.5535, 0.8987, 0.0000)),
        ("kick", "parry", "back", 3, (0.5000, 0.0648, 0.0077, 0.4275, 0.8880, 0.2132)),
        ("punch", "none", "front", 0, (0.2593, 0.0000, 0.0000, 0.7407, 0.0000, 0.9861)),
    ],
)
def test_the_reference_odds(hexaldry, technique, reaction, arc, guard, expected):
    options = ("--technique", technique, "--reaction", reaction, "--arc", arc, "--guard", guard)
    odds = hexaldry.json(*PLAIN, *options)
    assert [odds[key] for key in KEYS] == pytest.approx(expected, abs=5e-5)


def test_a_rider_changes_the_odds_and_an_unknown_one_is_refused(hexaldry):
    boxer = ("odds", "--attacker", "boxer", "--defender", "sparring-partner", "--technique")
    assert hexaldry.json(*boxer, "punch+wind-up")["miss"] == pytest.approx(81 / 216)
    assert hexaldry(*boxer, "Punch + Wind Up") == 0
    assert "Blunt: 1d6+1 (Wind Up +1)" in hexaldry.out
    assert "no rider for Kick" in hexaldry.error(*boxer, "kick+somersault")


def test_people_see_the_modifiers(hexaldry):
    assert hexaldry(*PLAIN, "--technique", " KICK", "--arc", "Back") == 0
    assert "50.0%" in hexaldry.out
    assert "Your roll: 10 (Style +12, Kick -2)" in hexaldry.out


@pytest.mark.parametrize("attacker", stock_library().sheets)
def test_every_attack_that_it_suggests_has_odds(hexaldry, attacker):
    pair = ("odds", "--attacker", attacker, "--defender", "sparring-partner")
    known = hexaldry.error(*pair, "--technique", "0").partition("; try ")[2].split(", ")
    assert "punch" in known
    for technique in known:
        odds = hexaldry.json(*pair, "--technique", technique)
        assert sum(odds[key] for key in KEYS[:4]) == pytest.approx(1)


def test_a_fighter_can_be_a_file(hexaldry, tmp_path):
    path = tmp_path / "Zoë's oaf.toml"
    path.write_text('kind = "stat-block"\nname = "Oaf"\nstyle = 10')
    odds = hexaldry.json("odds", "--attacker", path, "--defender", "sparring-partner")
    assert odds["miss"] == pytest.approx(0.5)
