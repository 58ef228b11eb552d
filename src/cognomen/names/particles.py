"""The small words that open a surname or join two names, in lower case: "van der Berg", "María del Carmen"."""

# Usually printed in lower case.
LOWER_CASE_PARTICLES = frozenset(
    """af av bin binti da das de dei del dela della dem den der des di do dos du e het la las le los op ten ter und
    van vom von y zu zum zur 't ’t""".split()
)
# The Arabic article usually has a capital: "El Amrani".
PARTICLES = LOWER_CASE_PARTICLES | {"al", "el"}
# Found inside a Spanish or Portuguese given name.
GIVEN_NAME_PARTICLES = frozenset({"da", "de", "del", "do", "dos", "los"})
# Kept among the initials by the U.S. National Library of Medicine: "Mdel C".
NLM_PARTICLES = frozenset({"da", "de", "del", "do", "dos", "du", "el", "le"})
