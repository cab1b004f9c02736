"""Every rule in the books has a test, and every `pytest.mark.rule` names a real rule.

The two tables beside this file give each named rule an id and a layer. Both columns are
model-labelled. The layer says where a rule applies (fight, campaign, both or story), and rules
of every layer need a test. A rule that the game leaves out has a row in docs/limits.md instead.

Marks are read from the tests' source, so the result is the same however few tests are run.
"""

import ast
import csv
import re
from functools import cache
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
MAX_IDS_IN_A_MARK = 4  # a test that claims more is unlikely to assert them all


def known_rules():
    tables = (path.read_text(encoding="utf-8").splitlines() for path in HERE.glob("*.tsv"))
    return {row["id"] for lines in tables for row in csv.DictReader(lines, delimiter="\t")}


def left_out_rules():
    """The rows of docs/limits.md that give an id and a reason."""
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    return set(re.findall(r"^\| `([^`]+)` \| \w", page, re.MULTILINE))


@cache
def marks():
    """Each mark's file and line, and its ids. An argument that is not a literal gives None."""
    found = []
    for path in sorted((ROOT / "tests").rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        if "mark.rule" not in source:
            continue
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Call(func=ast.Attribute(attr="rule", value=ast.Attribute(attr="mark"))):
                    ids = [a.value if isinstance(a, ast.Constant) else None for a in node.args]
                    found.append((f"{path.relative_to(ROOT)}:{node.lineno}", ids))
    return found


def marked_rules():
    return {rule for _, ids in marks() for rule in ids}


def test_every_mark_names_known_rules():
    known = known_rules()
    assert [(place, rule) for place, ids in marks() for rule in ids if rule not in known] == []


def test_every_mark_names_a_few_rules():
    assert [place for place, ids in marks() if not 1 <= len(ids) <= MAX_IDS_IN_A_MARK] == []


def test_every_rule_is_tested_or_listed_as_left_out():
    assert sorted(known_rules() - marked_rules() - left_out_rules()) == []


def test_what_is_listed_as_left_out_is_a_rule_with_no_test():
    assert sorted(left_out_rules() - (known_rules() - marked_rules())) == []
