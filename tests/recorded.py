"""Reading made-up files of records."""

from cognomen.readers import read_bytes

ORCID = "0000-0002-1825-0097"


def outcomes(content, name="made", **options):
    errors = []
    content = content.encode() if isinstance(content, str) else content
    return list(read_bytes(content, name, on_error=errors.append, **options)), errors


def only(content, name="made", **options):
    """The file's one document."""
    (document,), errors = outcomes(content, name, **options)
    assert errors == []
    return document


def credited(document):
    """Each person's relation and name, and then each body's."""
    return [(each.relation, each.text) for each in (*document.marked, *document.organisations)]


def texts(document):
    return [name.text for name in document.marked]
