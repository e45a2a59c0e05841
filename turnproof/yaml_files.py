"""YAML that people edit: read into models, with errors that name the file, the line and the key."""

import re
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from turnproof.errors import TurnproofError

T = TypeVar("T")

_TAG = "tag:yaml.org,2002:"
_MOST_ERRORS = 8
_MOST_VALUES = 2_000_000  # with aliases expanded: a few lines of them can stand for billions
_DEEPEST = 100
_SHORT = 40
_UNSEEN = {  # causes of a syntax error that the parser's own words do not lead to
    r"^<{7} ": "It holds a merge conflict: settle the lines between <<<<<<< and >>>>>>>.",
    r"^ *\t": "Indent with spaces, not tabs.",
    r"^ *\xa0|:\xa0": "It holds no-break spaces, as pasted text does. Retype them as ordinary spaces.",
}


class _Loader(yaml.CSafeLoader):
    """Only what JSON would call a number, a boolean or null is one: `no`, `02134`, `+1202…` and `9:30` stay text."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        """A list of names or short phrases, such as an accept list, reads best on one line."""
        short = all(isinstance(item, str) and len(item) <= _SHORT and ": " not in item for item in data)
        return self.represent_sequence(_TAG + "seq", data, flow_style=short)


for _name, _pattern, _first in [
    ("null", r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", list("tTfF")),
    ("int", r"-?(0|[1-9][0-9]{0,30})", list("-0123456789")),
    ("float", r"-?(0|[1-9][0-9]*)\.[0-9]+(e[-+][0-9]+)?", list("-0123456789")),
    ("merge", r"<<", ["<"]),
]:
    _Loader.add_implicit_resolver(_TAG + _name, re.compile(f"(?:{_pattern})$"), _first)

_Dumper.add_representer(list, _Dumper.represent_list)
# PyYAML quotes what YAML 1.1 would misread. Editors follow YAML 1.2, to which 09123 and 1e3 are numbers too.
_Dumper.add_implicit_resolver(
    _TAG + "float", re.compile(r"[-+]?(0o[0-7]+|[0-9_.]+([eE][-+]?[0-9]+)?)$"), list("-+.0123456789")
)


def dump(data: object) -> str:
    """Keys keep the order given, and no value is folded over lines."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**20)


