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
# Degrees, licences, fellowships and honours, as they are printed without dots.
DEGREES = tuple(
    """
    BA BS BSc BSN BScN BN BAS BASc BEd BEng BMed BMedSci BMSc BPharm BPhty BAppSc BHSc BDS BVSc BM BCh BChir BAO BMBS
    BMBCh MB ChB MBBS MBBCh MBChB MBBChir MD DO DM DMD DDS DVM DPM DC DMSc DMedSci DrMed MA MS MSc MSci MRes MPhil MPH
    MSPH MHS MHSc MHA MHSA MBA MPA MPP MSW MSN MScN MN MNSc MEd MEng MMed MMSc MMedSci MSCE MSCR MSCI MSHS MAS MPharm
    MPsych MStat MBiostat MEpi MClinEpi MLS MLIS MDS MCh ScM SM AB PhD DPhil DSc ScD DrSc CSc DrPH DPH EdD PsyD
    DClinPsy JD LLM LLB PharmD DNP DNSc DPT DTM DTMH DCH DNB Dipl DipEd PGDip Hons RN RGN RM RNC RPN LPN LVN NP ANP FNP
    PNP CNP CPNP CRNP NNP ACNP APN APRN ARNP CNS CNM CRNA CCRN CNOR OCN PA PA-C PAC RPh RD RDN LD LDN CDE RRT CRT RT
    RVT RDMS RDCS PT OT OTR SLP LCSW LMSW MT CMA CPhT EMT CGC CCRC CCRP CCRA CRA CRC COT COA COMT OD FRCP FRCPC FRCPE
    FRCPI FRCPCH FRCPath FRCPsych FRCS FRCSC FRCSI FRCSEd FRCA FRCR FRCOG FRCOphth FRCGP FRCEM FRACP FRACS FRACGP
    FRANZCOG FRANZCP FRANZCR FRCPA FANZCA FCICM FFICM FFPH FCP FCPS FMedSci FRS FRSE FACC FACP FACS FACOG FACEP FAAN
    FAAP FAHA FASN FCCM FCCP FESC FSCAI FHRS FEBO MRCP MRCS MRCGP MRCOG MRCPCH MRCPI MRCPath MRCPsych CCFP
    BE BTech BFA BArch MFA MTech MArch MMath MChem MPhys MASt DEng DLitt LLD ThD CPA CFA PE CEng AIA CSI CBE OBE MBE
    KBE DBE QC KC SJ FBA FREng FRSC FIEEE Esq дмн кмн
    """.split()
)
_DEGREES = frozenset(degree.lower() for degree in DEGREES)
# What else may follow a name.
_REMARKS = frozenset(
    """
    esquire ret retired emeritus emerita trustee attorney architect at law chair co-chair chairman pi co-pi deceased
    editor editors ed eds hrsg author translator trans compiler illustrator id orcid et al ред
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
_SHAPED_LIKE_A_DEGREE = re.compile(rf"[A-Z]{{3}}|{_LIKE_A_DEGREE.pattern}")
_SPELLINGS = frozenset((*DEGREES, *map(str.upper, DEGREES)))
_VOWEL = re.compile("[aeiouy]", re.IGNORECASE)
_WORD = re.compile(r"(?<!\w)[^\W\d_]+")
_TITLE_SIGNS = re.compile(r"(?:[^\W\d_]|[. /-])+")
_LONGEST_TITLES = 60  # characters before a name
_LONGEST = 200  # characters of one trailing degree or remark


def is_title(word: str) -> bool:
    return word.lower() in _TITLES


def is_degree(word: str) -> bool:
    """Whether a word is spelt as a degree, with or without dots: "MA", "Ph.D.", "phd", but not the name "Ma"."""
    bare = word.replace(".", "")
    return bare in _SPELLINGS or (len(bare) > 2 and bare.lower() in _DEGREES and not _VOWEL.search(bare))


def titles_start(text: str, start: int) -> int:
    """Return where the titles begin that stand before the name at ``start`` on its line; without any, ``start``."""
    for word in _WORD.finditer(text, max(0, start - _LONGEST_TITLES), start):
        before = text[word.start() : start]
        if _TITLE_SIGNS.fullmatch(before) and (ends := title_ends(before)) and not before[ends[-1] :].strip(". "):
            return word.start()
    return start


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


def degree_starts(text: str, *, unlisted: bool = False) -> list[int]:
    """Return where each of the degrees, marks and bracketed remarks that close a text starts, from the last one on.

    With ``unlisted``, any word that is shaped like a degree counts, if two words that are not in capitals precede it.
    """
    starts: list[int] = []
    end = len(text)
    while found := None if text.isascii() and _is_plainly_a_name(text, end) else _last_item(text, end, unlisted):
        starts.append(end := found.start())
    return starts


def _is_plainly_a_name(text: str, end: int) -> bool:
    word = text[text.rfind(" ", 0, end) + 1 : end]
    return len(word) > 1 and word.isalpha() and word.istitle() and not _is_listed(word)


def _is_listed(word: str) -> bool:
    return (lower := word.lower()) in _DEGREES or lower in _REMARKS or lower in _TITLES


def _last_item(text: str, end: int, unlisted: bool) -> re.Match[str] | None:
    start = max(0, end - _LONGEST)
    if honorific := _HONORIFIC.search(text, start, end):
        return honorific
    found = _TRAILING.search(text, start, end)
    if found is None:
        return None
    item, before = found[0].rstrip(" ,;"), text[: found.start()].rstrip()
    is_unlisted = unlisted and " " in before and not before.isupper() and _SHAPED_LIKE_A_DEGREE.fullmatch(item)
    return found if is_unlisted or _may_follow_a_name(item, before) else None


def _may_follow_a_name(item: str, before: str) -> bool:
    letters = "".join(filter(str.isalpha, item))
    if not letters or item[0] in "([<" or "@" in item or "://" in item:
        return not item[0].isdigit() or not letters
    if before.endswith(",") and len(before.split()) == 1 and not is_title(letters):
        return is_degree(item) and (len(letters) > 3 or not letters.isupper())  # "Doe, MD" has initials
    bare = item.replace(".", "").strip("*†‡0123456789")
    follows_comma = "," in before and " " in before.partition(",")[0]
    if bare.istitle() and bare.isalpha() and item == bare and not (follows_comma and len(bare) > 3):
        return bare == "Dr" or is_degree(bare)  # Ma, Ed and Judge are names
    is_footnote = len(letters) == 1 and letters.isascii() and letters.islower()
    is_like_one = follows_comma and not before.isupper() and _LIKE_A_DEGREE.fullmatch(bare) is not None
    return is_like_one or is_footnote or (_is_listed(bare) and bare.lower() != "sr")
