"""Titles and degrees: what may stand before and behind a name without being a part of it.

Words that are also common names (Dean, Justice, King, Sheikh) are not listed, so they are never dropped.
"""

import re

_TITLES = frozenset(
    """
    dr drs dra dott dottssa ssa doctor doktor docteur prof profs profa profe professor professeur profesor profesora
    professora professore pr mr mrs ms miss mx mister sir dame madam madame mme mlle monsieur herr frau sr sra srta
    señor señora dña rev revd reverend fr father sister rabbi imam honorable honourable assoc associate asst
    assistant adj adjunct emeritus emerita visiting distinguished univ priv doz pd apl habil dipl inż rer doç yrd
    uzm arş gör öğr üyesi sayın mudr mvdr rndr phdr judr mgr mtro mtra engr avv atty attorney colonel lt lieutenant
    capt captain cpt cdr commander sgt sergeant senator representative congressman congresswoman mayor president
    governor ambassador judge smt shri hj dato datuk puan encik pgs ths ông проф профессор доц акад доцент академик д-р
    чл корр канд техн наук дмн кмн δρ καθ καθηγητής καθηγήτρια επίκ κα ד"ר ד״ר פרופ פרופסור מר גב הרב עו"ד د أ
    الدكتور الدكتورة دكتور الأستاذ الاستاذ الشيخ السيد دکتر آقای خانم مهندس استاد डॉ डा प्रो प्रा प्रोफेसर श्री
    श्रीमती सुश्री पं
    """.split()
)
# Without a dot, these are names.
_DOTTED_TITLES = frozenset(
    "phil em pol ing doc hon med dent nat mag ir op gen col arch eng adv maj brig adm inf hab lic ts gs".split()
)
_DEGREES = frozenset(
    """
    ab ba bs bsc bsn beng bed bds bm bch bchir bpharm bvsc ma ms msc msci mphil med meng mba mfa mha mhs mls mlis
    mpa mph msph msn msw mres mmed md mb chb mbbs mbbch mbchb dm do dc dds dmd dvm dnp dpm dpt dmsc dphil drph dsc
    edd jd llb llm lld od phd pharmd psyd scd thd rn np pa pa-c pt ot rd rph cnm cpa cfa pe aia csi lpn rrt cra cbe
    obe mbe kbe frs qc kc sj esq esquire ret retired emeritus emerita trustee attorney architect at law chair
    co-chair chairman pi co-pi deceased editor editors ed eds hrsg author translator trans compiler illustrator id
    orcid et al дмн кмн ред
    """.split()
)
# A title of Thai, which is joined to the name, and an honorific of Chinese, Japanese or Korean, which follows it.
_JOINED_TITLE = r"""(?:
      นางสาว|นาย|นาง|คุณ|อาจารย์|(?:รอง|ผู้ช่วย)?ศาสตราจารย์|แพทย์หญิง|แพทย์|ว่าที่|หม่อม(?:หลวง|ราชวงศ์)
    | (?:พล|พัน|ร้อย|สิบ|จ่าสิบ|นาวา|เรือ)(?:ตำรวจ|อากาศ|เรือ)?(?:เอก|โท|ตรี)(?:หญิง)?
    | [ก-ฮ]{1,3}\.(?:หญิง)?
)(?=\s*[ก-ฮเ-ไ])"""
_HONORIFIC = re.compile(
    "(?<=..)(?:副?教授|博士|先生|女士|老师|老師|医生|院士|氏|様|さん|[ ]?(?:교수|박사|선생)님?|[ ]씨|님)$"
)
_LEADING = re.compile(rf"[\W\d_]*+(?:({_JOINED_TITLE})|(д-р|(?:[^\W\d_]|[\u0900-\u094f]|[\"״](?=\w))+))", re.VERBOSE)
_TRAILING = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>|[^\s,;]+)[\s,;.]*$")
_LIKE_A_DEGREE = re.compile(r"[A-Z]{4,}(?:-[A-Z]+)?|[A-Z]{2,}[a-z]+[A-Z]*|[A-Z][a-z]{1,3}[A-Z]")
_LONGEST = 200  # characters of one trailing degree or remark


def is_title(word: str) -> bool:
    return word.lower() in _TITLES


def title_ends(text: str) -> list[int]:
    """Return where each of the titles that open a text ends."""
    ends: list[int] = []
    while found := _LEADING.match(text, ends[-1] if ends else 0):
        word = found[2] or ""
        # Among titles, any small abbreviation is one more: "Dr. rer. soc."
        may_be_short = word.lower() in _DOTTED_TITLES or (bool(ends) and word.islower())
        is_abbreviation = may_be_short and text.startswith(".", found.end())
        if not (found[1] or is_title(word) or is_abbreviation or (found.end() == 1 and text.startswith("A/"))):
            break
        ends.append(found.end())
    return ends


def degree_starts(text: str) -> list[int]:
    """Return where each of the degrees, marks and bracketed remarks that close a text starts, from the last one on."""
    starts: list[int] = []
    end = len(text)
    while found := None if text.isascii() and _is_plainly_a_name(text, end) else _last_item(text, end):
        starts.append(end := found.start())
    return starts


def _is_plainly_a_name(text: str, end: int) -> bool:
    word = text[text.rfind(" ", 0, end) + 1 : end]
    return len(word) > 1 and word.isalpha() and word.istitle() and word.lower() not in _DEGREES and not is_title(word)


def _last_item(text: str, end: int) -> re.Match[str] | None:
    start = max(0, end - _LONGEST)
    if honorific := _HONORIFIC.search(text, start, end):
        return honorific
    found = _TRAILING.search(text, start, end)
    return found if found and _may_follow_a_name(found[0].rstrip(" ,;"), text[: found.start()].rstrip()) else None


def _may_follow_a_name(item: str, before: str) -> bool:
    letters = "".join(filter(str.isalpha, item))
    if not letters or item[0] in "([<" or "@" in item or "://" in item:
        return not item[0].isdigit() or not letters
    if before.endswith(",") and len(before.split()) == 1 and not is_title(letters):
        return False  # "Doe, MD" has initials
    bare = item.replace(".", "").strip("*†‡0123456789")
    follows_comma = "," in before and " " in before.partition(",")[0]
    if bare.istitle() and bare.isalpha() and item == bare and not (follows_comma and len(bare) > 3):
        return bare in ("Esq", "Dr")  # Ma, Ed and Judge are names
    is_footnote = len(letters) == 1 and letters.isascii() and letters.islower()
    is_like_one = follows_comma and not before.isupper() and _LIKE_A_DEGREE.fullmatch(bare) is not None
    return bare.lower() in _DEGREES or is_like_one or is_footnote or (is_title(bare) and bare.lower() != "sr")
