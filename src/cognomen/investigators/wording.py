"""The words with which articles introduce a study group, thank people, cite them, and title their sections.

They are in English, Spanish, Portuguese, French, German and Italian, without accents. Nothing is decided here: the
model has learnt what each cue is worth. Rebuild it after any change.
"""

import re
from functools import lru_cache
from typing import Literal

from anyascii import anyascii

PERSON = "\ue000"  # stands for a name, so that the wording around people can be read as a whole
Section = Literal["body", "references", "contributions", "statement", "thanks", "appendix", "notes"]

_CUES = {
    "group": r"""\w*groups? \w*teams? consorti(um|a) networks? collaborations? collaborative alliance initiative
        taskforce force party grupos? equip[eoa]s? consor[cz]io rede? groupes? reseau \w*gruppen? konsortiums?
        \w*netzwerke?s? \w*teams gruppo rete""",
    "study": r"""stud(y|ie|io) trial project cohort registry investigation estudi?o ensa[yi]o pro[yj]ecto projek?t[o]?
        etude essai""",
    "investigator": r"""(co|sub)?investigators? collaborators? triall?ists (co)?investigador(a|es|as)?
        colaborador(a?s|es) pesquisadores (co)?investigat(eur|or)[si]?e? collaborat(eurs|ori) \w*pruf(er|arzte?)\w*
        studienarzt\w* sperimentatori ricercatori""",
    "member": r"members? membership miembros membr(os|es|i) integrantes mitglieder\w* componenti",
    "contributor": r"contributors personnel coauthors partners organi[sz]ation",
    "participant": r"participants teilnehmer\w*",
    "committee": r"""\w*committees? boards? panel dsm[bc] i?dmc dmec tsc tmg steering monitoring advisory comites?
        comissao \w*komitees? \w*ausschuss\w* \w*beirat\w* comitato""",
    "site": r"""cent(re|er|ro)s sites? hospitals institutions clinics units practices countries hospita(les|is)
        hopitaux \w*zentren kliniken centri ospedali""",
    "clinician": r"""clinicians physicians doctors practitioners gps researchers surgeons dentists \w+ologists
        pa?ediatricians psychiatrists medicos medecins arzten? medici""",
    "staff": r"""staff nurses students volunteers colleagues assistants technicians individuals people persons
        coordinators reviewers personal personas pessoas personnes mitarbeiter\w* personen personale persone""",
    "patient": r"patient\w* families women children subjects pacientes pazienti",
    "took part": r"""participat\w+ participantes partecipanti recruit\w+ enrol\w+ collaborat(ed|ing) involved
        randomi[sz]ed participar(on|am) participe teilgenommen teilnehmende\w* beteiligt\w* partecipato""",
    "thanks": r"""thank\w* acknowledg(e[sd]?|ing) grateful\w* gratitude indebted appreciat\w+ agradec(e|em|en|emos)
        gracias remerci(e|ent|ons|er) dank(en|t)? bedanken ringrazia(no|mo|re)?""",
    "following": r"follow(s|ing) below siguientes? seguintes? suivante?s? folgenden? seguenti",
    "comprise": r"""includ\w+ compris\w+ consist(s|ed|ing)? composed namely particular(ly)? formado integrado
        comp(ue|o)sto compose besteht gehoren""",
    "list": r"list(ed|ing|a|e)? alphabetical\w* relacion elenco",
    "help": r"""assist(ance|ed|ing) help\w* support\w* advice comments discussions? technical editorial writ(ing|ers?)
        proofreading providing preparation gift ayuda apoyo asistencia comentarios ajuda apoio aide soutien conseils
        hilfe unterstutzung aiuto supporto assistenza""",
    "interest": r"""declares? reports? received honoraria fees grants? employees? employment stock funded funding
        declara[nm]? recibido recebeu declar(e|ent) erklar(t|en) honorare? dichiara(no)?""",
    "task": r"""conce(ived|ption|ptualization) design(ed)? draft(ed|ing) wrote analy[sz](ed|is) revis(ed|ion) approved
        correspond\w+ equally manuscript interpret(ed|ation) manuscrito? manuskripts? manoscritto
        curation methodology visuali[sz]ation acquisition""",
    "author": r"authors?(hip)? autor(es|en|i)? auteurs",
    "their": r"their his her su seu sua leur ihre? loro",
    "for": r"for por pel[ao] pour fur per",
    "we": r"we our nous wir",
    "verb": r"""is was are were has have had be been will would did does can may appears?
        es son fue fueron han sao foi foram
        est sont ont ete ist sind war waren wurden? haben sono stat[oi] hanno""",
    "and": r"and y e et und &",
    "year": r"(19|20)\d\d[a-z]?",
    "imprint": r"al doi https? pmid vol pp eds? press",
}
_CUE_PATTERNS = {cue: re.compile("|".join(words.split())) for cue, words in _CUES.items()}
_WORD = re.compile(rf"[^\W_]+|[{PERSON}:;,.()\[\]&\t*†–—-]")
_VERB = re.compile(rf"\b(?:{_CUE_PATTERNS['verb'].pattern})\b", re.IGNORECASE)
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+(?: (?:for|and|of|the) (?=[A-Z][a-z]))?")
_LOWER_CASE_WORD = re.compile(r"(?<!\S)[a-zà-ÿ]{4,}")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
CITATION = re.compile(
    rf"\b(?i:et al|doi)\b|{PERSON}[., ]*\(?(?:19|20)\d\d|\b(?:19|20)\d\d[a-z]?\)? ?[;,.] ?\d|\d\)?[:,] ?e?\d+[-–]\d"
    r"|[,;] (?:19|20)\d\d\.?$"
)

