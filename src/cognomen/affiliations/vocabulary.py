"""What kind of word a word is: by short lists for degrees and roles, and by counts for institutions and places.

The weights were learnt with these lists: after a change, train again.
"""

import re
import unicodedata
from collections.abc import Mapping

from cognomen.names.titles import DEGREES

_LISTS = {
    "degree": " ".join(DEGREES),
    "office": """
        chair chairman chairperson chairwoman cochair president vice director head lead leader chief principal
        coordinator coordinating manager administrator secretary officer convenor deputy senior junior assistant
        associate independent principle trialist applicant examiner subinvestigator coinvestigator co-investigator
        sub-investigator pi co-pi representative observer advisor adviser consultant monitor adjudicator assessor
        reviewer liaison supervisor dean editor sponsor
    """,
    "profession": """
        statistician biostatistician epidemiologist nurse midwife midwives physician doctor surgeon practitioner
        pharmacist psychologist psychiatrist physiotherapist therapist dietitian dietician nutritionist technician
        technologist programmer analyst scientist researcher fellow lecturer professor student economist dentist
        paediatrician pediatrician anaesthetist obstetrician sonographer interviewer counsellor counselor worker
        specialist registrar resident postdoc postdoctoral post-doc candidate scholar intern engineer undergraduate
        instructor emeritus expert paramedic facilitator educator driver
    """,
    "body": "committee subcommittee board panel council secretariat team staff personnel office core dsmb dmc tsc tmg",
    "task": """
        steering executive monitoring safety data management writing advisory adjudication endpoint endpoints events
        publications publication scientific ethics statistical statistics analysis coordination administration
        administrative oversight operations review protocol recruitment project technical
        collection entry support computing programming randomisation randomization pharmacy quality coding fieldwork
    """,
    "investigator": "investigator clinician",  # alone, they are no role
    "member": "member members membership collaborator collaborators contributor contributors participants authors",
    "group": "group groups study trial consortium network collaboration collaborative trialists",
    "funding": "funded funding supported sponsored grant grants approved supplied award fees",
    "month": "january february march april may june july august september october november december",
}
_KINDS = {word.lower(): kind for kind, words in _LISTS.items() for word in words.split()}
JOBS = [
    word for word, kind in _KINDS.items() if kind in ("office", "profession") and re.search("(?:[eo]r|ist|an)$", word)
]

# A word's entry in the lexicon: how typical of affiliations it is, from 0 to 7, and these flags.
TYPICALITY, COUNTRY, PLACE, INSTITUTION, COMMON = 0b111, 1 << 3, 1 << 4, 1 << 5, 1 << 6
Lexicon = Mapping[str, int]


# The lexicon's sources are in Latin script.
_FOREIGN_INSTITUTION = re.compile(
    "универс|універс|институт|інститут|больниц|лікарн|клиник|центр|кафедр|πανεπιστημ|νοσοκομ|κλινικ"
    "|大学|大學|医院|醫院|病院|学院|學院|研究所|中心|センター|대학|병원|연구소|جامعة|مستشفى|אוניברסיט|มหาวิทยาลัย|โรงพยาบาล"
)


def entry_of(word: str, lexicon: Lexicon) -> int:
    if not word.isascii() and _FOREIGN_INSTITUTION.search(word.lower()):
        return INSTITUTION | TYPICALITY
    return lexicon.get(folded(word), 0)


def folded(word: str) -> str:
    """In lower case, without accents or dots."""
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word.replace("’", "'").replace("‐", "-").replace("‑", "-"))
        word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return word.lower().replace(".", "") or word


def kind_of(word: str) -> str:
    """The list that holds the word, its singular or its last part ("Co-Chairs"), or ""."""
    key = folded(word).replace("co-ordinat", "coordinat")
    if kind := _KINDS.get(key):
        return kind if kind != "degree" or not word.islower() else ""
    last = key.rpartition("-")[2]
    kind = next(filter(None, map(_KINDS.get, (key.removesuffix("s"), last, last.removesuffix("s")))), "")
    kind = kind or ("profession" if key.removesuffix("s").endswith(("ologist", "ician", "therapist", "trist")) else "")
    return "" if kind == "degree" else kind


def is_role_word(word: str) -> bool:
    return kind_of(word) in ("office", "profession", "investigator", "body")
