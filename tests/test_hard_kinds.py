# ruff: noqa: E501
"""One invented example of each kind of input that name tools are known to get wrong."""

import pytest
from markup import labelled

from cognomen import evaluate

KINDS = {
    "particle": "Nurses in Leiden: [Femke <van den Akkerdijk>], [Ruud <ter Wolbeek>] and [Elke <von Tressenau>].",
    "particle-or-given": "Interns: [Ben <Halloway>], [Di <Kettleworth>], [Minh <Le>] and [Karim <ben Tahmouch>].",
    "compound-surname": "Hospital del Valle, Soria: [Amparo <Cifuentes Larrañeta>], [Juan Carlos <Ortega de la Mota>].",
    "east-asian-order": "Chengdu site: [<Wang> Xinrui], [<Zhao> Mingxuan], [<Li> Yuheng], [<Sun> Jiaqing].",
    "vancouver-initials": "3. [<Penrallt> KM], [<Adeyo-Finch> T], [<Xu> WJL]. Rest after surgery. Surg Notes. 2012;8:4-9.",
    "initials-or-degree": "[<Corvane> MD], [<Yu> MS], [<Tellick> RN]. Night work. 2011. Edited by [Paula <Trenholt>], MD, MS.",
    "all-caps": "SOIL MITES OF THE FJORDS\n[HELENA R. <MCTAVERY>] AND [OSCAR <DE LA RIBERA>]\nINSTITUTE OF ZOOLOGY",
    "suffix": "We thank [Clayton B. <Orrismore>, {Jr.}], and [Lucius <Fenderby> {IV}] for the maps.",
    "title-degree": "Vorsitz: Univ.-Prof. Dr. med. [Heike <Brunnthaler>], MPH; Dame [Olwen <Trevassick>] FRCP PhD.",
    "footnote-mark": "[Irena <Kovalcsik>]1,3*, [Mateo <Zubiarre>]², [Noor <Haddawy>]ᵇ and [Evan <Pritchley>]2†",
    "decomposed-accent": "Readers: [Ame\u0301lie <Fourche\u0300re>], [Jo\u0308rg <Du\u0308rrwald>].",
    "invisible-character": "Ask \u200e[Fried\u00adrich\u00a0<Wester\u200bkamp>]\u200f or [L.\u202fM.\u00a0<Tavistow>] for a key.",
    "apostrophe": "[Niamh <O’Carolane>] and [Luca <D’Ambrosetti>] worked in [Helen <Rudgewick>]’s laboratory.",
    "line-break": "The panel included [Margaret <Winter-\nbourne>], [Stefan\n<Lindauer>] and [Rosa <Quiroga-\nHolm>].",
    "damaged-accent": "[S´ebastien <Lef`evrin>], [G¨unter <M¨ohlberg>] and [RenÃ©e <SÃ¡ndoral>]. Lazy parsing. 2009.",
    "eponym": "Hôpital Lucien Barraud, Nantes: [P. <Gauvrin>]. Funded by the Edith Marlby Foundation to study Crohn's disease.",
    "group-author": "[<Tarling> PJ], [<Mbeki> S]; ORCHID Study Investigators; European Stroke Network. Aspirin. 2018;2:1-7.",
    "et-al-eds": "[<Yardwell> C], et al. Burns. In: [<Okafo> L], [<Stenmark> RT], editors. Field Surgery. London: Elsevier; 2004.",
    "mononym": "Contributors: [Karen <Whitlam>], [<Suparno>], [David <Ellingford>], [<Hartini>], [Maria <Tessaro>]",
    "conjunction": "[Sandra <Anderlund>] & [Roland <Brandy>] and [Andreas <Undset>] und [Holger <Sandvoss>]",
    "last-first-no-comma": "[<Castellazzi> Marta], MD (Turin); [<De Lorenzis> Paolo], MD (Lecce); [<Ferrandi> Anna Maria], MD (Pisa).",
    "inverted-list": "[<Pendleby>, Ruth A.], [Kenji <Morikane>], and [Owen T. <Garrold>]. 1999. “Salt Roads.” Trade Notes 4: 1–20.",
    "word-or-name": "In June, Professor [Grace <Fielding>] and [Mark <Carpenter>] will teach Data Mining and Computer Vision.",
    "adjacent-text": "Name\tPost\tRoom\n[Anjali <Raghunand>]\tReader\tRoom 4\n[Piers <Holloweth>]\tSenior Lecturer\tRoom 9",
    "no-separator": "Parsing Old Maps\n[Greta <Holmquist>] [Omar <Belkadi>] [Julia <Renwick>]\nSchool of Informatics",
    "hyphenated-given": "[P.-Y. <Lacombre>], [S.-h. <Noh>], [Marie-Odile <Garnier-Roux>] and [Ken-ichi <Morisato>]",
    "astral-character": "🚀 Welcome to [Imani <Okwuosa>] 🧬 and [Bastien <Courvoisin>] 🎉!",
    "bare-initials": "A.L.P. and T.R. planned the work; MKD ran the assays. We thank [Ingrid <Solvang>] for the mice.",
    "affiliation-numbers": "[Ida <McAllory>]104, [Tom I. <Roeburn>]105,106, [Lena <Varnum>]7,212,213 & [Omar <Tessaly>]98",
    "orcid-mark": "[Ida <Roeburn>]ID1, [Tom <Halloway>]ID2,3*, [Lena <Varnum>] iD, [Omar <Tessaly>]4",
    "line-numbers": "41 The members were [Ida <Roeburn>], [Tom\n42 <Halloway>], [Lena <Varnum>] and [Omar\n43 <Tessaly>].",
    "word-bullets": "Members:\no\t[Ida <Roeburn>]\no\t[Tom <Halloway>]\no\t[Lena <Varnum>]",
    "no-punctuation": "[<Roeburn> J] [<Varnum> K] [<Tessaly> LM] [<Okoro> P] [<Lindgren> T]",
    "run-together": "[Ida <Roeburn>][Tom <Lee>][Wei <Li>][Lena <Varnum>]",
    "joined-heading": "Steering Committee-[Ida <Roeburn>], [Tom <Halloway-Finch>], [Lena <Varnum>]",
    "escapes": '[J\\"{o}rg <M{\\"u}hlau>], [Ren&eacute;e <Fourch&#232;re>] and [J.–P. <Gauvr\ufffdn>]',
    "two-letter-initials": "[<Kolesnik> Yu.A.], [<Saidov> Kh.M.], [<Belova> T.V.]. Soil mites. 2012;8:4-9.",
    "title-on-next-line": "[Ida <Roeburn>], [Tom <Lee>]\nLong Term Outcomes After Surgery\nSurgical Notes 2019",
    "first-inverted": "[<Roeburn>, J.], [K. <Varnum>], [L. <Tessaly>] and [P. <Okoro>]. 2004. Salt roads.",
    "heading": "[<Gauvrin>, Lucien <de>], 1921-1999, editor.",
    "tabs": "Hospital del Valle (chair)\t [Amparo <Cifuentes>]\t [Jörg <Mühlau>], PhD",
    "russian": "Авторы: [<Ёлкина> Анна Юрьевна], [<Сорокопудов> Пётр Ильич] (Городская больница, Тверь).",
    "chinese": "作者：[<王>小明]，[<欧阳>立新]，[<陈>静]（南京大学）",
    "japanese": "研究分担者：[<高梨>\u3000健太]、[<小田切>\u3000由美]（東北大学）",
    "korean": "저자: [<김>도윤], [<박>서린], [<최>한결]",
    "thai": "คณะผู้วิจัย นาย[สมชาย <ใจงาม>], นางสาว[วิภา <ศรีทองคำ>]",
    "arabic": "تأليف [سامي <الحلواني>] و[نادية <مراد>]",
    "hindi": "लेखक: डॉ. [रमेश <त्रिपाठी>], [सुनीता <वर्मा>]",
    "greek": "Ομάδα εργασίας: [Ελένη <Καραβίτη>], [Νίκος <Μαυρίδης>]",
    "hebrew": "מאת [נועה <ברקאי>], [יואב <לוינגר>]",
    "named-chair": "[Tilda <Varnum>]\nHoward T. Ellingford Professor of Chemistry\nWinner of the 2019 Agnes Tellick Prize",
    "named-street": "Write to [Noor <Haddawy>], Institut de Chimie, 14 rue Gaston Fourchère, 44000 Nantes, France.",
    "named-company": "[Ida <Roeburn>]¹, [Tom <Halloway>]²\n¹Marsh Hospital, Eastby, UK, ²E. Brunnthaler-Lutz AG, Bern, Switzerland",
    "named-trial": "Patients of the HELENA trial and the OSCAR Study Group were seen by [Lena <Varnum>].",
    "named-laboratory": "Rudgewick Lab\nHome\nPeople\n[Helen <Rudgewick>]\nPrincipal Investigator\n© 2024 The Rudgewick Lab",
    "one-inverted": "[Ida <Roeburn>]1, [Tom <Halloway>]2, [<Gauvrin>, Amélie]2, [Lena <Varnum>]3, [Omar <Tessaly>]1",
    "joined-middle-initials": "[Ida <Roeburn>], [Stefan JM <Lindauer>], [Rosa DA <Quiroga>], [Tom <Halloway>]",
    "initials-like-a-degree": "[<Pendleby>, Ruth M.D.]; [<Garrold>, Owen T.]; [<Morikane>, Kenji]",
    "particle-in-compound": "[Amparo <de Miguel Larrañeta>], [Jordi <Ortega Soler>], [Lena <Varnum>]",
    "spaced-hyphen": "[I. <Roeburn>], [J. -P. <Gauvrin>], [M. - O. <Lacombre>], [T. <Halloway>]",
    "monsieur": "Membres du jury :\nM. [Bastien <COURVOISIN>], rapporteur\nMme [Amélie <FOURCHÈRE>], examinatrice\nM. [Lucien <GAUVRIN>], directeur",
    "suffix-after-initials": "[<Orrismore>, C.B., {Jr.}], 1921. Birds of the salt marsh. Field Notes 4, 1-20.",
    "four-digit-marks": "[Ida <Roeburn>]1049, [Tom <Halloway>]1049, [Lena <Varnum>]1987, [Omar <Tessaly>]2004, [Wei <Li>]3120",
    "collaboration": "The HERON Collaboration: [I. <Roeburn>], [T. <Halloway>], [L. <Varnum>]",
    "body-in-one-word": "[<Varnum>, Lena]; MarshWatch",
    "given-name-as-surname": "[Jo <Martin>]",
    "two-scripts": "Students\n[Xinrui <Wang>] ([<王>欣睿])\n[<김>도윤] ([Doyun <Kim>])\n[Kenta <Takanashi>] [<高梨>健太]",
    "lone-byline": "and the ice was thinner than in the years before\n[Tilda <Varnum>]\nMoths in winter\nWe counted moths at four lamps.",
}


@pytest.mark.parametrize("kind", KINDS)
def test_kind(finder, kind):
    gold = labelled(KINDS[kind])
    assert evaluate([gold], finder.pipe([gold])).mistakes == ()
