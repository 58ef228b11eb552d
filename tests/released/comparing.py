import json


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def like(found, expected):
    """Drop the keys that were added since."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: like(found[key], inner) for key, inner in expected.items() if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(like, found, expected))
    return found
