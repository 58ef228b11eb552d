"""Words that stand around names. In a template, ``{n}`` is a person, ``{l}`` a surname and ``{g}`` a given name.
Capitals mark the same inside something that is only named after a person, where ``{I}`` is a name with initials."""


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
# Beside the whole list in ``names.titles``, the degrees that are printed most, and their spellings.
COMMON_DEGREES = alternatives("""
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
    Chercheur|Research Scientist II|Technician III|Analyst I|Ph.D. student|M.S. student|Postdoc|Intern|Lab Alumna|
    Rotation Student|Principal Investigator|Group Leader|Staff Scientist|Honours Student|Doctorante|Mestrando|
    Doutoranda|Becario|Dottorando|Research Assistant|Assistant Dean|Deputy Director|Vice President|Chief Nurse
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
    Lehre|Annuaire|Personale Docente|Kontakt|Send Email|More Info|Next Page|Log In|
    Toggle Navigation|Skip to Content|Dark Mode|Cite|Copy Link|Join Us|Lab Life|Photo Gallery|
    Education|Biography|Awards|Accueil|Équipe|Mentions Légales|
    Nous Rejoindre|Lire Plus|Inicio|Quiénes Somos|Ver Más|Buscar|Aviso Legal|Quem Somos|Saiba Mais|Publicações|
    Chi Siamo|Leggi Tutto|Didattica|Startseite|Impressum Datenschutz|Mehr Erfahren|Zum Inhalt|Over Ons|Om Oss
""")
MONTHS = alternatives("January|February|March|April|May|June|July|August|September|October|November|December")
NAME_COLUMNS = alternatives("""
    Name|Name|Last Name, First Name|Surname, Forename|Nachname, Vorname|Nom, Prénom|Apellidos, Nombre|Cognome Nome|
    Full Name|Naam|Nome Completo
""")
GROUPS = alternatives("""
    {} Collaboration|{} Collaboration|{} Study Group|{} Trial Investigators|{} Investigators|{} Consortium|{} trial|
    {} study|{} Study Team|{} Trial Group|{} Network|{} Cohort|{} Project|{} Collaborative Group|{} Registry
""")
COMPANIES = alternatives("""
    {N} Ltd|{I} Ltd|{I}-{L} Ltd|{I} {L} AG|{N} GmbH|{I} GmbH & Co. KG|{N} Inc.|{N}, Inc.|{N} and Company|{I} & Co.|
    {L} & {L}|{L}-{L} {L} Company|{L} {L} Pharma|{N} S.A.|Laboratoires {N}|{N} A/S|{I} B.V.|{N} LLC|{N} Corporation|
    {L} {L} & {L} LLP|{N} Associates|{N} Verlag|{N} Publishers|{I} and Sons|{N} Group, Inc.|{N} S.p.A.
""")
# ``{0}`` is the head's name, and ``{1}`` a subject.
LABORATORIES = alternatives("""
    {0} Lab|{0} Lab|The {0} Lab|{0} Laboratory|{0} Group|{0} group|{0} Research Group|{0} Lab of {1}|{0} Lab @ {1}|
    The {0} Laboratory for {1}|AG {0}|Arbeitsgruppe {0}|Équipe {0}|Laboratorio {0}|Welcome to the {0} lab|{1} Lab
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
    {L} Medical Practice|Hôpital Universitaire {N}|Groupe Hospitalier {N}|Centre Hospitalier {N}|Hôpital {G}-{L}|
    Clinique {N}|Lycée {N}|Laboratoire {N}|Hospital Regional {N}|Hospital Nacional {N}|Hospital Municipal Dr. {N}|
    Hospital Infantil {N}|Universidad {N}|Instituto Nacional {N}|Fundação {N}|Universidade Estadual {N}|
    Fondazione {N}|Istituto {N}|Azienda Ospedaliera {N}|Ospedale "{I}"|Università "{I}"|{N} Institut|{N} Klinik|
    Universitätsklinikum {N}|{N} Gasthuis|{N} Sjukhus|{I} Medical University|{I} Institute of Physics|
    {N} Children's Hospital|Sir {N} Hospital|Dr. {N} Hospital|{N} University of Medicine and Pharmacy|RSUP Dr. {N}
""")
EPONYMS = alternatives("""
    {N} Award|{N} Prize|{N} Medal|{N} Fellowship|{N} Scholarship|{N} Foundation|{G} and {N} Foundation|
    {N} Charitable Trust|{N} Professor of Engineering|{N} Professorship|{G} and {N} Endowed Chair|
    {N} Memorial Lecture|{N} Building|{L} Hall|{N} Library|{N} Center|{N} College|{N} Laboratory|{L} Lab|{L} Group|
    {N} Street|Rue {N}|Via {N}|Avenida {N}|{N} Road|{N} Fund|{N} High School|{N} Museum|{N} and Company|{N} Inc.|
    {L} Pharmaceuticals|{N} Scholar|{N} Postdoctoral Fellow|Fort {N}|{N} Society|{N} Department of Engineering|
    {N} School of Business|{N} Chair in Medicine|{N} Distinguished Professor|{N} Institute for Advanced Study|
    {G} and {N} Department of Physics|{N} College of Engineering|{N} Career Development Chair|
    {N} Best Paper Award|{N} Young Investigator Award|{N} Teaching Award|{N} Dissertation Prize|Prix {N}|Premio {N}|
    {G}-{L}-Preis|{N} Stiftung|{N} Graduate Fellowship|{N} Research Grant|{N} Lectureship|{N} Auditorium|
    {N} Early Career Award|{N} National Research Service Award|{N} Memorial Fund|{N} Family Foundation|
    {N} Award for Excellence|{N} Travel Grant|{N} Actions|{N} Programme|{N} Trust|{N} Endowment|{N} Visiting Chair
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
DISCLOSURES = alternatives("""
    {initials} reports fees from {company}, {company} and {company}.|The {group} was funded by {company}.|
    {title} {l} has received grants from {company} and the {eponym}.|We thank {company} for the {topic}.|
    We thank the {group} and {people}.|Members of the {group}: {people}.|The {group} is led by {n}.|
    {people} for the {group}|Data came from the {group} and the {group}.|{n} is an employee of {company}.|
    Supported by grants to Drs. {l} and {l} from the {eponym}.|{initials} holds a {eponym} ({number}).|
    This study was done at {site} and {site}, {city}.|Patients were enrolled at {site} by {n}.|
    {n} is the {post} at {site}.|{n}, {post}, {site}|{n} was named the {post} in {year}.|{n} holds the {post}.|
    We thank {acronym} and {company} for support.|A grant from {site} to {acronym} is acknowledged.|
    Funded by {site} ({acronym} {number}) and {acronym}.|We thank {n} for providing {acronym}{number} cells.|
    {title} {l} acknowledges the {eponym}.|{position} {n} and {position} {n} {verb} {topic}.|
    {n} will host {n} and {n} in {city}.|Our guests are {position} {n}, {n} and {n}.|
    {year} {eponym}|{eponym}, {site}, {year}|{eponym} ({year})|Winner of the {year} {eponym}: {n}|
    {department}, {site}, {address}|{n}, {department}, {address}|The {eponym} honours the memory of {n}.
""")
# ``{own}`` is the given name of the person whom the card is about.
BIOGRAPHIES = alternatives("""
    {own} {verb} {topic}.|{own} is interested in {topic}.|{own} joined us in {year} from {site}.|
    {own} grew up in {city}, {country}.|Outside the lab, {own} enjoys {topic}.|{own} is a keen cook.|
    {own} was in charge of {topic}.|{own}'s project is on {topic}.|{own} holds a {eponym}.|
    She has a degree from {site}.|He worked with {n} on {topic}.|Co-supervised with {title} {n}.|
    Jointly advised by {people}.|Now {position} at {site}.|Now at {company}.|Thesis: {topic} ({year})|
    ({year}–{year}, with {n})|Before that, {own} was a {position} in {n}'s {workplace}.|{topic}, {topic}.|
    Recipient of the {eponym}.|Advisor: {n}.|Email: x@example.org.|{own} and {g} run the {topic} project.|
    Everyone calls me {own}.|Favourite author: {n}.|"{topic}" ({n})|Formerly {post}.
""")
FOOTERS = alternatives("""
    Powered by {product}.|Theme by {n}|Site designed by {n}.|Built with {product} and {product}|© {year} {n}|
    Last updated by {n}|{department}, {address}|All rights reserved.|Photos by {people}|Contact: {n}|{site}
""")
ABOUT_SOMEONE = alternatives("""
    {topic} and {n}|The Letters of {n}|Reading {n}|A Life of {n}|Essays on {n}|{n}: {topic}|{n} and {topic}|
    {topic} in the Work of {n}|{n}'s {topic}|{topic} in {n}’s Novels|{topic} after {n}|The Philosophy of {n}|
    A Reply to {n}|{n} on {topic}|Studies in Honour of {n}|Interview with {n}|La pensée de {n}|{topic} bei {n}|
    Homenaje a {n}|L'opera di {n}|{topic}: {n}'s {topic}|From {topic} to {n}|{topic} in the Age of {n}|
    {n} und seine Schule|{n} et son temps|Remembering {n}|{topic}: {n} and His Circle|
    {n} and the {topic}|{topic}: {n} and After|{topic} from {topic} to {n}|Notes on {n}|{n} in {topic}|
    The World of {n}|A Companion to {n}|{topic} and {n}'s {topic}|{n}: Life and Work|{topic} according to {n}|
    Lettre à M. {n}|Le procès de M. {n}|{topic} chez {n}|Le théâtre de {n}|Studi su {n}|Briefe an {n}|La obra de {n}|
    {topic} em {n}|A poesia de {n}|{n} e a modernidade|{n} y su tiempo|{topic} en {n}|{n} e il suo tempo|{topic} de {n}
""")
SITE_PREFIXES = alternatives("CH|CHR|CHU|AO|ASL|AZ|HU|HG|CS|CAP|EAP|UBS|USF|KH|LKH|MVZ|UMC|PHC|GP|VA")
BEFORE_A_TOWN = alternatives("CHU|CH|Hospital de|Klinikum|University of|AZ|CS|UC|UT|TU|KU|IIT|SUNY")
STREETS = alternatives("""
    # {L} Street|# {L} St.|# {L} Ave|# {L} Ave.|# {L} Avenue|# {L} Drive|# {L} Dr.|# {L} Blvd|# {L} Way|# {L} Rd|
    # N. {L} St.|# S. {L} Ave.|# E. {L}|# W. {L}|# N. {L}|# S {L} St|# West {L} Road|# {N} Drive|# {L} Mall|
    # {N} Hall|{N} Hall, Room #|Room #, {N} Building|# {L} Hall|{L} Center #|{L}straße #|{G}-{L}-Platz #|
    # boulevard {N}|# avenue {N}|Place {N}|Rua {N}, #|Av. Prof. {N}, #|Piazza {N} #|ul. {N} #|{N} Vej #|
    {G}-{L}-Straße #|{N}laan #|{N} Building, Room #|C/ {N} s/n|
    # rue {N}|Via {N} #|Av. {N} #|Calle {N}, #
""")
# ``{}`` is a subject.
NAMED_POSTS = alternatives("""
    {N} Professor of {}|{N} Professor in the Department of {}|{G} and {N} Professor of {}|{N} Chair in {}|
    {N} Distinguished Professor|{N} Faculty Scholar|{N} Associate Professor of {}|{N} Dean of {}|{N} Research Fellow|
    {N} Professor|{N} Endowed Professor of {}|{N} Collegiate Professor of {}|{N} Chair Professor|{N} Chair of {}|
    {N} University Professor|{N} Assistant Professor|{N} Faculty Fellow|{N} Lecturer in {}|{N} Regents Chair in {}|
    {N} and {N} Professor of {}|{L} Family Professor of {}|{N} Director of {}|{N} Professor Emeritus of {}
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
