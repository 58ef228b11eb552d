"""Full or Initial, the third label dimension of the CogNN paper (section 3). Here it follows from the spelling.

Annotation stores hold forms that were derived by this rule, and are validated by it.
"""

from cognomen.names.initials import is_initials


def is_abbreviated(word: str, role: str, *, surname_in_capitals: bool) -> bool:
    """Whether a word of a name is Initial. "ANN" is Full in "ANN LI", and "K" is Initial in "Maria K"."""
    if role == "last":
        return len(word) == 1 and word.isupper()
    return role != "suffix" and is_initials(word, among_capitals=surname_in_capitals)
