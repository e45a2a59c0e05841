"""What a caller hears of a message: no reasoning, markup or pauses, and each list item or table cell a sentence."""

import html
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from turnproof.language.numbers import NUMBER_WORD
from turnproof.language.words import plain

_REASONING_TAG = r"(?:think(?:ing)?|thoughts?|reasoning|reflection|scratchpad|analysis)"
# Some chat templates open the block themselves, and a reply that is cut off never closes it.
_REASONING = re.compile(
    rf"<(?P<tag>{_REASONING_TAG})\b[^<>]*>.*?(?:</(?P=tag)>|\Z)|\A(?:(?!<{_REASONING_TAG}\b).)*?</{_REASONING_TAG}>",
    re.I | re.S,
)
_ALIAS = re.compile(r"<sub\s+alias=[\"']([^\"'<>]*)[\"']\s*>[^<]*</sub>", re.I)
_LINE_TAG = re.compile(r"</?(?:br|p|li|tr|div|h\d)\b[^<>]*>", re.I)
_TAG = re.compile(r"</?[a-z][\w:-]*(?:\s[^<>]*)?/?>|[\[(](?:short |long )?pause[^\[\]()]{0,12}[\])]", re.I)
_PAUSE = re.compile(r"\s*\.{3,}\s*(?=[a-z\d$])|(?<=[a-z])\s+-{1,2}\s+(?=(?:and )?\w+ cents)")
_COMMA_IN_AMOUNT = re.compile(
    rf"(?<=thousand),(?= {NUMBER_WORD}\b)|(?<=hundred),(?= (?:and )?{NUMBER_WORD}\b)"
    r"|(?<=dollars),(?= (?:and )?[\w-]+(?: \w+)? cents)",
    re.I,
)
_MARKUP = re.compile(r"[*_`#|\[\n\\]|^\s*[-+>]\s")
_LIST_NUMBER = re.compile(r"^\s*\d{1,2}[.)] +\S", re.M)
_LEADING_NUMBER = re.compile(r"^(\s*(?:[-+*] +)?\d+)(?=[.)](?:\s|$))", re.M)
_INTRODUCES_LIST = re.compile(r"(?: (?:do |offer |give )?(?:any of )?(?:the following|these|this)(?: \w+)?)?:$", re.I)
_DENIES = re.compile(r"(?:n't|\bnot|\bcannot|\bnever|\bunable to)(?: \w+){0,2}$", re.I)
_LONGEST_LABEL = 5  # words
_markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("code")


def without_reasoning(text: str) -> str:
    return _REASONING.sub(" ", text)


@lru_cache(maxsize=10_000)
def spoken(text: str) -> str:
    """One line for each paragraph, list item and table cell."""
    text = _ALIAS.sub(r"\1", without_reasoning(text))
    text = plain(html.unescape(_TAG.sub(" ", _LINE_TAG.sub("\n", text))))
    if not text.isascii():
        text = "".join(c for c in text.replace("•", "-") if unicodedata.category(c) not in ("So", "Sk", "Cf", "Cs"))
        text = text.replace("\ufe0f", "")
    if len(_LIST_NUMBER.findall(text)) < 2:
        text = _LEADING_NUMBER.sub(r"\1\\", text)  # "25. That is the fee" is no list
    lines = _lines(SyntaxTreeNode(_markdown.parse(text)), "") if _MARKUP.search(text) else [text]
    tidied = (" ".join(_PAUSE.sub(" ", part).split()) for line in lines for part in line.split("\n"))
    return "\n".join(_COMMA_IN_AMOUNT.sub("", line) for line in tidied if line)


def _lines(node: SyntaxTreeNode, label: str) -> Iterator[str]:
    """A heading or lead-in is repeated in each item below it, since an item alone does not say what it is about."""
    heading = lead_in = label
    for block in node.children:
        if block.type == "heading":
            yield (title := _inline(block))
            heading = lead_in = f"{title.rstrip(':')} "
        elif block.type == "table":
            yield from _cells(block)
        elif block.type.endswith("_list"):
            yield from (line for item in block.children for line in _lines(item, lead_in))
        elif block.type in ("paragraph", "fence"):
            text = _inline(block)
            yield heading + text
            lead_in = _lead_in(text.rpartition("\n")[2]) or heading
        else:
            yield from _lines(block, heading)


def _lead_in(text: str) -> str:
    """What a list's items take from the line before them: a refusal, or the name of what they describe."""
    opening = _INTRODUCES_LIST.sub("", text.rpartition(". ")[2])
    is_label = len(opening.split()) <= _LONGEST_LABEL and not opening.endswith((".", "?", "!"))
    return f"{opening} " if is_label or _DENIES.search(opening) else ""


def _inline(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if node.type == "s":
        return ""  # struck out
    return "".join(map(_inline, node.children)) if node.children else node.content


def _cells(table: SyntaxTreeNode) -> Iterator[str]:
    header, *rows = ([_inline(cell) for cell in row.children] for part in table.children for row in part.children)
    for name, *cells in rows:
        yield from (f"{name} {column} {cell}." for column, cell in zip(header[1:], cells, strict=True) if cell)
        if not cells:
            yield name
