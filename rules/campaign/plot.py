"""Whether two scripts are the same story, so that a party can pass from one to the other.

A state is more than the scene that it is in: it holds the marks that earlier scenes set, and the
choices that were taken, by number. A story that is wired differently could read those wrongly, or
wait for a mark that this party never had the chance to earn.
"""

from msgspec import Struct, structs

from rules.campaign import script as s

_NOT_PLOT: dict[type, set[str]] = {
    s.Script: {"id", "voices", "epilogues"},
    s.CampaignHeader: {"title", "blurb", "band", "party", "chapters", "map", "file", "backdrop"},
    s.Scene: {"title", "text", "asides", "face", "map", "lines", "speaker", "backdrop", "figures"},
    s.Outcome: {"say", "lines", "remember", "secret"},
    s.Choice: {
        "say",
        "lines",
        "remember",
        "secret",
        "label",
        "betrays",
        "mod",
        "helps",
        "instead",
        "appeal",
    },
    s.Battle: set(s.Battle.__struct_fields__),
    s.Job: {"title", "text", "pay", "risk", "client", "backdrop", "weight"},
    s.Front: {"name", "text", "art"},
    s.Portent: {"name", "text", "warns"},
    s.Person: {"face"},
    s.Thread: {"name", "text"},
    s.Scar: {"name", "text"},
}
"""Wording, pictures and difficulty. Any field that is not listed counts as plot."""


def same_plot(one: s.Script, other: s.Script) -> bool:
    return _plot(_without_names(one)) == _plot(_without_names(other))


def _without_names(script: s.Script) -> s.Script:
    """Marks and facts keep their wording in plain tables, not in fields."""
    facts = {id: {one: dict[str, str]() for one in each} for id, each in script.facts.items()}
    marks, personal = dict.fromkeys(script.marks, ""), dict.fromkeys(script.personal, "")
    return structs.replace(script, marks=marks, personal=personal, facts=facts)


def _plot(part: object) -> object:
    if isinstance(part, Struct):
        left_out = _NOT_PLOT.get(type(part), ())
        fields = structs.asdict(part)
        return {name: _plot(value) for name, value in fields.items() if name not in left_out}
    if isinstance(part, dict):
        return {key: _plot(value) for key, value in part.items()}
    if isinstance(part, tuple):
        return [_plot(value) for value in part]
    return part
