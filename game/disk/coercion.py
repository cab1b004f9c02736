"""Convert parsed data to a msgspec type, accepting any unambiguous spelling, like "12" for 12."""

import operator
import re
from collections.abc import Iterable
from enum import Enum
from typing import Any

import msgspec
from msgspec import inspect as mi

from game.disk.errors import did_you_mean
from game.disk.limits import MAX_NESTING
from game.disk.text import quoted, tidy, to_id, to_number, to_truth
from game.disk.toml_syntax import KeyPath

_MAX_CHOICES_SHOWN = 12
_MAX_FAULTS = 50


class ValidationError(Exception):
    """A value that does not fit its type, and the keys that lead to it."""

    def __init__(self, path: KeyPath, cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause
        self.others: list[ValidationError] = []
        """Faults elsewhere in the same data."""


class _Faults(list[ValidationError]):
    """Keeps the error of each `with` block, so that one reading finds them all."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, ValidationError):
            self.extend([error, *error.others])
            error.others = []
            if len(self) >= _MAX_FAULTS:
                self.raise_any()
        return isinstance(error, ValidationError)

    def raise_any(self) -> None:
        if self:
            self[0].others = self[1:]
            raise self[0]


class _WrongType(ValidationError):
    """A value of another type altogether. A union gathers these into one "expected A or B"."""

    def __init__(self, path: KeyPath, wanted: str, value: object) -> None:
        super().__init__(path, f"expected {wanted}, not {_describe(value)}")
        self.wanted = wanted


def coerce(value: object, shape: mi.Type, path: KeyPath = ()) -> Any:
    """The value as a clean file would have given it, ready for `msgspec.convert`."""
    if len(path) > MAX_NESTING:
        raise ValidationError(path[:1], f"nested too deeply: the limit is {MAX_NESTING} levels")
    match shape:
        case mi.Metadata(type=inner, extra=extra):
            is_id = extra and extra.get("id") and isinstance(value, str)
            return coerce(to_id(str(value)) if is_id else value, inner, path)
        case mi.UnionType():
            return _union(value, shape, path)
        case mi.StructType(array_like=False) | mi.DataclassType():
            return _record(value, shape, path)
        case mi.DictType():
            return _mapping(value, shape, path)
        case mi.CollectionType() | mi.TupleType():
            return _sequence(value, shape, path)
        case mi.EnumType():
            return _choice(value, [member.value for member in shape.cls], path)
        case mi.LiteralType():
            return _choice(value, shape.values, path)
        case mi.IntType() | mi.FloatType():
            return _number(value, shape, path)
        case mi.StrType():
            return _text(value, shape, path)
        case mi.BoolType():
            if (truth := to_truth(value)) is None:
                raise _WrongType(path, "true or false", value)
            return truth
        case mi.AnyType() if isinstance(value, dict):
            return {key: coerce(item, shape, (*path, key)) for key, item in value.items()}
        case mi.AnyType() if isinstance(value, list):
            return [coerce(item, shape, (*path, index)) for index, item in enumerate(value)]
    return value


def _number(value: object, shape: mi.IntType | mi.FloatType, path: KeyPath) -> float:
    whole = isinstance(shape, mi.IntType)
    number = to_number(value)
    if number is None or (whole and not isinstance(number, int)):
        raise _WrongType(path, "a whole number" if whole else "a number", value)
    checks = (
        ("at least", shape.ge, operator.ge),
        ("more than", shape.gt, operator.gt),
        ("at most", shape.le, operator.le),
        ("less than", shape.lt, operator.lt),
    )
    bounds = [(words, bound, holds) for words, bound, holds in checks if bound is not None]
    if not all(holds(number, bound) for _, bound, holds in bounds):
        allowed = " and ".join(f"{words} {bound}" for words, bound, _ in bounds)
        raise ValidationError(path, f"must be {allowed}, not {number}")
    return number if whole else float(number)


def _text(value: object, shape: mi.StrType, path: KeyPath) -> str:
    if type(value) is int and to_number(value) is not None:
        value = str(value)
    if not isinstance(value, str):
        raise _WrongType(path, "text in quotes", value)
    text = tidy(value)
    _check_length(len(text), shape.min_length, shape.max_length, "characters", path)
    if shape.pattern and not re.search(shape.pattern, text):
        raise ValidationError(path, f"{quoted(text)} does not have the form {shape.pattern}")
    return text


def _choice(value: object, choices: Iterable[Any], path: KeyPath) -> Any:
    known = {to_id(str(choice)): choice for choice in choices}
    if isinstance(value, Enum):
        value = value.value
    number = to_number(value)
    if number is None and not isinstance(value, str | bool):
        raise _WrongType(path, _one_of(known), value)
    name = to_id(str(value if number is None else number))
    if name not in known:
        raise ValidationError(path, f"{_describe(value)} is not a choice here{_hint(name, known)}")
    return known[name]


def _sequence(value: object, shape: mi.CollectionType | mi.TupleType, path: KeyPath) -> list[Any]:
    if not isinstance(value, list | tuple):
        heading = isinstance(value, dict)
        raise _WrongType(path, "a list" + (" of [[headings]]" if heading else " in [ ]"), value)
    if isinstance(shape, mi.TupleType):
        shapes = shape.item_types
        _check_length(len(value), len(shapes), len(shapes), "entries", path)
    else:
        shapes = (shape.item_type,) * len(value)
        _check_length(len(value), shape.min_length, shape.max_length, "entries", path)
    coerced, faults = [], _Faults()
    for index, item in enumerate(value):
        with faults:
            coerced.append(coerce(item, shapes[index], (*path, index)))
    faults.raise_any()
    return coerced


def _mapping(value: object, shape: mi.DictType, path: KeyPath) -> dict[Any, Any]:
    table = _table(value, path)
    _check_length(len(table), shape.min_length, shape.max_length, "entries", path)
    coerced, faults = {}, _Faults()
    for written, item in table.items():
        with faults:
            here = (*path, str(written))
            key = coerce(written, shape.key_type, here)
            if key in coerced:
                raise ValidationError(here, "this key is given twice")
            coerced[key] = coerce(item, shape.value_type, here)
    faults.raise_any()
    return coerced


def _record(value: object, shape: mi.StructType | mi.DataclassType, path: KeyPath) -> Any:
    fields = {to_id(field.encode_name): field for field in shape.fields}
    tag_field = shape.tag_field if isinstance(shape, mi.StructType) else None
    coerced, given, faults = {}, set(), _Faults()
    for written, item in _table(value, path).items():
        key = to_id(str(written))
        with faults:
            if isinstance(shape, mi.StructType) and tag_field and key == to_id(tag_field):
                _choice(item, [shape.tag], (*path, key))
                continue
            if key not in fields:
                raise ValidationError((*path, str(written)), f"unknown key{_hint(key, fields)}")
            if key in given:
                raise ValidationError((*path, str(written)), "this key is given twice")
            given.add(key)
            coerced[fields[key].encode_name] = coerce(item, fields[key].type, (*path, key))
    missing = (key for key, field in fields.items() if field.required and key not in given)
    faults.extend(ValidationError(path, f'"{key}" is missing') for key in missing)
    faults.raise_any()
    try:
        # Built here, not at the top, so that a record's own checks are reported at its place.
        return msgspec.convert(coerced, shape.cls)
    except msgspec.ValidationError as error:
        raise ValidationError(path, str(error)) from None


def _union(value: object, shape: mi.UnionType, path: KeyPath) -> Any:
    if value is None and shape.includes_none:
        return None
    options = [option for option in shape.types if not isinstance(option, mi.NoneType)]
    tagged = {o.tag: o for o in options if isinstance(o, mi.StructType) and o.tag is not None}
    if len(tagged) > 1 and isinstance(value, dict):
        key = to_id(next(iter(tagged.values())).tag_field or "")
        tags = [item for written, item in value.items() if to_id(str(written)) == key]
        if not tags:
            raise ValidationError(path, f'"{key}" is missing')
        return _record(value, tagged[_choice(tags[0], tagged, (*path, key))], path)
    failures = []
    for option in sorted(options, key=_try_order):
        try:
            return coerce(value, option, path)
        except ValidationError as error:
            failures.append(error)
    wanted = []
    for failure in failures:
        if not isinstance(failure, _WrongType) or failure.path != path:
            raise failure
        wanted.append(failure.wanted)
    raise _WrongType(path, " or ".join(dict.fromkeys(wanted)), value)


def _try_order(shape: mi.Type) -> int:
    """The order in which to try a union's types: strictest first, so that "1" becomes an int."""
    if isinstance(shape, mi.Metadata):
        return _try_order(shape.type)
    return {mi.FloatType: 1, mi.BoolType: 2, mi.StrType: 3}.get(type(shape), 0)


def _table(value: object, path: KeyPath) -> dict[Any, Any]:
    if not isinstance(value, dict):
        raise _WrongType(path, "a table of name = value", value)
    return _merge_tables(value.items(), path)


def _merge_tables(entries: Iterable[tuple[Any, Any]], path: KeyPath) -> dict[Any, Any]:
    """Merge tables whose names differ only in spelling, as in [scenes.door] and [Scenes.yard]."""
    table: dict[Any, Any] = {}
    spellings: dict[str, Any] = {}
    for written, item in entries:
        key = spellings.setdefault(to_id(str(written)), written) if type(item) is dict else written
        here = (*path, str(written))
        if key not in table:
            table[key] = item
        elif type(item) is type(table[key]) is dict and len(here) <= MAX_NESTING:
            table[key] = _merge_tables((*table[key].items(), *item.items()), here)
        else:
            raise ValidationError(here, "this key is given twice")
    return table


def _check_length(
    length: int, least: int | None, most: int | None, unit: str, path: KeyPath
) -> None:
    if least == most and least not in (None, length):
        raise ValidationError(path, f"needs exactly {least} {unit}, not {length}")
    if least is not None and length < least:
        cause = "must not be empty" if least == 1 else f"needs at least {least} {unit}"
        raise ValidationError(path, cause)
    if most is not None and length > most:
        raise ValidationError(path, f"too many {unit}: the limit is {most:,}")


def _hint(name: str, known: dict[str, Any]) -> str:
    return did_you_mean(name[:100], known) or f"; expected {_one_of(known)}"


def _one_of(known: dict[str, Any]) -> str:
    more = ", ..." if len(known) > _MAX_CHOICES_SHOWN else ""
    return "one of " + ", ".join(list(known)[:_MAX_CHOICES_SHOWN]) + more


def _describe(value: object) -> str:
    match value:
        case str():
            return quoted(value)
        case bool() | float():
            return str(value).lower()
        case int():
            return "so large a number" if to_number(value) is None else str(value)
        case dict():
            return "a table"
        case list() | tuple():
            return "a list"
    return "nothing" if value is None else "a date or time"
