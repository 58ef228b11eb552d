"""The words of made-up lists."""


def _phrases(text: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in text.split("|")]


BODIES = _phrases("""
    Steering Committee|Trial Steering Committee|Executive Committee|Writing Committee|Writing Group|Advisory Board
    |Scientific Advisory Board|Data and Safety Monitoring Board|Data Safety Monitoring Board|Data Monitoring Committee
    |Independent Data Monitoring Committee|Clinical Events Committee|Endpoint Adjudication Committee
    |Scientific Committee|Trial Management Group|Publications Committee|Coordinating Centre|Data Coordinating Center
    |Statistical Center|Central Laboratory|Core Laboratory|Imaging Core Lab|Reading Center|Project Office
    |Study Management|Data Management|Statistical Analysis|Operations Committee|Quality Assurance|Pharmacy|Secretariat
    |Monitoring|Pathology Review|Principal Investigators|Site Investigators|Local Investigators|Co-Investigators
    |Sub-Investigators|Study Nurses|National Coordinators|Research Nurses|Study Coordinators|Research Assistants
    |Data Managers|Statisticians|Monitors|Study Physicians|Research Staff|Laboratory Staff|Field Workers
    |Patient Representatives|Country Leaders|DSMB|Organising Committee|Community Advisory Board|Expert Panel
    |Project Management|Trial Office|Biobank
""")
OFFICES = _phrases("""
    Chair|Chair|Chair|Co-Chair|Chairman|Vice-Chair|Chairperson|Principal Investigator|Principal Investigator|PI|PI|Co-PI
    |Site PI|Chief Investigator|Co-Investigator|Sub-Investigator|Study Coordinator|Research Coordinator|Co-ordinator
    |Research Nurse|Study Nurse|Project Manager|Trial Manager|Data Manager|Statistician|Biostatistician|Pharmacist
    |Director|Deputy Director|Medical Monitor|Project Officer|Secretary|President|Ex Officio|Observer|Lay Member
    |Patient Representative|National Coordinator|Research Assistant|Laboratory Technician|Programmer|Psychologist
    |Consultant Cardiologist|Senior Lecturer|Health Economist|Radiologist|Midwife|Dietitian|Lead|Team Leader|Surgeon
""")
# "{}" is the study's name. None of these words is a role.
HEADINGS = _phrases("""
    Acknowledgements|Acknowledgments|Appendix|Appendix A|Collaborators|Contributors|Investigators|Members|Funding|Notes
    |Author information|Authors' contributions|Competing interests|Contributor Information|Participating centres
    |Participating investigators|Study sites|Clinical centers|List of investigators|Abstract|References|Affiliations
    |The {} Study Group|{} Investigators|{} Trial Group|{} Consortium|The {} Collaborative Group|{} Research Network
    |{} study team|{} trial team|Investigator list|{} Trial Investigators|{} Study Investigators
    |Members of the {} Working Group
""")
LEAD_INS = _phrases("""
    The members of the {} Study Group are|The {} investigators are as follows|We thank the following investigators
    |The following people took part in the {} trial|The {} Consortium includes|Members of the {} group|Collaborators
    |The following centres and investigators participated in this study|Participating sites and investigators
    |The authors are grateful to the {} collaborators|{} Study Group|{} Investigators|We would also like to thank
    |Investigators (in alphabetical order by country)|Participating hospitals (number of patients enrolled)
    |Miembros del grupo {}|Membres du groupe {}|Mitglieder der Studiengruppe {}
""")
THANKS = _phrases("""
    for help with the manuscript|for technical assistance|for statistical advice|for data management|for their support
    |for providing samples|designed the study|wrote the first draft|analysed the data|has received fees from a company
""")
SENTENCES = _phrases("""
    We thank all the patients and their families|We are grateful to the nurses and staff of the participating hospitals
    |The funders had no role in study design, data collection and analysis|All authors read and approved the final text
    |The study was approved by the ethics committee at each centre|The authors declare no competing interests
""")
ASIDES = _phrases("deceased|until 2014|from March 2011|2009–12|n = 34|112 patients|18|past member|retired|since 2018")
TITLES = _phrases("Dr |Dr. |Prof |Prof. |Ms |Professor ")
# Roles are also put together from a task and a word of one of the next two lists.
TASKS = _phrases("""
    Steering|Executive|Management|Trial Management|Study|Project|Protocol|Advisory|Scientific|Writing|Safety|Ethics|Data
    |Data Management|Data Monitoring and Ethics|Statistical|Coordinating|Clinical|Clinical Research|Research|Laboratory
    |Imaging|Outcome|Event Adjudication|Recruitment|Analysis and Writing|Site|Local|Regional|Technical|Support|Field
    |International Steering|Independent|External Advisory|Quality Control|ECG|MRI|Design|Intervention|Central|Senior
""")
BODY_NOUNS = _phrases("Committee|Committee|Committee|Board|Group|Team|Panel|Staff|Subcommittee|Core|Coordinators")
OFFICE_NOUNS = _phrases("Coordinator|Manager|Director|Assistant|Nurse|Lead|Officer|Examiner|Associate|Analyst|Chair")
PROFESSIONS = _phrases("""
    general practitioners|study nurses|research nurses|principal investigators|site investigators|local investigators
    |surgeons|midwives|pharmacists|radiologists|data managers|study coordinators|research assistants|paediatricians
""")
# "R" is a role that all the list's people have, and "A" their country or institution.
BODY_LEAD_INS = _phrases("""
    The members of the R are|Members of the {} R|The R consisted of|We thank the members of the R|The {} R comprises
    |The R members were|We are grateful to the independent members of the R|{} R|R of the {} study|The R included
""")
PROFESSION_LEAD_INS = _phrases("""
    We thank the R|The R were|The following R took part in the study|We acknowledge the R who recruited patients
    |The R of the {} trial were as follows|The authors thank all the R for their work|Participating R
""")
PLACE_LEAD_INS = _phrases("""
    The following investigators (all in A) took part|Investigators in A|The {} group (A)|We thank our colleagues at A
""")
FUNDING = _phrases("""
    This work was supported by the A|The study was funded by A (A)|This trial was sponsored by A
    |Funding was provided by a grant (no. 2041) from the A and by the A|The protocol was approved by the A
    |Drugs were supplied by A|Patients were recruited in A and A|The A had no part in the analysis
    |The views expressed are not necessarily those of the A|The site is partly supported by the A (P30 AG1234)
""")
AFTER_BYLINES = _phrases("Abstract|Summary|ABSTRACT|Received 3 May 2019|Correspondence: ida@example.org|Introduction")
POSTS = _phrases("""
    Professor|Professor of Medicine|Associate Professor|Assistant Professor of Physics|Lecturer in History|Director
    |Research Fellow|Postdoctoral Researcher|PhD Student|Senior Research Scientist|Consultant in Neurology
""")
COLUMN_TITLES = _phrases("Institution|Affiliation|Site|Hospital|Centre|Department|Country|City|Role|Degrees")
STATES = _phrases("CA|NY|TX|MA|MD|PA|MN|OH|IL|NC|WA|DC|FL|MS|ON|BC|NSW|VIC")
