"""The text of a record's XML elements, and the people in them."""

from collections.abc import Iterator
from dataclasses import replace

from cognomen.names.organisations import is_organisation
from cognomen.readers.bibliographic.credits import credits_in, divided, inverted, organisation
from cognomen.readers.bibliographic.record import ORCID, Credit
from cognomen.readers.rows import label_key, labelled_part
from cognomen.readers.xml import Element, local_name

# Tags and attributes, by their label_key.
_WHOLE_NAMES = "name fullname creatorname contributorname authorname personname displayname authornamepaper".split()
_BODIES = "literal corporatename organizationname collectivename corporate".split()
_PARTS = {"nameparticle": "particle", "particle": "particle", "droppingparticle": "particle", "keynames": "last"} | {
    **{"nondroppingparticle": "particle", "namesbeforekey": "given", "namesuffix": "suffix", "authorsuffix": "suffix"}
}
_WRAPPERS = frozenset("seq bag li namelist person agent description item author creator editor contributor".split())
_AFFILIATIONS = ("affiliation", "affiliations", "institution")


def texts_at(element: Element, path: str) -> list[str]:
    """The text of each element on the path that has any, with its inline markup set aside."""
    texts = (" ".join("".join(found.itertext()).split()) for found in element.iterfind(path))
    return [text for text in texts if text]


def text_at(element: Element, *paths: str) -> str:
    """The first text on the first of the paths that has any."""
    return next((text for path in paths for text in texts_at(element, path)), "")


def harvested_id(record: Element) -> str:
    """The identifier that an OAI-PMH harvest gives the record, if it is in one."""
    return next(
        filter(None, (text_at(each, "{*}header/{*}identifier") for each in record.iterancestors("{*}record"))), ""
    )


def key_of(element: Element) -> str:
    """The tag without its namespace, case or punctuation."""
    return label_key(local_name(element))


def name_part(key: str) -> str | None:
    """The part of a name that a field with this key holds, if any."""
    return _PARTS.get(key) or labelled_part(key)


def credits_at(element: Element, relation: str) -> Iterator[Credit]:
    """Those whom an element names, in whatever vocabulary: by parts, whole, or in a list that it wraps.

    A name that is given in several forms counts once, and the divided form is preferred.
    """
    fields = {label_key(name.rpartition("}")[2]): value.strip() for name, value in element.attrib.items()}
    fields |= {key_of(child): text for child in reversed(element) if (text := text_at(child, "."))}
    parts: dict[str | None, str] = {}
    for key in sorted(fields, key=lambda key: key.startswith("initial")):
        parts.setdefault(name_part(key), fields[key])
    has_own_text = (element.text or "").strip() and not {"last", "given"} <= parts.keys()
    whole = _own_text(element) if has_own_text else next(filter(None, map(fields.get, _WHOLE_NAMES)), "")
    kind = " ".join(each.get(name, "") for each in (element, *element) for name in ("nameType", "type")).lower()
    given = " ".join(filter(None, (parts.get("given"), parts.get("middle"))))
    last = " ".join(filter(None, (parts.get("particle"), parts.get("last")))).replace("' ", "'")
    if body := next(filter(None, map(fields.get, _BODIES)), "") or ("organi" in kind + key_of(element) and whole):
        credits = [organisation(body, relation)]
    elif last and given:
        credits = [divided(last, given, parts.get("suffix", ""), relation)]
    elif whole and whole not in (last, given):
        credits = [inverted(whole, relation)] if "personal" in kind else list(credits_in(whole, relation))
    elif last or given:
        alone = last or given
        credits = [
            organisation(alone, relation)
            if " " in alone and is_organisation(alone)
            else divided(alone, "", "", relation)
        ]
    else:
        inner = (child for child in element if key_of(child) in _WRAPPERS or key_of(child).startswith("organi"))
        yield from (credit for child in inner for credit in credits_at(child, relation))
        return
    yield from [_with_details(credits[0], element)] if len(credits) == 1 else credits


def _own_text(element: Element) -> str:
    """Without the fields that follow a name in the same element."""
    kept = (text_at(child, ".") if key_of(child) in ("b", "i", "u", "em") else "" for child in element)
    return (element.text or "") + "".join(text + (child.tail or "") for text, child in zip(kept, element, strict=True))


def _with_details(credit: Credit, element: Element) -> Credit:
    places = (child for child in element if key_of(child) in _AFFILIATIONS)
    affiliations = (
        text_at(each, ".") for place in places for each in place.findall(".//{*}institution_name") or [place]
    )
    # An ISNI has the same form, so the word must stand in the tag, an attribute or the address.
    marked = (" ".join([local_name(each), *each.keys(), *each.values(), each.text or ""]) for each in element.iter())
    orcid = next((text for text in marked if "orcid" in text.lower() and ORCID.search(text)), credit.orcid)
    return replace(credit, affiliations=tuple(affiliations), orcid=orcid)
