"""The words of made-up lists and cards.

In a form, "R" is the role of its people, "A" their institution and "C" their country. "X" is a profession and "Y" an
institution that are nobody's. "N" is a name, "T" a title, "S" a subject, "#" a digit and "{}" the study's name.
"""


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
# None of these words is a role.
HEADINGS = _phrases("""
    Acknowledgements|Acknowledgments|Appendix|Appendix A|Collaborators|Contributors|Investigators|Members|Funding|Notes
    |Author information|Authors' contributions|Competing interests|Contributor Information|Participating centres
    |Participating investigators|Study sites|Clinical centers|List of investigators|Abstract|References|Affiliations
    |The {} Study Group|{} Investigators|{} Trial Group|{} Consortium|The {} Collaborative Group|{} Research Network
    |{} study team|{} trial team|Investigator list|{} Trial Investigators|{} Study Investigators
    |Members of the {} Working Group|Investigator List|List of Investigators|Study Group Members|Investigator Group
    |The {} Response Team|The National {} Outbreak Response Team|The Italian {} Study Group|The French {} Network
    |The Dutch {} Group|The Spanish {} Investigators|The {} Project Team
""")
LEAD_INS = _phrases("""
    The members of the {} Study Group are|The {} investigators are as follows|We thank the following investigators
    |The following people took part in the {} trial|The {} Consortium includes|Members of the {} group|Collaborators
    |The following centres and investigators participated in this study|Participating sites and investigators
    |The authors are grateful to the {} collaborators|{} Study Group|{} Investigators|We would also like to thank
    |Investigators (in alphabetical order by country)|Participating hospitals (number of patients enrolled)
    |We thank the following investigators for their participation in the study|The {} Study Group consisted of
    |We thank the X and the following investigators|In addition to the authors, the following took part in the trial
    |Participating centres (X)|The following entered patients onto the study (number of patients in parentheses)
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
    |We thank the X for their help|We also thank all X at the participating sites|We are indebted to the patients and X
    |The study would not have been possible without the X|The authors thank the X who were involved in this study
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
    |principal investigators|principal study investigators|principle investigators|co-investigators|anaesthetists
    |principal and co-investigators|lead investigators|study physicians|physiotherapists|study officers|research staff
    |experts|trial coordinating staff|trial support teams|national coordinators|centre managers|key staff|oncologists
    |neurologists|field workers|primary care physicians|laboratory technicians|local coordinators|site coordinators
""")
# Tasks and posts that label a few names each.
DUTIES = _phrases("""
    Data Entry|Data Collection|Data Analysis|Database Management|Programming|IT Support|Computing|Laboratory|Finance
    |Accounts|Administration|Documentation|Translation|Transport|Drivers|Cleaners|Clinic Staff|Support Staff|Helpdesk
    |Office Staff|Randomisation|Genotyping|Sample Processing|Pharmacy Services|Health Economics|Quality of Life|Coding
    |Logistics|Recruitment|Follow-up|Training|Communications|Interviewers|Field Supervisors|Grant Applicants|Nursing
    |Grant Holders|Co-opted Members|Independent Members|Lay Members|Consultants|Advisers|Image Analysis|Echocardiography
    |Radiology Review|Central Review|Microbiology|Biochemistry|Statistics|Study Design|Intervention Development|Audit
    |Regulatory Affairs|Safety Monitoring|Public Involvement|Drug Supply|Web Design|Secretarial Support|Counsellors
""")
AFTER_LABELS = [""] * 6 + [" (centre, number of patients)", " (in alphabetical order)", " at the sites", " by country"]
BODY_LEAD_INS = _phrases("""
    The members of the R are|Members of the {} R|The R consisted of|We thank the members of the R|The {} R comprises
    |The R members were|We are grateful to the independent members of the R|{} R|R of the {} study|The R included
    |The members of the R are as follows|Thanks to the R who gave advice on the protocol|Members of the {} R are
    |The R was composed of|Thanks to the R at A|In the R at the A|We thank the X, and the members of the R
""")
PROFESSION_LEAD_INS = _phrases("""
    We thank the R|The R were|The following R took part in the study|We acknowledge the R who recruited patients
    |The R of the {} trial were as follows|The authors thank all the R for their work|Participating R
    |The other R in the study group were|We thank all R who supplied information on their patients, namely
    |We thank the participating R in Y and Y, namely|The R in this study were|Thanks to the R at A|R included
    |We would like to thank the following R for their contribution to the {} study|The following C R participated
""")
PLACE_LEAD_INS = _phrases("""
    The following investigators (all in C) took part|Investigators in C|The {} group (A)|We thank our colleagues at A
    |The following C investigators participated in the trial|We thank the A employees|The {} investigators in C were
""")
FUNDING = _phrases("""
    This work was supported by the A|The study was funded by A (A)|This trial was sponsored by A
    |Funding was provided by a grant (no. 2041) from the A and by the A|The protocol was approved by the A
    |Drugs were supplied by A|Patients were recruited in A and A|The A had no part in the analysis
    |The views expressed are not necessarily those of the A|The site is partly supported by the A (P30 AG1234)
""")
AFTER_BYLINES = _phrases("Abstract|Summary|ABSTRACT|Received 3 May 2019|Correspondence: ida@example.org|Introduction")
POSTS = _phrases("""
    Professor|Professor of {}|Associate Professor|Assistant Professor of {}|Lecturer in {}|Director|Research Fellow
    |Postdoctoral Researcher|PhD Student|Senior Research Scientist|Consultant in {}|Senior Lecturer in {}|Reader in {}
    |Emeritus Professor of {}|Head of {}|Chief Executive|Research and Development Manager|Consultant Ophthalmologist
    |Consultant Surgeon and Clinical Trialist|Senior Statistician|Clinical Research Facilitator|Director of {}
""")
SUBJECTS = _phrases("""
    Medicine|Physics|History|Neurology|Epidemiology|Medical Statistics|Computer Science|Intensive Care Medicine|Biology
    |Public Health|Mechanical Engineering|Chemistry|Economics|General Practice|Psychology|Applied Mathematics|Pathology
    |Machine Learning|Ecology|Child Health|Computer Vision|Neuroscience|Materials Science|Linguistics|Robotics|Genetics
""")
COLUMN_TITLES = _phrases("Institution|Affiliation|Site|Hospital|Centre|Health Center|Department|Country|City|Role")
SHORT_SITES = _phrases("{0}|{0}|{0} {1}|{0} Clinical Trials Centre|{1} Clinical Trials Unit|{1} Pharma, Inc|{1} Ltd")
STATES = _phrases("CA|NY|TX|MA|MD|PA|MN|OH|IL|NC|WA|DC|FL|MS|ON|BC|NSW|VIC")
POSITIONS = _phrases("""
    Principal Investigator|Group Leader|Lab Director|Professor|Assistant Professor|Postdoc|Postdoctoral Researcher
    |Postdoctoral Fellow|Postdoctoral Scholar|Post-doctoral Associate|Research Associate|Research Scientist|Scientist
    |Staff Scientist|Bioinformatics Scientist|Data Scientist|PhD Student|Ph.D. Student|PhD Candidate|Doctoral Researcher
    |Graduate Student|Master's Student|MSc Student|M.S. Student|MD-PhD Student|Undergraduate|Undergraduate Researcher
    |Research Assistant|Research Intern|Visiting Scholar|Visiting Student|Lab Manager|Lab Technician|Software Engineer
    |Research Engineer|Administrative Assistant|Secretary|Rotation Student|Doktorandin|Wissenschaftlicher Mitarbeiter
    |Doctorant|Maître de conférences|Investigadora|Profesor titular|Doutoranda|Dottorando|аспирант|профессор|教授|准教授
    |副教授|助教|博士后|博士研究生|硕士研究生|研究員|교수|박사과정|석사과정
""")
GROUPS_OF_MEMBERS = _phrases("""
    Principal Investigator|Faculty|Postdocs|Postdoctoral Researchers|Postdoctoral Fellows|PhD Students|Ph.D. Students
    |Graduate Students|Master Students|Master's Students|Undergraduate Students|Undergraduates|Research Staff|Interns
    |Research Assistants|Technicians|Visiting Scholars|Research Scientists|Doctoral Candidates|Administrative Staff
""")
PAGE_HEADINGS = _phrases("""
    People|Members|Lab Members|Current Members|Our Team|Team|Alumni|Former Members|Past Members|Group|About|Contact
    |Meet the team|Collaborators|News|Home|Who we are|Research Group|Lab Alumni
""")
CARD_ROLES = _phrases("""
    R|R|R|R|R|R 20##-20##|R (20##–present)|R (since 20##)|R, A|R, A|R at A|Position: R|R, S|R in S
    |I am a R at A, where I work on S.|I am a R in the A, advised by my mentors.|I'm currently a R at the A.
    |She is a R at A and studies S.|He has been a R at the A since 20##.|is a R at A.
""")
CARD_PLACES = _phrases("A|A|A|Affiliation: A|Current position: R, A|Now: R at A|Now at A|Currently R, A|Next: R, A")
CARD_REMARKS = _phrases("""
    Contact:|Office: ### Rowan Hall|Office: Room ###, Science Building|Room ###|Office: Tower #, North Campus|Visit Page
    |Office hours: Monday ##:00|Email: ida@example.org|ida@example.org|Phone: (###) ###-####|Tel: +## ### ####|Website
    |Homepage|Google Scholar|CV|GitHub|LinkedIn|Twitter|ORCID|Read more|Learn More|View Profile|Personal website|S|S, S
    |Research interests: S, S|Research Area: S|Interests: S|Research project: T|Thesis: T|T|Hobbies: hiking and chess
    |Advisor: N|Co-supervised by N|Supervisor: N|B.S. in S, Y, 20##|PhD, Y (20##)|M.Sc. Y|Education: Y|Joined in 20##
    |Previously: Y|I received my PhD from Y.|She graduated from Y in 20##.|Before that, I worked at Y.|20## – 20##
    |Class of 20##|Office: ###F Linden Hall|Address: Building ##, Room ###|Hometown: Y|Lab: ### West Wing|Publications
""")
