"""Invented wording with which to vary the training articles.

``{names}`` stands for several people and ``{name}`` for one, ``{trial}`` for an acronym, and ``{group}`` for one of
the language's ``groups``.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Phrases:
    """``headings`` and ``lead_ins`` announce the members; the people in ``others`` are none."""

    groups: list[str]
    headings: list[str]
    lead_ins: list[str]
    others: list[str]


def _phrases(*texts: str) -> Phrases:
    return Phrases(*([" ".join(phrase.split()) for phrase in text.split("|")] for text in texts))


ENGLISH = _phrases(
    """{trial} Study Group | {trial} trial group | {trial} Investigators | {trial} Consortium | {trial} study team
    | {trial} Collaborative | {trial} Research Network | {trial} Working Group | {trial} Trial Collaborators
    | {trial} Collaboration | {trial} Task Force | {trial} Response Team | {trial} Research Group""",
    """{group} | The {group} | Members of the {group} | Appendix A. The {group} | {group} members | Collaborators
    | Investigators | Study investigators | List of investigators | Group authorship | Participating centres
    | Participating sites and investigators | Study organisation | Group members | Nonauthor collaborators
    | Table 1. Members of the {group} | Investigation team
    | Consortium members | Site investigators | Study group members""",
    """The {group}: | {group} members: | Members of the {group}: | The members of the {group} are | Collaborators:
    | The {group} comprises | The {group} consists of | The {group} includes | Investigators: | Study group members:
    | Members of the {group} are as follows. | The following are members of the {group}: | Group members:
    | We thank the members of the {group}: | We thank the following investigators: | Participating investigators were
    | We are grateful to the {group} for recruiting the patients: | The following centres recruited patients:
    | The following investigators took part in the {trial} trial: | Collaborating authors of the {group}:
    | In addition to the authors, the {group} included | We thank the study investigators
    | The authors thank the principal investigators, | We acknowledge the {group}:
    | This article is written on behalf of the {group}, whose members are | Contributing members of the {group} are
    | We acknowledge the other members of the {group}, namely | The {group} is composed of the following people:
    | The following institutions and investigators participated in the study:
    | We thank the volunteers in this trial and the following members of the {group}:
    | *The {group} (in alphabetical order):""",
    """We thank {names} for technical help. | The investigators thank {names}. | We are grateful to {names}.
    | We thank {names} for their comments on the manuscript. | Medical writing: {name}. | Special thanks go to {names}.
    | Editorial assistance was provided by {name} and funded by the sponsor. | {names} wrote the paper.
    | We thank the following people: {names}. | The {group} thanks {names} for their advice.
    | We thank the study investigators and our steering committee ({names}). | {names} are thanked for discussions.
    | We also thank the members of the data monitoring committee: {names}. | Funding: grants to {names}.
    | We thank our research nurses and students: {names}. | {names} designed the study and analysed the data.
    | Members of the {group} are listed in the online appendix. {names} analysed the data.
    | {names} have received honoraria from the sponsor. | This paper is dedicated to the memory of {name}.
    | Author contributions: Study concept: {names}. Lead investigators: {names}. Critical revision: {names}.
    | Authors' contributions: Chief investigators: {names}. Statistics: {names}.
    | The scans were read by {names}. | Correspondence to: {name}. | Editorial support: {names}.
    | Writing assistance: {names}. | Help with the manuscript: {names}.
    | These authors contributed equally: {name} and {name}. | We thank {names} for typing and {name} for the maps.
    | We thank the {group}, and above all {name} for her advice. | We thank our laboratory team, in particular {names}.
    | We are grateful to the members of our department, especially {names}, for their help.
    | Reprints: {trial} Publishing Group, Ltd. {name}, sales. | Editorial office: {name}, {trial} Group Inc.
    | {trial} Task Force ({names}) (2011) Guidance on trials. Geneva: World Health Organization.""",
)
# How a sentence begins that thanks a few members, and how it goes on after them.
THANKS = [
    *("We are grateful to the {trial} investigators", "The authors acknowledge the site investigators"),
    *(
        "We thank our co-investigators",
        "We are indebted to the trial investigators,",
        "We thank the other investigators",
    ),
]
REASONS = [
    "for their contribution.",
    "for their efforts, and {names} for secretarial help.",
    "for recruiting patients.",
]
# Labels within a list, and headings above it that do not say that it is one.
DIVISIONS = [
    *("Steering Committee", "Trial Management Group", "Data and Safety Monitoring Board", "Executive Committee"),
    *("Endpoint committee", "Writing group", "Advisory board", "Coordinating centre", "Statistical support"),
    *("Data management", "Administration and technical support", "Research nurses", "Core laboratory", "Monitors"),
]
LEADING_DIVISIONS = ["Investigators", "Site investigators", "Clinical centres and investigators", "Collaborators"]
PLAIN_HEADINGS = ["Appendix", "Contributors", "Notes", "{trial} organisation", "{trial} committees", "Acknowledgments"]
POINTERS = [
    "The members of the {group} are listed in the Appendix.",
    "A complete list of the investigators appears in the appendix.",
]
TASKS = [
    *("Conceptualization", "Data curation", "Formal analysis", "Funding acquisition", "Investigation", "Methodology"),
    *("Project administration", "Resources", "Software", "Supervision", "Validation", "Writing – original draft"),
    *("Lead investigators", "Site investigators", "Co-investigators", "Trial steering group"),
]
# References to the work of a group.
CITATIONS = [
    "{group}: {names} (2009) Outcomes after surgery. Trials 4: 11-18.",
    "7. {names}; {group}. Outcomes after surgery. Trials. 2009;4:11-8.",
    "12. {group}, {names} (2016) Outcomes after surgery.",
    "{group} ({names}). Guidance on trials. Geneva, 2011.",
]
# Words that name a study in place of an acronym.
TOPICS = """Nordic Baltic Alpine Pacific European Andean Stroke Asthma Sepsis Malaria Kidney Cardiac Neonatal Trauma
    Prevention Screening Imaging Nutrition Genetics Outcomes Surveillance Vaccine Care Recovery""".split()
# Parts of a group, and employers, which are named much like one.
SUB_TEAMS = [
    *("Laboratory team", "Statistics group", "Imaging Working Group", "Project management team", "Pharmacy Team"),
    *("Field work team", "Sample Collection Group", "Genotyping group", "Quality control team", "Outcomes Committee"),
    *("{trial} Steering Committee", "{trial} Trial Management Group", "{trial} coordinating team", "Danish team"),
    *("Spanish investigators", "Regional study coordinators", "Moor Valley Medical Group", "Heath Media Group, Inc."),
    *("Northern Cancer Research Network", "Lakeside Clinical Trials Unit", "Orbis Pharma Group Ltd"),
    *("From the Coastal Vaccine Research Group, Moor University, Leeds", "Nordic Heart Initiative (Oslo, Norway)"),
]
# Sentences above a list that name another group than its own.
OTHER_BODIES = [
    *("This work was funded by the {group}.", "The drug is a trademark of the {group} of companies."),
    *("Samples were kindly provided by the {group}.", "The protocol was approved by the {group}."),
    *("AB is an employee of the {group}.", "The views expressed are not necessarily those of the {group}."),
]
# On their own these introduce the members; beside a named group's own list they do not.
LESSER_LISTS = [
    "We thank the following physicians who referred patients: {names}.",
    "We are grateful to the staff of the participating centres: {names}.",
    "We also thank the investigators of other studies who shared their data: {names}.",
]
OTHER_LANGUAGES = [
    _phrases(
        "Grupo de Estudio {trial} | Grupo {trial} | Grupo de Trabajo {trial} | Grupo Colaborativo {trial}",
        """{group} | Miembros del {group} | Anexo 1. Investigadores del estudio {trial} | Investigadores participantes
        | Centros participantes | Relación de investigadores | Componentes del {group}""",
        """Miembros del {group}: | El {group} está formado por | Los integrantes del {group} son: | {group}:
        | Investigadores del estudio {trial}: | Han participado en el estudio los siguientes investigadores:
        | Agradecemos a los miembros del {group}: | Colaboradores:""",
        """Agradecemos a {names} su ayuda técnica. | Los autores agradecen a {names} por sus comentarios.
        | A {names}, por su apoyo. | {names} redactaron el manuscrito. | {names} han recibido honorarios.
        | Damos las gracias a las siguientes personas: {names}.""",
    ),
    _phrases(
        "Grupo de Estudo {trial} | Grupo de Pesquisa {trial} | Rede {trial} | Grupo Colaborativo {trial}",
        "{group} | Membros do {group} | Apêndice. Pesquisadores do estudo {trial} | Centros participantes",
        """Membros do {group}: | O {group} é composto por | São integrantes do {group}: | {group}:
        | Investigadores do estudo {trial}: | Participaram do estudo os seguintes pesquisadores:""",
        """Agradecemos a {names} pela ajuda técnica. | Os autores agradecem a {names} pelos comentários.
        | A {names}, pelo apoio. | {names} revisaram o manuscrito. | Agradecemos às seguintes pessoas: {names}.""",
    ),
    _phrases(
        "groupe d’étude {trial} | Groupe {trial} | réseau {trial} | groupe de travail {trial}",
        "{group} | Membres du {group} | Annexe. Liste des investigateurs | Centres participants | Collaborateurs",
        """Membres du {group} : | Le {group} est composé de | Les membres du {group} sont : | {group} :
        | Investigateurs de l’étude {trial} : | Les investigateurs suivants ont participé à l’étude :
        | Nous remercions les membres du {group} :""",
        """Nous remercions {names} pour leur aide. | Les auteurs remercient {names}. | {names} ont relu le manuscrit.
        | Nous tenons à remercier les personnes suivantes : {names}. | {names} déclarent ne pas avoir de liens.""",
    ),
    _phrases(
        "{trial}-Studiengruppe | Studiengruppe {trial} | {trial}-Arbeitsgruppe | {trial} Studiengruppe",
        "{group} | Mitglieder der {group} | Anhang: Teilnehmende Zentren und Prüfärzte | Beteiligte Studienzentren",
        """Mitglieder der {group}: | Die {group} besteht aus | Zur {group} gehören | Die Mitglieder der {group} sind
        | Folgende Prüfärzte haben an der Studie teilgenommen: | Wir danken den Mitgliedern der {group}: | {group}:""",
        """Wir danken {names} für ihre Hilfe. | Die Autoren danken {names}. | Unser Dank gilt {names}.
        | {names} haben das Manuskript verfasst. | {names} geben an, dass kein Interessenkonflikt besteht.""",
    ),
    _phrases(
        "Gruppo di Studio {trial} | Gruppo {trial} | Gruppo di Lavoro {trial} | Gruppo Collaborativo {trial}",
        "{group} | Membri del {group} | Appendice. Centri partecipanti | Elenco degli sperimentatori",
        """Membri del {group}: | Il {group} è composto da | Componenti del {group}: | {group}:
        | Hanno partecipato allo studio i seguenti ricercatori: | Sperimentatori dello studio {trial}:""",
        """Si ringraziano {names} per il supporto. | Gli autori ringraziano {names}. | Ringraziamo {names} per l’aiuto.
        | {names} hanno scritto il manoscritto. | Ringraziamo le seguenti persone: {names}.""",
    ),
]
