"""The words of made-up lists and cards, as forms.

In a form, one of "<this|that>" is drawn, and each "#" is a digit. A "$slot" is filled anew each time: with one of the
``ROLES``, or as :mod:`writing` and :mod:`synthesis` say. Words outside slots are neither role nor affiliation.
"""


def _one_of(choices: str) -> str:
    """The choices may take several lines, so a line break within one is written "¶"."""
    return "<" + "".join(map(str.lstrip, choices.splitlines())).replace("¶", "\n") + ">"


SUBJECT = _one_of("""
    Medicine|Physics|History|Neurology|Epidemiology|Medical Statistics|Computer Science|Intensive Care Medicine|Biology
    |Public Health|Mechanical Engineering|Chemistry|Economics|General Practice|Psychology|Applied Mathematics|Pathology
    |Machine Learning|Ecology|Child Health|Computer Vision|Neuroscience|Materials Science|Linguistics|Robotics|Genetics
    |Obstetrics and Gynaecology|Medical Oncology|Surgery|Internal Medicine|Paediatrics|Cardiology|Infectious Diseases
""")
DEPARTMENT = _one_of(f"""
    <Department|Department|Dept.|Dept|Division|Section> of <{SUBJECT}|{SUBJECT}|$topic>
    |<{SUBJECT}|{SUBJECT}|$topic> <Unit|Department|Service>
""")
SHORT_SITE = _one_of("""
    $acronym|$acronym|$acronym|$acronym $town|$acronym $acronym|<$acronym|$town> Clinical Trials <Centre|Unit>
    |$coinage|$coinage <Pharma|Research|Medical|Health|Communications><|, Inc| Inc| Ltd| Co., Ltd| Pvt. Ltd| GmbH| AG>
    |$town <Clinical Research|Medical|Cardiology|Family Practice> <Associates|Group|Partners><|, Inc|, LLC>
    |<St.|St|Mt.|S.> $coinage <Hospital|Clinic>|$town <General|Royal|Surgery|Medical Practice|Research Network>
    |<广州|京都|台北|부산><大学|人民医院|病院|대학병원>
""")
STATE = "<CA|NY|TX|MA|MD|PA|MN|OH|IL|NC|WA|DC|FL|MS|ON|BC|NSW|VIC|Texas|Ohio|New York|North Carolina|Ontario|Victoria>"
# What is printed of a site. A bracket ends a range.
SITE = _one_of("""
    address|name|name|name|name, city|name, city|name, city, country|name, city, country|name, country|name (city)
    |name (abbreviation), city, state|name (department)|name, city (country)|name, city, state|city, state|city|city
    |city, country|country|city, name|country, name, city|department, name, city|name, department|short|short, city
    |subject, name, city|short, name, city, country|short, city, country|name (city, country)|name (city, state)
""")

