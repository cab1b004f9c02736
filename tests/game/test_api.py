import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.ai.play import play
from game.api import Fight, FileError, Refused
from game.content.loader import load_library
from game.session.opening import open_fight

ROOT = Path(__file__).parents[2]
BOTH = pytest.mark.parametrize("name", ["alley", "bw-quay"])


def test_the_manuals_bot_plays_a_fight_with_no_display():
    [bot] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    assert len(bot.splitlines()) <= 20
    script = bot + "import sys; assert 'pygame' not in sys.modules"
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert re.fullmatch(r"Side [01] won in round \d+\n", run.stdout) and not run.stderr


@BOTH
def test_every_legal_command_is_taken_and_survives_as_text(name):
    fight = Fight.start(name, seed=3)
    for step in range(12):
        legal = fight.legal()
        assert legal[0].id == "end-turn" and len(set(legal)) == len(legal)
        assert len({fight.encode(one) for one in legal}) == len(legal)
        for command in legal[step::7]:
            fight.forecast(command)
            varied = [
                command.choose(option.key, value)
                for option in fight.options(command)
                for value, _ in option.choices
            ]
            assert all(fight.decode(fight.encode(one)) == one for one in (command, *varied))
            fight.copy().do(command)
        fight.do(fight.suggest())


@BOTH
def test_a_log_repeats_its_fight_even_through_a_save(name, tmp_path):
    fight = Fight.start(name, seed=5)
    events = [fight.do(fight.suggest("easy")) for _ in range(15)]
    fight.save(tmp_path / "fight.hexsave")
    again = Fight.start(name, seed=5)
    log = Fight.start(tmp_path / "fight.hexsave").log()
    assert [again.do(again.decode(line)) for line in log] == events


@BOTH
def test_looking_and_trying_change_nothing(name):
    fight, untouched = Fight.start(name, seed=2), Fight.start(name, seed=2)
    for _ in range(8):
        command = fight.suggest("hard")
        fight.forecast(command), fight.options(command), fight.copy().do(command)
        assert fight.do(command) == untouched.do(command)
        assert fight.fighters() == untouched.fighters()


def test_suggestions_play_the_fight_that_simulate_plays():
    fight = Fight.start("bw-quay", seed=4)
    while not fight.over:
        fight.do(fight.suggest())
    match = open_fight("bw-quay", load_library(), 4, ("normal", "normal")).match
    play(match, frames=True)
    assert fight.log() == [frame.command for frame in match.frames[2:]]
    assert (fight.winner, fight.legal()) == (match.state.result.winner, [])


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "\ud800",
        '{"actor":0}',
        '{"do":"fly","actor":0}',
        '{"do":"kick"}',
        '{"do":"kick","actor":"0"}',
        '{"do":"kick","actor":0,"bolstre":1}',
        '{"do":"kick","actor":99}',
        '{"do":"kick","actor":0,"target":-1}',
        '{"do":"batch","actor":0}',
        '{"do":"batch","actor":0,"commands":[{"do":"batch","actor":0}]}',
    ],
)
def test_text_that_is_no_legal_command_is_refused(text):
    fight = Fight.start("alley")
    before = fight.fighters()
    with pytest.raises(Refused):
        fight.do(fight.decode(text))
    assert fight.fighters() == before and fight.log() == []


def test_the_other_rulesets_command_is_refused():
    with pytest.raises(Refused, match="not a command of this ruleset"):
        Fight.start("alley").do(Fight.start("bw-quay").legal()[-1])


def test_an_unknown_name_says_what_is_near():
    with pytest.raises(FileError, match="alley"):
        Fight.start("ally")


def test_fighters_can_be_chosen():
    fight = Fight.start("alley", fighters=(["boxer"], ["slicerat"] * 2))
    assert [one.side for one in fight.fighters()] == [0, 1, 1]
