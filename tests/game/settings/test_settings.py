import pytest

from game.settings.keymap import Action
from game.settings.store import Settings, SettingsFile


def write(home, content):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_bytes(content)


def test_no_two_actions_share_a_key_or_a_gamepad_control():
    for controls in ([a.default_key for a in Action], [a.pad for a in Action if a.pad]):
        assert len(controls) == len(set(controls))


def test_no_file_means_defaults():
    assert SettingsFile().load() == (Settings(), "")


@pytest.mark.parametrize("key", ["ctrl+q", '"', "\\", "#", "ж", "´", "²", "caps lock"])
def test_settings_survive_a_round_trip(key):
    settings = Settings(full_screen=True, effects_volume=0.25, keys={"end_turn": key})
    SettingsFile().save(settings)
    assert SettingsFile().load() == (settings, "")


@pytest.mark.parametrize(
    "content",
    [
        b"\xff\x00\x81",
        b"interface_scale = 90",
        b"effects_volume = nan",
        b"full_scren = true",
        b'[keys]\npunch = "k"',
        b'[keys]\npunch = "escape"',
        b'[keys]\nconfirm = "q"',
    ],
)
def test_a_damaged_file_gives_defaults_and_every_backup_is_kept(home, content):
    for number in (1, 2):
        write(home, content)
        settings, notice = SettingsFile().load()
        assert settings == Settings() and f"settings-damaged-{number}.toml" in notice
    assert [path.read_bytes() for path in home.iterdir()] == [content, content]


@pytest.mark.parametrize("newer", [b"version = 2\nholograms = true", b'Version = "2"'])
def test_a_newer_file_is_left_untouched(home, newer):
    write(home, newer)
    file = SettingsFile()
    settings, notice = file.load()
    file.save(Settings(full_screen=True))
    assert settings == Settings() and "newer" in notice
    assert file.path.read_bytes() == newer