_TASK = _one_of("""
    Steering|Executive|Management|Trial Management|Study|Project|Protocol|Advisory|Scientific|Writing|Safety|Ethics|Data
    |Data Management|Data Monitoring and Ethics|Statistical|Coordinating|Clinical|Clinical Research|Research|Laboratory
    |Imaging|Outcome|Event Adjudication|Recruitment|Analysis and Writing|Site|Local|Regional|Technical|Support|Field
    |International Steering|Independent|External Advisory|Quality Control|ECG|MRI|Design|Intervention|Central|Senior
    |$topic|$topic|$topic|$topic|$topic|$topic|$topic|$topic|$topic and $topic|$topic, $topic, and $topic|$acronym
""")
# Bodies that do a task. A "Research Group" or "Study Team" is the group itself, and no role.
_COMMITTEE = _one_of("""
    <|||Trial |Independent |Scientific |International |Study ><Steering|Steering|Executive|Management|Advisory
    |Writing|Data Monitoring|Data and Safety Monitoring|Data Safety Monitoring|Safety Review|Publications|Coordinating
    |Clinical Events|Endpoint Adjudication|Operations|Organising|Protocol|Oversight|Patient and Public Involvement
    |Co-ordinating> <Committee|Committee|Committee|Committee|Board|Group|Group|Team|Panel>
""")
_DUTY = _one_of("""
    Data Entry|Data Collection|Data Analysis|Database Management|Programming|IT Support|Computing|Laboratory|Finance
    |Accounts|Administration|Documentation|Translation|Transport|Drivers|Cleaners|Clinic Staff|Support Staff|Helpdesk
    |Office Staff|Randomisation|Genotyping|Sample Processing|Pharmacy Services|Health Economics|Quality of Life|Coding
    |Logistics|Recruitment|Follow-up|Training|Communications|Interviewers|Field Supervisors|Grant Applicants|Nursing
    |Grant Holders|Co-opted Members|Independent Members|Lay Members|Consultants|Advisers|Image Analysis|Echocardiography
    |Radiology Review|Central Review|Microbiology|Biochemistry|Statistics|Study Design|Intervention Development|Audit
    |Regulatory Affairs|Safety Monitoring|Public Involvement|Drug Supply|Web Design|Secretarial Support|Counsellors
    |Study Management|Data Management|Statistical Analysis|Quality Assurance|Pharmacy|Secretariat|Monitoring|Biobank
    |Pathology Review|Project Management|Coordination|Methodology|Virology|Manuscript Preparation|Field Work|DSMB
    |$topic <Analysis|Management|Support|Coordination|Assessment|Review|Development|Collection|Design|Testing>
""")
_PROFESSION = _one_of("""
    <principal|principal|principal|site|local|lead|principal study|principle|site principal|local principal|chief
    |coordinating|associate> investigators|<co-|co|sub-|principal and co-|principal and co>investigators
    |<study|research|trial|site|national|local|regional|clinical|project> <coordinators|co-ordinators|nurses|managers
    |physicians|assistants|monitors|officers|leaders|pharmacists>|<research|trial coordinating|laboratory|key> staff
    |<general practitioners|GPs|surgeons|midwives|pharmacists|radiologists|paediatricians|anaesthetists|oncologists
    |physiotherapists|neurologists|cardiologists|dermatologists|urologists|rheumatologists|psychiatrists|dentists>
    |<primary care|family|treating|referring|consultant> <physicians|doctors>|data managers|field workers|statisticians
    |<principal investigators|experts|nurses|physicians|laboratory technicians|patient representatives|reviewers>
    |$jobs|$jobs|$jobs|<$word|$word|study|research|trial|site|local|clinical|recruiting|$word $word> $jobs
    |principal <|||study |site |clinical >investigators|<local|site|lead|national> investigators
""")
_PROFESSIONS = f"<||||{_PROFESSION} and |<{_PROFESSION}, |>{_PROFESSION} and >{_PROFESSION}"
_OFFICE = _one_of(f"""
    Chair|Chair|Chair|Co-Chair|Chairman|Vice-Chair|Chairperson|Principal Investigator|Principal Investigator|PI|PI|Co-PI
    |Site PI|Chief Investigator|Co-Investigator|Sub-Investigator|Study Coordinator|Research Coordinator|Co-ordinator
    |Research Nurse|Study Nurse|Project Manager|Trial Manager|Data Manager|Statistician|Biostatistician|Pharmacist
    |Director|Deputy Director|Medical Monitor|Project Officer|Secretary|President|Ex Officio|Observer|Lay Member
    |Patient Representative|National Coordinator|Research Assistant|Laboratory Technician|Programmer|Psychologist
    |Consultant Cardiologist|Senior Lecturer|Health Economist|Radiologist|Midwife|Dietitian|Lead|Team Leader|Surgeon
    |$job|$job|$word $job|$word $job|<Senior|Assistant|Study|Trial|Clinical|Independent> <|$word >$job|<CI|SC|RC|RA|C|I>
    |<Head|Chair|Director|Member> of <the |>{_TASK} <Committee|Board|Center|Group>|<Chair|Vice-Chair>, {_COMMITTEE}
    |<Chair|President|Coordinator> of <the |>$acronym
""")
_POST = _one_of(f"""
    Professor|Associate Professor|Director|Research Fellow|Postdoctoral Researcher|PhD Student|Senior Research Scientist
    |<Professor|Assistant Professor|Emeritus Professor|Prof.|Head|Director> of {SUBJECT}|Chief Executive
    |<Lecturer|Senior Lecturer|Reader|Consultant|Specialist Registrar> in {SUBJECT}|Research and Development Manager
    |<Professor|Head> of {SUBJECT}|Consultant <Ophthalmologist|Surgeon and Clinical Trialist|Physician|Paediatrician>
    |Senior Statistician|Clinical Research Facilitator|Assistant Director-General|General Practitioner
""")
_POSITION = _one_of("""
    Principal Investigator|Group Leader|Lab Director|Professor|Assistant Professor|Postdoc|Postdoctoral Researcher
    |Postdoctoral Fellow|Postdoctoral Scholar|Post-doctoral Associate|Research Associate|Research Scientist|Scientist
    |Staff Scientist|Bioinformatics Scientist|Data Scientist|PhD Student|Ph.D. Student|PhD Candidate|Doctoral Researcher
    |Graduate Student|Master's Student|MSc Student|M.S. Student|MD-PhD Student|Undergraduate|Undergraduate Researcher
    |Research Assistant|Research Intern|Visiting Scholar|Visiting Student|Lab Manager|Lab Technician|Software Engineer
    |Research Engineer|Administrative Assistant|Secretary|Rotation Student|Doktorandin|Wissenschaftlicher Mitarbeiter
    |Doctorant|Maître de conférences|Investigadora|Profesor titular|Doutoranda|Dottorando|аспирант|профессор|教授|准教授
    |副教授|助教|博士后|博士研究生|硕士研究生|研究員|교수|박사과정|석사과정
""")
ROLES = {
    "$committee": _COMMITTEE,
    "$body": _one_of(f"""
        {_COMMITTEE}|{_COMMITTEE}|{_COMMITTEE}|{_DUTY}|{_DUTY}|<|{_DUTY}, >{_DUTY}< and |/>{_DUTY}|{_PROFESSION}
        |{_PROFESSIONS}|{_PROFESSIONS}|{_TASK} <Committee|Team|Reading Center|Review Committee|Core Laboratory
        |Centre $jobs|$jobs>|{_TASK} <Committee|Committee|Board|Panel|Staff|Subcommittee|Core|Coordinators>
        |<<|Data |Clinical |Trial >Coordinating <Centre|Center>|<Statistical|Imaging Reading|Data Management> Center
        |<Central|Core|ECG Core> <Laboratory|Lab>|<Project|Trial|Program> Office|Project Team|Panel of Experts>
    """),
    "$professions": _PROFESSIONS,
    "$office": f"<{_OFFICE}|{_OFFICE}|{_TASK} <Coordinator|Manager|Director|Assistant|Nurse|Lead|Officer|Chair>>",
    "$post": _POST,
    "$position": f"<{_POSITION}|{_POSITION}|{_POST}>",
    "$positions": _one_of("""
        Principal Investigator|Faculty|Postdocs|Postdoctoral <Researchers|Fellows>|Undergraduates|Research Staff|Interns
        |<PhD|Ph.D.> Students|<Graduate|Master|Master's|Undergraduate> Students|Research <Assistants|Scientists>
        |Technicians|Visiting Scholars|Doctoral Candidates|Administrative Staff|<PhD|MSc|Doctoral> Students
    """),
}

