"""Changing a YAML file that a person has worked on, without losing their comments."""

import re
import warnings
from io import StringIO
from typing import Any

from pydantic import BaseModel
from ruamel.yaml import YAML
from ruamel.yaml.constructor import RoundTripConstructor
from ruamel.yaml.representer import RoundTripRepresenter

from output.suite import layout


class _Constructor(RoundTripConstructor):
    """Keeps scalars as they were spelt: read as a number, a phone number would lose its plus sign."""


class _Representer(RoundTripRepresenter):
    """Writes `null` where ruamel would write nothing."""


for _tag in ("int", "float", "timestamp"):
    _Constructor.add_constructor(f"tag:yaml.org,2002:{_tag}", RoundTripConstructor.construct_unknown)
_Representer.add_representer(type(None), lambda self, _: self.represent_scalar("tag:yaml.org,2002:null", "null"))


def rewritten(text: str, old: BaseModel, new: BaseModel) -> str:
    """`text`, which holds `old`, changed as little as possible to hold `new`."""
    if text == layout.text_of(old):
        return layout.text_of(new)  # nothing of a person's to keep, and this is many times faster
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 2**20
    yaml.Constructor, yaml.Representer = _Constructor, _Representer
    out = StringIO()
    with warnings.catch_warnings(action="ignore"):
        yaml.dump(_merge(yaml.load(text), layout.plain(old), layout.plain(new)), out)
    return out.getvalue() + "".join(f"{comment}\n" for comment in _lost_comments(text, old, out.getvalue()))


def _lost_comments(text: str, old: BaseModel, result: str) -> list[str]:
    """A comment hangs on the item before it, and would vanish with an item that is replaced or removed."""
    values = layout.text_of(old)
    found = (comment.rstrip() for comment in re.findall(r"(?<!\S)#.*", text))
    return [comment for comment in dict.fromkeys(found) if comment not in result and comment not in values]


def _merge(written: Any, old: Any, new: Any) -> Any:
    if old == new:
        return written
    if all(isinstance(value, dict) for value in (written, old, new)):
        for key in old.keys() - new.keys():
            written.pop(key, None)
        for position, (key, value) in enumerate(new.items()):
            if key in written:
                written[key] = _merge(written[key], old[key], value) if key in old else value
            elif key not in old or old[key] != value:
                written.insert(min(position, len(written)), key, value)
        return written
    if all(isinstance(value, list) for value in (written, old, new)):
        was = {_identity(item, n): (node, item) for n, (node, item) in enumerate(zip(written, old, strict=True))}
        merged = [_merge(*was.get(_identity(item, n), (None, None)), item) for n, item in enumerate(new)]
        del written[len(merged) :]
        for position, item in enumerate(merged):
            if position == len(written):
                written.append(item)
            elif written[position] is not item:
                written[position] = item
        return written
    return new


def _identity(item: Any, position: int) -> Any:
    return item.get("id", position) if isinstance(item, dict) else position