def load(path: Path, shape: type[T]) -> T:
    """The file as `shape`: a model, or any type that pydantic knows."""
    return loads(read_text(path), shape, name=str(path))


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise TurnproofError(f"{path} cannot be read: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise TurnproofError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def loads(text: str, shape: type[T], *, name: str) -> T:
    root, data = _parse(text, name)
    if root is None:
        raise TurnproofError(f"{name} is empty. Fill it in or delete it.")
    adapter = _adapter(shape)  # type: ignore[arg-type]
    try:
        value: T = adapter.validate_python(data)
    except ValidationError as error:
        problems = list(dict.fromkeys(f"{name}, {_explain(root, detail, adapter)}" for detail in error.errors()))
        more = [f"… and {len(problems) - _MOST_ERRORS} more."] if len(problems) > _MOST_ERRORS else []
        raise TurnproofError("\n".join(problems[:_MOST_ERRORS] + more)) from None
    return value


def did_you_mean(word: object, known: Any) -> str:
    """A sentence, with its leading space, that offers the nearest of `known`; empty when none is near."""
    nearest = get_close_matches(str(word), sorted(known), n=1)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _parse(text: str, name: str) -> tuple[yaml.Node | None, Any]:
    loader = _Loader(text)
    try:
        root = loader.get_single_node()
        if root is None:
            return None, None
        _inspect(root, name)
        return root, loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        place = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        remedy = "Check the indentation, and put quotes around text that holds a colon or starts with a symbol."
        remedy = next((advice for sign, advice in _UNSEEN.items() if re.search(sign, text, re.M)), remedy)
        raise TurnproofError(f"{name}{place}: not valid YAML ({error.problem}). {remedy}") from None
    except (yaml.YAMLError, ValueError, KeyError, RecursionError) as error:
        raise TurnproofError(f"{name}: not valid YAML ({str(error).splitlines()[0]}).") from None


def _inspect(root: yaml.Node, name: str) -> None:
    """Refuse a repeated key, of which PyYAML would silently keep the last, and a file that expands without end."""
    level, seen = [root], 0
    for _ in range(_DEEPEST):
        below: list[yaml.Node] = []
        for node in level:
            if isinstance(node, yaml.SequenceNode):
                below += node.value
            elif isinstance(node, yaml.MappingNode):
                keys = set()
                for key, value in node.value:
                    if not isinstance(key, yaml.ScalarNode):
                        raise TurnproofError(f"{name}, line {_line(key)}: put quotes around text that starts with {{.")
                    if key.value in keys:
                        raise TurnproofError(f"{name}, line {_line(key)}: '{key.value}' is given twice. Keep one.")
                    keys.add(key.value)
                    below.append(value)
            if seen + len(below) > _MOST_VALUES:
                raise TurnproofError(f"{name} holds more than {_MOST_VALUES:,} values. Split it, or drop its aliases.")
        if not below:
            return
        level, seen = below, seen + len(below)
    raise TurnproofError(f"{name} is nested more than {_DEEPEST} levels deep. Flatten it.")


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _explain(root: yaml.Node, detail: ErrorDetails, adapter: TypeAdapter[Any]) -> str:
    node, parent, line, path = root, root, _line(root), ""
    for step in detail["loc"]:  # steps that name a union's member match nothing in the file, and are passed over
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node, line, path = node.value[step], _line(node.value[step]), f"{path}[{step}]"
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == str(step):
                    parent, node, line, path = node, value, _line(key), f"{path}.{step}"
                    break
    place = f"line {line}" + (f", {path.removeprefix('.')}" if path else "")
    return f"{place}: {_problem(detail, parent, adapter)}"


def _problem(detail: ErrorDetails, parent: yaml.Node, adapter: TypeAdapter[Any]) -> str:
    given, context = detail["input"], detail.get("ctx", {})
    match detail["type"]:
        case "missing":
            return f"'{detail['loc'][-1]}' is missing. Add it."
        case "extra_forbidden":
            valid = _valid_keys({key.value for key, _ in parent.value}, str(detail["loc"][-1]), adapter)
            return "unknown key." + (did_you_mean(detail["loc"][-1], valid) or f" Use {', '.join(valid)}.")
        case "literal_error" | "union_tag_invalid":
            given, expected = context.get("tag", given), context.get("expected") or context["expected_tags"]
            found = "it is empty" if given in (None, "") else f"'{str(given)[:60]}' is unknown"
            return f"{found}. Use {expected}." + did_you_mean(given, re.findall(r"'(.*?)'", expected))
        case "union_tag_not_found":
            return f"{context['discriminator']} is missing. Add it."
        case "string_type" if isinstance(given, bool | int | float):
            return "this must be text. Put it in quotes."
        case "string_type" if given is None:
            return "it is empty. Fill it in, or delete the line."
        case "date_type" | "date_from_datetime_parsing" | "date_from_datetime_inexact":
            return "this must be a date, as YYYY-MM-DD."
        case "model_type" | "model_attributes_type" | "dict_type":
            return "this must be a set of `key: value` lines."
    return detail["msg"].removeprefix("Value error, ").rstrip(".") + "."


def _valid_keys(present: set[str], unknown: str, adapter: TypeAdapter[Any]) -> list[str]:
    """The keys of whichever model is most like the mapping that was written."""
    schema = adapter.json_schema()
    models = [list(model.get("properties", ())) for model in (schema, *schema.get("$defs", {}).values())]
    models = [keys for keys in models if unknown not in keys]
    return max(models, key=lambda keys: (len(present.intersection(keys)), bool(did_you_mean(unknown, keys))))