_NATION = "<Italian|French|Dutch|Spanish|German|Canadian|Japanese|Swiss|Nordic|European|Australian|National|UK|$town>"
_GROUP = _one_of(f"""
    <$study|$study|$study|$study|$topic|{_NATION} $study|{_NATION} $topic|$topic ($study)> <Study Group|Study Group
    |study group|Investigators|investigators|Study Investigators|Trial Investigators|Trial Group|Research Group|Group
    |Consortium|Collaborative Group|Collaborators|collaborative|Research Network|Working Group|study team|Study Team
    |trial team|research team|Investigator Group|Study Group on $topic>
    |<$topic <in|for|and|of|with> $topic ($study)|$study ($topic <in|for|of> $topic)|$elsewhere|$topic Research ($study)
    |{_NATION}<-|–| >{_NATION} $topic> <Study Group|Group|group|Investigators|Consortium|Trial Group|Collaborators>
    |{_NATION} <Society|Association|Consortium|Network> <of $staff|for $topic>
""")
_TRIAL = "<the study|this study|the trial|this trial|the $study <study|trial>|$study>"
_THANKS = _one_of("""
    <we|the authors|authors> <thank|thank|also thank|would like to thank|wish to thank|<|gratefully >acknowledge
    |are grateful to|are indebted to|acknowledge the contributions of|wish to express their gratitude to>
    |<|special >thanks <|go >to
""")
_TOOK_PART = _one_of(f"""
    <participated in|took part in|contributed to|were involved in|recruited patients to|enrolled patients in
    |collected data for|provided advice on|conducted> {_TRIAL}|<recruited|enrolled|included|referred> <
    |at least ## |one or more >patients|<provided|collected|supplied|assessed> <|the >$word <data|information|samples>
    <| <on|from|of> <the|their> patients>
""")
_FOR = _one_of(f"""
    for their <help|support|contribution|participation|work|efforts><| in {_TRIAL}>|for <recruiting|enrolling> patients
    |for <technical assistance|statistical advice|data management|providing samples|help with the manuscript>
    |for <editorial|medical writing> <support|assistance>
""")
_AS_FOLLOWS = _one_of("""
    <are|were><:|:|| as follows:>|<include|included|comprised|comprise|consisted of|was composed of><:|>
    |are listed below<.|:>|included the following< members|>:
""")
_ORDER = (
    " (<in alphabetical order|by country|number of patients <enrolled|in parentheses>|current and past|centre, city>)"
)
# Those whom a sentence presents. The words outside slots say only that they are members.
_MEMBERS = _one_of("""
    investigators|investigators|<study|participating|clinical|trial> investigators|collaborators|people|individuals
    |members|clinicians<| and staff>|<centres|institutions|sites> and <investigators|clinicians>|colleagues|persons
    |$professions|$professions|$professions|$professions|$professions|$professions|$professions|<|$study >$professions
    |<sites|centres|institutions> and $professions|$country <investigators|$professions>
""")
_WHERE = _one_of(f"""
    |||| <of|in|for> {_TRIAL}| <in|of|for> the {_GROUP}| <at the participating sites|(all in $country)|in $country>
    | <at each <site|centre>|and their <institutions|affiliations|staff>|<in|from> <|$town, $town, >$town and $town>
""")
_THE_BODY = f"<<|$study >$committee<|| of {_TRIAL}>|{_GROUP}|{_GROUP}|$committee at <|the >$institution|panel>"
LEAD_IN = _one_of(f"""
    {_THANKS} <|||the patients and their families, and |the $staff, and >
        <|the |the following |all |the following |the other >{_MEMBERS}{_WHERE}<|| who {_TOOK_PART}| {_FOR}>
        <|||{_ORDER}><:|:|:|:|.|, namely|, <including|in particular|especially>|;|>
    |{_THANKS} <the|the following|all the> {_MEMBERS} <who {_TOOK_PART}|{_FOR}|in $elsewhere and $elsewhere>
        <:|:|:|.|, namely>
    |<||in addition to the authors, >the following {_MEMBERS}{_WHERE} {_TOOK_PART}<|||{_ORDER}><:|:|.>
    |<the|the|the other|participating> {_MEMBERS}{_WHERE}<|| who {_TOOK_PART}> {_AS_FOLLOWS}
    |<the members of |members of |other members of |membership of |>the {_THE_BODY}<:| {_AS_FOLLOWS}| {_AS_FOLLOWS}>
    |<the members of |members of |>the {_THE_BODY} {_AS_FOLLOWS}
    |{_THANKS} <||the $staff, and ><the members of |>the {_THE_BODY}<|| {_FOR}| who {_TOOK_PART}>:
    |<|the >{_GROUP}<|| members|{_ORDER}>:|<|participating |$study |list of >{_MEMBERS}{_WHERE}<||{_ORDER}><:|¶|¶>
    |<participating <centres|hospitals> (<$professions|$professions who {_TOOK_PART}|number of patients enrolled>)
        |<|participating |study ><sites|centres> <and $professions|($professions who {_TOOK_PART})>
        |$column<|, $column>< (number of patients)| [n]|> (<investigators|$professions>)
        |{_THANKS} <our colleagues|the $professions|the staff> <at|of|from> $institution|{_GROUP} ($institution)
        |{_THANKS} the $institution employees
        |<Miembros del grupo|Membres du groupe|Mitglieder der Studiengruppe> $study>:
""")
HEADING = _one_of(f"""
    <Acknowledgements|Acknowledgments|Appendix|Appendix A|Funding|Notes|Author information|Authors' contributions
    |Competing interests|Contributor Information|Abstract|References|Affiliations>
    |<Collaborators|Contributors|Investigators|Members|Participating <centres|investigators>|Study sites
    |Clinical centers|List of investigators|Investigator List|Study Group Members|Investigator Group>
    |<|The >{_GROUP}|<The |Members of the |Appendix: >{_GROUP}|The {_NATION} $study <Outbreak |>Response Team
""")
# The headings of a list's sections, by what they are.
SECTIONS = {
    "country": _one_of("""
        $country|$country|$country|$country|$country|$country|$country|<From|In> $country|$country <Investigators|sites>
        |$country ($number <patients|centres, $number patients>)|$country (<$leader|$number patients; $leader>)
    """),
    "city": "$city",
    "site": "<$site|$site|$site|$site ($number patients)|$site <collaborators|investigators>>",
    "body": "<$body|$body|$body|$body|$body|$study $body|<|$study >$committee members|$country $body|$body$seat>",
    "other": _one_of("""
        Investigators|Participating <centres|sites|investigators>|Collaborators|Study sites|$study <staff|team>
    """),
}
SEAT = "< at $institution| at the $institution| ($institution)|, $institution>"
# What may follow a list's last name, and is said of nobody.
TRAILER = f"< {_FOR}|, and <all|the|all the other> $staff<| at the sites| {_FOR}>|, who {_TOOK_PART}|; and the $staff>"
# Sentences that present a few people each.
MENTION = _one_of(f"""
    <{_THANKS} |><the|the members of the> <|$study >$body ($people)<|| {_FOR}>|the $committee {_AS_FOLLOWS} $people
    |{_THANKS} $people<| and> <of|from> the <|$study >$committee|{_THANKS} <the|our> $professions<,|:|> $people
    <|, {_FOR}>|the $committee <was chaired by $person and included|met yearly and comprised
    |oversaw {_TRIAL}. Members:> $people|$people <served on|were members of|formed> the $committee
    |the <|$study >$professions were $people
""")
ALL_FROM = "<. <All|All members|They> are <from|at|of> the $institution| (all <|at |from >$site)|, all of $site>"
PROSE = _one_of(f"""
    $title|$title|{_THANKS} <all the patients and their families|<the|all|the patients and> $staff<| {_FOR}>
    |the $staff <at the participating sites|who {_TOOK_PART}>|the nurses and staff of the participating hospitals>
    |<the funders had no role in study design, data collection and analysis|all authors read and approved the final text
    |the study was approved by the ethics committee at each centre|the authors declare no competing interests
    |the study would not have been possible without the $staff|the $staff <are indicated by an asterisk|met yearly>>
    |<this work|the study|this trial|the site> <was|is partly> <supported|funded|sponsored> by <|the >$elsewhere
    <|| and $elsewhere| (P## AG####)| ($elsewhere)>
    |funding was provided by a grant (no. ####) from the $elsewhere and by the $elsewhere
    |<the protocol was approved by the|drugs were supplied by|patients were recruited in $elsewhere and> $elsewhere
    |<the $elsewhere had no part in the analysis|the views expressed are not necessarily those of the $elsewhere>
    |{_THANKS} <$name|$name, $name and $name> {_FOR}|$name <designed the study|wrote the first draft|analysed the data
    |had full access to all the data|has received <fees|grants> from $elsewhere|is a consultant for $elsewhere>
    |{_THANKS} $person<|| and $person><, $institution,| ($institution)| <of|from|at> <|the >$institution> {_FOR}
    |<editorial|medical writing> support was provided by $person< of $institution| ($institution)>
    <|, funded by $elsewhere>
""")
ASIDE = "<deceased|until 2014|from March 2011|2009–12|n = 34|112 patients|18|past member|retired|since 2018>"
TITLE = "<Dr |Dr. |Prof |Prof. |Ms |Professor >"
COLUMN_TITLE = "<Institution|Affiliation|Site|Hospital|Centre|Health Center|Department|Country|City|Role>"
AFTER_BYLINE = "<Abstract|Summary|ABSTRACT|Received 3 May 2019|Correspondence: ida@example.org|Introduction>"

