"""YAML as a tree of elements, so that its fields are read as XML's are."""

import re
from collections.abc import Iterator
from itertools import count

import yaml
from lxml import etree

from cognomen.errors import InputError
from cognomen.readers.rows import label_key
from cognomen.readers.xml import Element

_DEEPEST = 100
_ELEMENTS_PER_CHARACTER = 5  # beyond which aliases only blow the file up
_NULL = "tag:yaml.org,2002:null"
_UNWRITABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PAST_A_LIMIT = f"nested more than {_DEEPEST} deep, or its aliases repeat too much; simplify it"


def parse_yaml(text: str) -> Element:
    """Each key becomes an element with its ``label_key`` as the tag, once for each item if its value is a list.

    Values stay as they are written, so the surname "No" is no boolean. Nothing that a tag names is ever built.
    """
    root, made = etree.Element("document"), count()

    def fill(element: Element, node: yaml.Node, depth: int) -> None:
        if depth > _DEEPEST or next(made) > _ELEMENTS_PER_CHARACTER * len(text):
            raise InputError(_PAST_A_LIMIT)
        if isinstance(node, yaml.ScalarNode):
            is_null = node.tag == _NULL and node.value != "Null"  # which is a surname
            element.text = "" if is_null else _UNWRITABLE.sub(" ", node.value)
        for tag, inner in _children(node):
            fill(element if tag is None else etree.SubElement(element, tag), inner, depth + 1)

    try:
        documents = list(yaml.compose_all(text, yaml.SafeLoader))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"malformed YAML ({getattr(error, 'problem', None) or 'a control character'}); fix it"
        raise InputError(cause, place=mark and f"line {mark.line + 1}") from error
    except RecursionError:
        raise InputError(_PAST_A_LIMIT) from None
    for document in documents:
        fill(root if len(documents) == 1 else etree.SubElement(root, "item"), document, 0)
    return root


def _children(node: yaml.Node) -> Iterator[tuple[str | None, yaml.Node]]:
    """The tag is ``None`` for a mapping that "<<" merges into this one."""
    if isinstance(node, yaml.SequenceNode):
        yield from (("item", item) for item in node.value)
    elif isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            label = label_key(key.value) if isinstance(key, yaml.ScalarNode) else ""
            tag = None if key.value == "<<" else label if re.fullmatch("[a-zà-öø-ž]+", label) else "item"
            yield from ((tag, item) for item in (value.value if isinstance(value, yaml.SequenceNode) else [value]))
