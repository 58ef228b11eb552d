"""Words that stand around names. In a template, ``{n}`` is a person, ``{l}`` a surname and ``{g}`` a given name;
capitals (``{N}``, ``{L}``, ``{G}``) mark the same inside something that is only named after a person."""


def alternatives(text: str) -> tuple[str, ...]:
    """Return the items of a list that has bars between them."""
    return tuple(" ".join(item.split()) for item in text.split("|"))


TITLES = alternatives("""
    Dr|Dr|Dr.|Dr.|Dr.|Prof|Prof.|Prof.|Professor|Professor|Prof. Dr.|Prof Dr|Mr|Mr.|Ms|Ms.|Mrs|Mrs.|Miss|Sir|Dame|
    Professor Sir|Assoc. Prof.|Assoc Prof|Asst. Prof.|Associate Professor|A/Professor|Adj/Prof|Dr. med.|Dr.-Ing.|
    Prof. Dr.-Ing.|Priv.-Doz. Dr.|Univ.-Prof. Dr.|Dr. phil.|Dr. rer. pol.|Dr. habil.|apl. Prof. Dr.|Dipl.-Inf.|Mag.|
    dr. ir.|prof. dr.|dr hab.|dr inż.|doc. Ing.|MUDr.|RNDr.|Dott.|Dott.ssa|Prof.ssa|Dra.|Pr|Mme|Doç. Dr.|Rev.|
    Emeritus Professor|Sister|Col.|Ir.|Mx
""")
DEGREES = alternatives("""
    MD|MD|MD|MD|M.D.|M.D.|PhD|PhD|PhD|Ph.D.|Ph.D|DPhil|MSc|M.Sc.|MS|MA|BA|BS|BSc|MPH|RN|R.N.|BSN|MSN|DO|DDS|DVM|
    PharmD|MBBS|MBChB|MB|FRCP|FRCS|FRCPC|FRACP|FACC|FESC|MRCP|CCRC|CCRP|NP|PA-C|RD|MBA|DrPH|ScD|DSc|JD|EdD|MEd|LCSW|
    OBE|FRSE|DMSc|MHS|RPh|CNM|PT|BEng|Esq.
""")
ROLES = alternatives("""
    Chair|chair|Co-Chair|Chairman|PI|Co-PI|Principal Investigator|principal investigator|Co-Investigator|
    Study Coordinator|coordinator|Research Nurse|Project Manager|Trial Manager|Data Manager|Statistician|
    statistician|Director|Site Lead|Lay Member|Patient Representative|Pharmacist|deceased|Secretary|Sponsor|Monitor|
    past member|Consultant Physician|National Leader|Medical Officer|ex officio
""")
POSITIONS = alternatives("""
    Professor|Professor|Associate Professor|Assistant Professor|Full Professor|Lecturer|Senior Lecturer|Reader|
    Emeritus|Professor Emerita|Adjunct Faculty|Instructor|Postdoc|Postdoctoral Fellow|Research Associate|
    Research Scientist|PhD Student|PhD Candidate|Graduate Student|Master Student|Undergraduate|Visiting Scholar|
    Lab Manager|Technician|Head of Department|Dean|Vice Dean|Provost|Registrar|Administrator|Librarian|
    Teaching Assistant|Honorary Fellow|Engineer|Alumni|Doktorand|Wissenschaftlicher Mitarbeiter|Sekretariat|
    Maître de conférences|Profesor Titular|Ricercatore|Professore Ordinario|Universitair Docent|Adiunkt|Docente|
    Chercheur
""")
HEADINGS = alternatives("""
    Steering Committee|Writing Group|Data and Safety Monitoring Board|Principal Investigators|Investigators|
    Study Group Members|Collaborators|Participating Centres|Clinical Sites|Coordinating Center|Executive Committee|
    Endpoint Adjudication Committee|Core Laboratory|Research Nurses|Contributors|Advisory Board|Editorial Board|
    Programme Committee|Organisers|Authors|Speakers|Co-authors|Supervisors|Team|Comité scientifique|Investigadores|
    Mitglieder|Partecipanti|Pesquisadores|Thesis committee
""")
MENU = alternatives("""
    Home|People|Faculty|Staff|Academic Staff|Directory|News|Events|Research|Teaching|Publications|Contact Us|About|
    Current Students|Former Members|View Profile|Read More|Homepage|Curriculum Vitae|Google Scholar|Personal Page|
    Office Hours|Quick Links|Site Map|Privacy Policy|Campus Life|Apply Now|Back to Top|Open Positions|Mitarbeiter|
    Lehre|Annuaire|Personale Docente|Kontakt|Send Email|More Info|Next Page|Log In
""")
EPONYMOUS_SITES = alternatives("""
    {N} Hospital|{N} Memorial Hospital|{N} Medical Center|{N} Cancer Centre|{N} University|{L} Clinic|{N} Institute|
    {N} School of Medicine|{N} VA Medical Center|{L} General Hospital|St {G}'s Hospital|St. {G} Medical Center|
    Royal {G} Infirmary|Queen {G} Hospital|King {G} University|Prince {G} Hospital|Hôpital {N}|Hôpital {N}|CHU {N}|
    Centre {N}|Institut {N}|Hôpital Saint-{G}|Université {N}|Clinique {L}|Hospital {N}|Hospital Universitario {N}|
    Hospital Dr. {N}|Hospital San {G}|Hospital Santa {G}|Hospital General {N}|Fundación {L} {L}|Centro de Salud {N}|
    CAP {N}|Instituto {N}|Hospital São {G}|Ospedale {N}|Ospedale S. {G}|Ospedale San {G}|Policlinico {N}|A.O. {N}|
    IRCCS {N}|Università {N}|Klinikum {N}|{G}-{L}-Krankenhaus|{G}-{L}-Universität|St. {G} Spital|{N} Ziekenhuis|
    Szpital im. {N}|{N} Kórház|{N} Training and Research Hospital|{N} Medical College|{N} National Research Center|
    {L} Medical Practice
""")
EPONYMS = alternatives("""
    {N} Award|{N} Prize|{N} Medal|{N} Fellowship|{N} Scholarship|{N} Foundation|{G} and {N} Foundation|
    {N} Charitable Trust|{N} Professor of Engineering|{N} Professorship|{G} and {N} Endowed Chair|
    {N} Memorial Lecture|{N} Building|{L} Hall|{N} Library|{N} Center|{N} College|{N} Laboratory|{L} Lab|{L} Group|
    {N} Street|Rue {N}|Via {N}|Avenida {N}|{N} Road|{N} Fund|{N} High School|{N} Museum|{N} and Company|{N} Inc.|
    {L} Pharmaceuticals|{N} Scholar|{N} Postdoctoral Fellow|Fort {N}|{N} Society|{N} Department of Engineering|
    {N} School of Business|{N} Chair in Medicine|{N} Distinguished Professor|{N} Institute for Advanced Study|
    {G} and {N} Department of Physics|{N} College of Engineering|{N} Career Development Chair
""")
METHODS = alternatives("""
    {L}'s disease|{L} syndrome|{L}-{L} syndrome|{L}-{L} test|{L}'s theorem|{L} equation|{L}–{L} model|{L} transform|
    {L}'s law|{L} scale|{L} index|{L} algorithm|{L} spectroscopy|{L} criteria|{L} distribution|{L} space
""")
SENTENCES = alternatives("""
    We thank {people} for help with {topic}.|The authors are grateful to {people} ({site}) for comments.|
    Thanks also go to {people}, and to the staff of {site}.|{n} and {n} provided the samples.|
    This work was supported by the {eponym} and by {site}.|{initials} was funded by a {eponym} to {n}.|
    {initials} and {initials} wrote the paper; {initials} collected the data.|
    {initials}, {initials} and {initials} conceived the work.|I am a {position} at {site}, working with {people}.|
    {n} is the {eponym} holder at {site}.|{n} received the {eponym} in {year}.|
    Before that, {g} studied {topic} under {n} in {city}.|{g} joined the group in {year}.|
    {title} {l} teaches {topic}.|{title} {l}'s research concerns {topic}.|
    {l} earned a doctorate from {site} in {year}.|Congratulations to {people} on their new paper!|Welcome, {g}!|
    {n}'s talk on {topic} is in {eponym}.|{n} defended a thesis on {topic} (advisor: {n}).|Joint work with {people}.|
    Supervised by {people}.|{l} et al. ({year}) used the {method} for {topic}.|This follows {l} and {l} ({year}).|
    It is well known ({l}, {year}; {l} & {l}, {year}; {l} et al., {year}).|
    According to {l}, the {method} does not apply.|We applied the {method} and the {method}.|
    My interests include {topic} and the {method}.|Visit us at {number} {eponym}, {city}.|
    For details, write to {n} or {n}.|{n}, {position} at {site}, said so on Monday.|"It is a start," {l} said.|
    {n} of {city} met {n} in {city}.|The {eponym} went to {people}.|Photo: {n}|
    {n} ({country}) beat {n} ({country}) in {city}.|She moved from {city} to {city} to work at {site}.|
    {topic} ({title} {l})|{title} {l} and {title} {l} declare fees from {site}.|Drs {l} and {l} had full access.|
    {g} and {g} passed their exams.|Work by {l} and by {l} shaped {topic}.|The {position} {n} agreed.|
    {n} {verb} {topic}.|{n} {verb} the {topic} in {year}.|{n} {verb} {n}.|In {year}, {n} {verb} a {topic}.|
    {l} {verb} {topic}.|{g} and {g} {verb} {topic}.|Welcome to the home page of {n}|{n} - {position}|
    I trained in {n}'s {workplace}.|{n} and {n} met in {n}’s {workplace}.|We thank the members of {n}'s {workplace}.|
    The {topic} came from {title} {l}'s {workplace}.|{people} {verb} {topic} in {n}'s {workplace} at {site}.|
    This builds on {n}’s thesis.|{n} {position} of {topic}|{n}, {position} ({site})|{n} ({position})|
    At {site}, {l} {verb} {topic}.|By {year} {g} was a {position}.|{topic} by {n}, in which {l} {verb} {topic}.|
    We thank {n} for the {topic} and {n} for {topic}.|{l}, {l} and {l} {verb} {topic}.|{l}'s {topic} is well known.|
    At {site}, {n} {verb} {topic}.|{n} ({site}) and {n} ({site}) {verb} {topic}.|{g} says that {g} {verb} {topic}.|
    Our paper on {product} was accepted.|{n} presented {product} in {city}.|We built {product} and {product}.|
    {product} is joint work with {people}.|Download {product} ({year}).|Write to {n}, {address}.|
    Wir danken {people} für die Hilfe.|Nous remercions {people}.|Agradecemos a {people} su ayuda.
""")
ABOUT_SOMEONE = alternatives("""
    {topic} and {n}|The Letters of {n}|Reading {n}|A Life of {n}|Essays on {n}|{n}: {topic}|{n} and {topic}|
    {topic} in the Work of {n}|{n}'s {topic}|{topic} in {n}’s Novels|{topic} after {n}|The Philosophy of {n}|
    A Reply to {n}|{n} on {topic}|Studies in Honour of {n}|Interview with {n}|La pensée de {n}|{topic} bei {n}|
    Homenaje a {n}|L'opera di {n}|{topic}: {n}'s {topic}|From {topic} to {n}|{topic} in the Age of {n}|
    {n} und seine Schule|{n} et son temps|Remembering {n}|{topic}: {n} and His Circle|
    {n} and the {topic}|{topic}: {n} and After|{topic} from {topic} to {n}|Notes on {n}|{n} in {topic}|
    The World of {n}|A Companion to {n}|{topic} and {n}'s {topic}|{n}: Life and Work|{topic} according to {n}|
    Lettre à M. {n}|Le procès de M. {n}|{topic} chez {n}|Le théâtre de {n}|Studi su {n}|Briefe an {n}|La obra de {n}
""")
SITE_PREFIXES = alternatives("CH|CHR|CHU|AO|ASL|AZ|HU|HG|CS|CAP|EAP|UBS|USF|KH|LKH|MVZ|UMC|PHC|GP|VA")
BEFORE_A_TOWN = alternatives("CHU|CH|Hospital de|Klinikum|University of|AZ|CS|UC|UT|TU|KU|IIT|SUNY")
STREETS = alternatives("""
    # {L} Street|# {L} St.|# {L} Ave|# {L} Ave.|# {L} Avenue|# {L} Drive|# {L} Dr.|# {L} Blvd|# {L} Way|# {L} Rd|
    # N. {L} St.|# S. {L} Ave.|# E. {L}|# W. {L}|# N. {L}|# S {L} St|# West {L} Road|# {N} Drive|# {L} Mall|
    # {N} Hall|{N} Hall, Room #|Room #, {N} Building|# {L} Hall|{L} Center #|{L}straße #|{G}-{L}-Platz #|
    # rue {N}|Via {N} #|Av. {N} #|Calle {N}, #
""")
# ``{}`` is a subject.
NAMED_POSTS = alternatives("""
    {N} Professor of {}|{N} Professor in the Department of {}|{G} and {N} Professor of {}|{N} Chair in {}|
    {N} Distinguished Professor|{N} Faculty Scholar|{N} Associate Professor of {}|{N} Dean of {}|{N} Research Fellow
""")
DEPARTMENTS = alternatives("""
    Department of {}|Department of {}|Department of {}|School of {}|Dept. of {}|{} Department|{} Laboratory|
    {N} Department of {}|{N} School of {}|{L} College of {}|The {N} Center for {}|{N} Institute for {}
""")
WORKPLACES = alternatives("lab|lab|laboratory|laboratory|group|research group|team|office|clinic|class|department|unit")
VERBS = alternatives("""
    wrote|proposed|studied|described|introduced|founded|led|taught|joined|visited|met|reviewed|discovered|presented|
    edited|criticised|built|proved|praised|leads|studies|presents|argues for|works on|spoke about|has written on|
    was born near|will discuss|first noticed|is known for
""")