_SECTIONS: dict[Section, str] = {
    "body": r"""abstract|summary|introduction|background|(?:\w+ and )?methods|results|discussion|conclusions?
        |resumen|resumo|resume|zusammenfassung|riassunto|introduccion|introducao|einleitung|introduzione
        |resultados|resultats|ergebnisse|risultati|discusion|discussao|diskussion|discussione""",
    "references": r"""references(?: and notes| cited)?|reference list|bibliograph(?:y|ie)|\w+ cited|publications
        |referencias(?: bibliograficas)?|bibliografia|literatur(?:verzeichnis)?""",
    "contributions": r"""(?:authors?\W{0,2}s? |credit authorship )contributions?|authorship|contributions of authors
        |contributorship|contribuc\w+ d\w+ (?:los )?autor\w+|contributions? des auteurs|autorenbeitrage?
        |contribut[oi] degli autori""",
    "statement": r"""authors?\W{0,2}s? (?:information|details|affiliations?)|authors|affiliations?
        |correspond\w+(?: authors?| to)?|(?:declarations? of |disclosures? of |potential )*
        (?:competing|conflicts? of|conflicting|duality of)(?: \w+)? interests?|declarations?(?: of interests?)?
        |(?:\S+ ){0,2}disclosures?(?: (?:of|for) .*)?|funding(?: sources?)?|sources? of funding|role of the .*
        |financial support|(?:list of )?abbreviations|ethic\w+ (?!committee$).*|data (?:sharing|availability).*
        |availability of data.*|copyright|(?:academic |handling )?editors?|edited by|reviewed by|reviewers?|citation
        |cite this .*|how to cite.*|pre-publication history|confli\w+ d\w*\W+inter\w+|interessenkonflikte?
        |(?:declaration de )?liens d\W+interets?|financiacion|financiamento|financement|forderung|finanziamenti""",
    "thanks": r"(?:\w+ )?acknowledge?ments?|agradecimi?entos?|remerciements|danksagung(?:en)?|ringraziamenti",
    "appendix": r"""(?:online |web ?|e-?)?(?:appendix|annexe?|anexo|apendice|anhang|appendice|allegato)(?: \w{1,3})?
        |appendices|(?:online )?(?:supplement\w*|supporting)(?: online)?
        (?: appendix| material\w*| information| content| \d)?""",
    "notes": r"(?:foot|end)?notes|contributors|notas|anmerkungen",
}
_SECTION_TITLES = {
    name: re.compile(r"[\W\d]{0,8}(?:" + re.sub(r"\n *", "", pattern) + r")(?: statements?)?\W*")
    for name, pattern in _SECTIONS.items()
}
_LABEL_END = re.compile(r"[:—]|(?<=[^\W\d_]{3})\.")
_RUN_IN_LABEL_END = re.compile(rf"(?<=[a-z]) (?=[A-Z{PERSON}])")
_LONGEST_LABEL = 90


def words(text: str) -> list[str]:
    """The words and punctuation marks, in lower case and without accents."""
    return [_folded(word) for word in _WORD.findall(text)]


@lru_cache(maxsize=50_000)
def cue(word: str) -> str | None:
    """What kind of word one of :func:`words` is, in whichever language."""
    return next((name for name, pattern in _CUE_PATTERNS.items() if pattern.fullmatch(word)), None)


def cues(text: str) -> list[str]:
    return [found for word in words(text) if (found := cue(word))]


def section(line: str) -> Section | None:
    """The standard section that a line is the title of, or that it opens with a label such as "Funding:"."""
    opening = line[:_LONGEST_LABEL]
    labels = [_LABEL_END.split(opening, maxsplit=1)[0]]
    if len(line) > _LONGEST_LABEL:  # print sets a label in bold, with nothing after it
        labels.append(_RUN_IN_LABEL_END.split(opening, maxsplit=1)[0])
    return next(filter(None, map(_titled, labels)), None)


def has_verb(text: str) -> bool:
    return _VERB.search(text) is not None


def lower_case_words(text: str) -> int:
    """How many longer words begin in lower case: in any language, few in a list and many in a sentence."""
    return len(_LOWER_CASE_WORD.findall(without_brackets(text)))


def without_affiliations(text: str) -> str:
    """The "Support" of "Office for Research Support" is no cue, nor is anything in brackets."""
    return _CAPITALISED.sub("", without_brackets(text))


def without_brackets(text: str) -> str:
    return _BRACKETED.sub("", text)


@lru_cache(maxsize=50_000)
def _folded(word: str) -> str:
    return word if word == PERSON else anyascii(word).lower()


@lru_cache(maxsize=50_000)
def _titled(label: str) -> Section | None:
    title = (label if label.isascii() else anyascii(label)).lower()
    return next((name for name, known in _SECTION_TITLES.items() if known.fullmatch(title)), None)