PAGE_HEADING = _one_of("""
    People|Members|Lab Members|Current Members|Our Team|Team|Alumni|Former Members|Past Members|Group|About|Contact
    |Meet the team|Collaborators|News|Home|Who we are|Research Group|Lab Alumni
""")
CARD_OPENING = "<$name|$name|$name|$name|$name, $position|$name ($position)|$name – $position|$position\n$name>"
CARD_ROLE = _one_of(f"""
    $position|$position|$position|$position< 20##-20##| (20##–present)| (since 20##)|, {SUBJECT}| in {SUBJECT}>
    |$position<,|,| at> $institution|<Position: |>$position|<I'm currently a|is a> $position at <|the >$institution.
    |I am a $position <at $institution, where I work on {SUBJECT}|in the $institution, advised by my mentors>.
    |<She is a $position at $institution and studies {SUBJECT}|He has been a $position at the $institution since 20##>.
""")
CARD_PLACE = _one_of("""
    $institution|<|Affiliation: |Now at >$institution|<Current position:|Now:|Currently|Next:> $position
    <,| at> $institution
""")
CARD_REMARK = _one_of(f"""
    Contact:|Office: <### Rowan Hall|Room ###, Science Building|Tower #, North Campus>|Office: ###F Linden Hall|Room ###
    |Visit Page|Office hours: Monday ##:00|Email: ida@example.org|ida@example.org|Phone: (###) ###-####
    |Tel: +## ### ####|Website|Homepage|Google Scholar|CV|GitHub|LinkedIn|Twitter|ORCID|Read more|Learn More
    |View Profile|Personal website|{SUBJECT}|{SUBJECT}, {SUBJECT}|Research interests: {SUBJECT}, {SUBJECT}
    |Research Area: {SUBJECT}|Interests: {SUBJECT}|$topic|$topic|Research project: $title|Thesis: $title|$title
    |Hobbies: hiking and chess|<Advisor|Adviser>: $name|Co-supervised by $name|Supervisor: $name
    |B.S. in {SUBJECT}, $elsewhere, 20##|PhD, $elsewhere (20##)|M.Sc. $elsewhere|Education: $elsewhere|Joined in 20##
    |Previously: $elsewhere|I received my PhD from $elsewhere.|20## – 20##|Class of 20##
    |She graduated from $elsewhere in 20##.|Before that, I worked at $elsewhere.|Address: Building ##, Room ###
    |Hometown: $elsewhere|Lab: ### West Wing|Publications|Office: ### Rowan Hall|Office: Room ###, Science Building
""")
