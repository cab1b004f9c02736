"""Imports every module of the ruleset, so that each rule has added itself to its stages."""

import importlib
import pkgutil

import rules.brokenworld


def load() -> None:
    package = rules.brokenworld
    found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    for name in sorted(module.name for module in found):
        importlib.import_module(name)
