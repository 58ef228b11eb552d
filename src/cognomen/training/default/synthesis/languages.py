"""How lists, bylines and references are printed in each language. In a template, ``{}`` is a town or a namesake,
and ``{1}`` a surname."""

from dataclasses import dataclass

from cognomen.training.default.synthesis.phrases import alternatives


@dataclass(frozen=True)
class Language:
    """``kinds`` name its labelled names and texts; ``faker`` and ``mimesis`` are its locales in those libraries.

    ``surname_first`` and ``initials`` are the shares of lists that print names so. ``gaps`` stand between the parts
    of a name, ``honorifics`` behind it, and ``lead_ins`` before a list.
    """

    script: str
    kinds: tuple[str, ...]
    faker: tuple[str, ...]
    mimesis: tuple[str, ...]
    surname_first: float
    initials: float
    gaps: tuple[str, ...]
    separators: tuple[str, ...]
    conjunctions: tuple[str, ...]
    titles: tuple[str, ...]
    honorifics: tuple[str, ...]
    lead_ins: tuple[str, ...]
    sites: tuple[str, ...]
    and_others: tuple[str, ...]


def _language(script: str, *, surname_first: float, initials: float, **lists: str) -> Language:
    """Each list is written with bars between its items, and with ``_`` for a space at an item's edge."""
    usual = {"mimesis": "", "gaps": "_", "separators": ",_|,_|,_|;_|¶", "honorifics": ""}
    items = {
        key: tuple(item.replace("_", " ").translate(_SIGNS) for item in alternatives(text)) if text else ()
        for key, text in (usual | lists).items()
    }
    items["faker"] = tuple(locale.replace(" ", "_") for locale in items["faker"])
    return Language(script, surname_first=surname_first, initials=initials, **items)


_SIGNS = str.maketrans({"¶": "\n", "□": "\u3000"})
LANGUAGES = {
    "Chinese": _language(
        "Han",
        kinds="chinese",
        faker="zh_CN|zh_TW",
        mimesis="zh",
        surname_first=1,
        initials=0,
        gaps="|||||||||||_",
        separators="、|、|、|，|，|,_|,|；|_|□|¶",
        conjunctions="和|与|及|以及|與",
        titles="教授|主任|院士|博士生|医师|研究员|导师|主席|作家|学生",
        honorifics="教授|副教授|博士|先生|女士|老师|医生|研究员|主任医师|院士|同学|著|编著|主编|译",
        lead_ins="""作者：|通讯作者：|通信作者：|专家组成员（按姓氏笔画排序）：|协作组成员：|执笔：|组长：|副组长：|编委：|顾问：|指导教师：|责任编辑：|感谢|衷心感谢|
            项目负责人：|参与者包括|委員：|撰稿人：|本文由|答辩委员会：""",
        sites="{}大学|{}市人民医院|{}医科大学附属第一医院|{}中心医院|{}研究所|{}师范学院|{}出版社|{}大学学报|{}疾病预防控制中心|{1}课题组",
        and_others="，等|等|, 等|等人",
    ),
    "Japanese": _language(
        "Han",
        kinds="japanese",
        faker="ja_JP",
        mimesis="ja",
        surname_first=1,
        initials=0,
        gaps="|||_|_|□",
        separators="、|、|，|,_|・|・|¶|□|/",
        conjunctions="と|および|及び|ならびに",
        titles="教授|准教授|講師|助教|部長|院長|作家|研究員",
        honorifics="氏|氏|先生|教授|博士|さん|様|君|名誉教授|著|編|訳|監修",
        lead_ins="著者：|研究代表者：|研究分担者：|研究協力者：|委員長：|委員：|編集：|執筆者：|指導教員：|座長：|演者：|○|本研究にあたり、|文責：",
        sites="{}大学|{}大学医学部附属病院|{}立病院|{}医療センター|{}研究所|{}書店|{}赤十字病院|{}大学紀要|{1}研究室|{1}記念病院",
        and_others="ほか|他|ら|, 他",
    ),
    "Korean": _language(
        "Hangul",
        kinds="korean",
        faker="ko_KR",
        mimesis="ko",
        surname_first=1,
        initials=0,
        gaps="|||||||||||_",
        separators=",_|,_|,_|·|_·_|ㆍ|;_|_|¶|/",
        conjunctions="와_|과_|_및_|_그리고_",
        titles="교수_|연구원_|원장_|위원장_|작가_",
        honorifics="_교수|_박사|_선생님|_연구원|_씨|님|_교수님께|_지음|_옮김|_저|_편|은|는|이|의",
        lead_ins="저자:_|교신저자:_|연구책임자:_|공동연구원:_|편집위원:_|지도교수_|위원:_|발표자:_|집필진:_|심사위원_",
        sites="{}대학교|{}대학교병원|{}의료원|{}연구소|{} 보건소|{}출판사|{}대학교 의과대학",
        and_others="_외|_등|_외 3인",
    ),
    "Thai": _language(
        "Thai",
        kinds="thai",
        faker="th_TH",
        surname_first=0,
        initials=0,
        gaps="_|_|_|__",
        separators=",_|,_|¶|¶|_|;_",
        conjunctions="_และ|_และ_|,_และ",
        titles="""นาย|นาย|นาง|นางสาว|น.ส.|ดร.|ดร._|ศ.ดร.|รศ.ดร.|ผศ.ดร.|รศ._|ผศ.|นพ.|พญ.|ศ.นพ.|อาจารย์|
            อาจารย์_|คุณ|รองศาสตราจารย์_|ผู้ช่วยศาสตราจารย์ ดร.|พ.ต.อ.|ว่าที่ร้อยตรี_|พลเอก_|ร.ต.""",
        honorifics="_ประธาน|_กรรมการ|_พ.บ.|_(บรรณาธิการ)|_ผู้แปล",
        lead_ins="""ผู้แต่ง:_|คณะผู้วิจัย_|คณะกรรมการ¶|โดย_|ขอขอบคุณ_|อาจารย์ที่ปรึกษา_|บรรณาธิการ_|
            ผู้เขียน_""",
        sites="""มหาวิทยาลัย{}|โรงพยาบาล{}|มหาวิทยาลัยราชภัฏ{}|คณะแพทยศาสตร์ มหาวิทยาลัย{}|
            สำนักพิมพ์{}|วิทยาลัยพยาบาล{}""",
        and_others="_และคณะ|,_และคณะ",
    ),
    "Hindi": _language(
        "Devanagari",
        kinds="devanagari|hindi",
        faker="hi_IN|ne_NP",
        surname_first=0.1,
        initials=0,
        conjunctions="_और_|_एवं_|_तथा_|_व_|_र_",
        titles="डॉ._|डॉ._|डा._|प्रो._|श्री_|श्रीमती_|सुश्री_|प्रा. डा._|प्रोफेसर_|पं._",
        honorifics="_जी|,_शोधार्थी|,_सहायक प्राध्यापक|_(संपादक)|_ने|_द्वारा",
        lead_ins="लेखक:_|संपादक:_|संपादक मंडल¶|शोध निर्देशक:_|सदस्य:_|अनुवाद:_|अध्यक्ष:_|हम आभारी हैं:_",
        sites="""{} विश्वविद्यालय|{} मेडिकल कॉलेज|जिला अस्पताल {}|राजकीय महाविद्यालय, {}|{} प्रकाशन|
            हिंदी विभाग, {}""",
        and_others="_आदि|_एवं अन्य",
    ),
    "Russian": _language(
        "Cyrillic",
        kinds="cyrillic|russian",
        faker="ru_RU|uk_UA|bg_BG",
        mimesis="ru|uk|kk",
        surname_first=0.6,
        initials=0.6,
        conjunctions="_и_|_и_|_та_|_і_",
        titles="проф._|д.м.н._|к.м.н._|акад._|доц._|профессор_|д-р_|канд. техн. наук_|чл.-корр. РАН_",
        honorifics=",_д.м.н.|,_к.м.н.|,_профессор|,_доцент|_(ред.)|,_аспирант|_(председатель)",
        lead_ins="""Авторы:_|Рабочая группа:_|Участники исследования:_|Редакционная коллегия:_|Под ред._|
            Научный руководитель:_|Авторы благодарят_|Рецензенты:_|Автори:_|Пер. с англ._|
            Члены комитета:¶|Съставители:_""",
        sites="""Городская клиническая больница № 7, {}|Университет им. {}|НИИ кардиологии, {}|
            Институт имени {}|Областная больница, {}|М.: Наука|СПб.: Питер|Медицинский Центр «{}»|
            Національний університет імені {}|Вестник РАН|Известия {1}ского университета|
            Записки {1}ского общества""",
        and_others="_и др.|,_и соавт.|_та ін.|_[и др.]",
    ),
    "Greek": _language(
        "Greek",
        kinds="greek",
        faker="el_GR",
        mimesis="el",
        surname_first=0.45,
        initials=0.35,
        conjunctions="_και_|_&_",
        titles="Δρ._|Καθ._|κ._|Καθηγητής_|Επίκ. Καθηγήτρια_|κα_",
        honorifics=",_Καθηγητής|,_Ιατρός|_(επιμ.)|_(Πρόεδρος)",
        lead_ins="""Συγγραφείς:_|Ομάδα εργασίας:_|Επιμέλεια:_|Επιστημονική Επιτροπή¶|Ευχαριστούμε τους_|
            Μέλη:_|Μετάφραση:_""",
        sites="Πανεπιστήμιο {}|Γενικό Νοσοκομείο {}|Εκδόσεις {}|Ιατρική Σχολή, {}|Κέντρο Υγείας {}",
        and_others="_κ.ά.|_και συν.",
    ),
    "Hebrew": _language(
        "Hebrew",
        kinds="hebrew",
        faker="he_IL",
        surname_first=0.15,
        initials=0,
        conjunctions="_ו|_ו",
        titles="""ד"ר_|פרופ'_|ד״ר_|מר_|גב'_|הרב_|עו"ד_|פרופסור_|השר_|הסופר_""",
        honorifics="""_(עורך)|,_יו"ר|_ז"ל|_כתב|_אמרה""",
        lead_ins="""מאת_|מאת:_|בעריכת_|חברי הוועדה:_|צוות המחקר:_|בהנחיית_|תרגום:_|המערכת:¶|על ידי_|
            תודתנו נתונה אל_""",
        sites="אוניברסיטת {}|המרכז הרפואי {}|בית החולים {}|מכללת {}|הוצאת {}|מכון {} למחקר",
        and_others="_ואחרים|_ועמיתים",
    ),
    "Arabic": _language(
        "Arabic",
        kinds="arabic|arabic-bylines",
        faker="ar_AA",
        mimesis="ar-eg|ar-sy",
        surname_first=0.15,
        initials=0,
        separators="،_|،_|،_|؛_|_-_|¶|,_",
        conjunctions="_و|_و_|،_و",
        titles="د._|د._|أ.د._|أ._|الدكتور_|الدكتورة_|الأستاذ_|الشيخ_|م._|السيد_",
        honorifics="_(محرر)|_رئيسا|_عضوا|،_أستاذ مساعد",
        lead_ins="""تأليف_|إعداد:_|تحقيق_|ترجمة_|إشراف:_|هيئة التحرير:¶|فريق البحث:_|أعضاء اللجنة:_|بقلم_|
            نشكر_""",
        sites="""جامعة {}|مستشفى {} التعليمي|كلية الطب، جامعة {}|دار {} للنشر|مركز {} للدراسات|
            مكتبة {}|مجلة جامعة {}""",
        and_others="_وآخرون|،_وآخرون",
    ),
    "Persian": _language(
        "Arabic",
        kinds="",
        faker="fa_IR",
        mimesis="fa",
        surname_first=0.3,
        initials=0,
        separators="،_|،_|؛_|¶",
        conjunctions="_و_",
        titles="دکتر_|آقای_|خانم_|مهندس_|استاد_",
        lead_ins="نویسندگان:_|ترجمه_|استاد راهنما:_|هیئت تحریریه:¶|با تشکر از_",
        sites="دانشگاه {}|دانشگاه علوم پزشکی {}|بیمارستان {}|انتشارات {}",
        and_others="_و همکاران|_و دیگران",
    ),
    "Hungarian": _language(
        "Latin",
        kinds="hungarian",
        faker="hu_HU",
        mimesis="hu",
        surname_first=1,
        initials=0.15,
        separators=",_|,_|_–_|;_|¶",
        conjunctions="_és_",
        titles="Dr._|dr._|Prof. Dr._",
        honorifics="_dr.|_(szerk.)|,_egyetemi docens",
        lead_ins="""Szerzők:_|Szerkesztette:_|A munkacsoport tagjai:_|Témavezető:_|Írta:_|
            Köszönet illeti:_""",
        sites="{} Egyetem|{} Kórház|Megyei Kórház, {}|{} Kiadó",
        and_others="_és mtsai|_et al.",
    ),
    "Vietnamese": _language(
        "Latin",
        kinds="vietnamese",
        faker="vi_VN",
        surname_first=1,
        initials=0,
        conjunctions="_và_",
        titles="TS._|PGS.TS._|GS.TS._|ThS._|BS._|Ông_|Bà_",
        honorifics="_(chủ biên)",
        lead_ins="Tác giả:_|Nhóm nghiên cứu:_|Ban biên tập:¶|Người hướng dẫn:_|Xin cảm ơn_",
        sites="Trường Đại học {}|Bệnh viện Đa khoa {}|Nhà xuất bản {}|Viện Nghiên cứu {}",
        and_others="_và cộng sự|_và cs.",
    ),
    "Turkish": _language(
        "Latin",
        kinds="turkish",
        faker="tr_TR",
        mimesis="tr",
        surname_first=0.15,
        initials=0.1,
        conjunctions="_ve_",
        titles="Prof. Dr._|Doç. Dr._|Dr. Öğr. Üyesi_|Uzm. Dr._|Arş. Gör._|Yrd. Doç. Dr._|Sayın_",
        lead_ins="Yazarlar:_|Çalışma Grubu:_|Yayın Kurulu¶|Danışman:_|Çeviren:_",
        sites="""{} Üniversitesi Tıp Fakültesi|{} Eğitim ve Araştırma Hastanesi|{} Devlet Hastanesi|
            {} Yayınları""",
        and_others="_ve ark.|_vd.",
    ),
    "Spanish": _language(
        "Latin",
        kinds="spanish",
        faker="es_ES|es_MX|es_CO",
        mimesis="es",
        surname_first=0.15,
        initials=0.15,
        conjunctions="_y_",
        titles="Dr._|Dra._|Prof._|Lic._|D._|Dña._|Mtra._|Ing._",
        honorifics="_(coord.)|_(coordinadora)",
        lead_ins="""Autores:_|Investigadores:_|Miembros del grupo de trabajo:_|Comité editorial¶|
            Agradecemos a_|Dirigida por_""",
        sites="""Hospital Universitario {}|Hospital General de {}|Universidad de {}|Centro de Salud {}|
            Editorial {}""",
        and_others="_y cols.|_y otros",
    ),
    "French": _language(
        "Latin",
        kinds="",
        faker="fr_FR|fr_CA|fr_BE",
        mimesis="fr",
        surname_first=0.2,
        initials=0.1,
        conjunctions="_et_",
        titles="M._|M._|M._|M._|Mme_|Mme_|Mme_|Pr_|Dr_|Monsieur_|Madame_|M. le Professeur_",
        honorifics=",_rapporteur|,_examinatrice|,_président du jury|_(dir.)|,_directeur de thèse",
        lead_ins="""Composition du jury :¶|Membres :_|Sous la direction de_|Nous remercions_|Étaient présents :_|
            Soutenue devant_|Comité de lecture¶|Encadrants :_|Responsable :_""",
        sites="Université de {}|CHU de {}|Hôpital {}|Centre hospitalier de {}|Institut {}|Éditions {1}|Professeur à {}",
        and_others="_et coll.|_et al.",
    ),
    "German": _language(
        "Latin",
        kinds="",
        faker="de_DE|de_AT|de_CH",
        mimesis="de",
        surname_first=0.35,
        initials=0.25,
        conjunctions="_und_|_u._",
        titles="Prof. Dr._|Dr._|PD Dr._|Herr_|Frau_|Dr. med._|Dipl.-Ing._",
        honorifics=",_M.Sc.|,_M.A.|_(Hrsg.)|_(Leitung)|,_Gutachterin",
        lead_ins="Mitglieder:_|Herausgegeben von_|Wir danken_|Betreuung:_|Ansprechpartnerin:_|Ehemalige¶",
        sites="Universität {}|Klinikum {}|Hochschule {}|Kreiskrankenhaus {}|{1} Verlag|AG {1}|Lehrstuhl {1}",
        and_others="_u. a.|_et al.",
    ),
    "Portuguese": _language(
        "Latin",
        kinds="portuguese",
        faker="pt_BR|pt_PT",
        mimesis="pt",
        surname_first=0.15,
        initials=0.1,
        conjunctions="_e_",
        titles="Dr._|Dra._|Prof. Dr._|Profa. Dra._|Sr._|Eng._",
        honorifics="_(org.)|_(orientador)",
        lead_ins="""Autores:_|Pesquisadores:_|Membros do grupo:_|Conselho editorial¶|Agradecemos a_|
            Orientadora:_""",
        sites="""Hospital {}|Universidade Federal de {}|Santa Casa de {}|Centro Hospitalar de {}|
            Editora {}""",
        and_others="_e col.|_et al.",
    ),
    "Indonesian": _language(
        "Latin",
        kinds="malay-indonesian",
        faker="id_ID",
        surname_first=0,
        initials=0,
        conjunctions="_dan_",
        titles="Dr._|Prof. Dr._|Ir._|Drs._|dr._|Hj._|Dato'_|Puan_",
        honorifics=",_M.Si.|,_S.Pd.|,_M.Kes|,_S.T., M.T.",
        lead_ins="Penulis:_|Tim Peneliti:_|Dewan Redaksi¶|Pembimbing:_|Oleh_",
        sites="Universitas {}|RSUD {}|Universiti {}|Politeknik Negeri {}",
        and_others="_dkk.",
    ),
    "African": _language(  # names from south of the Sahara, in the English of the region's journals
        "Latin",
        kinds="african",
        faker="en_KE|en_NG|sw|ha_NG|ig_NG|yo_NG|tw_GH|zu_ZA",
        surname_first=0.1,
        initials=0.05,
        conjunctions="_and_",
        titles="Dr._|Dr_|Prof._|Mr._|Mrs._|Hon._",
        lead_ins="Authors:_|Study team:_|Field workers:_|Editorial Board¶|We thank_",
        sites="{} University|{} District Hospital|{} Teaching Hospital|{} Health Centre",
        and_others="_et al.",
    ),
    "Indian": _language(  # South Asian names in Latin script
        "Latin",
        kinds="indian",
        faker="en_IN|en_PK",
        surname_first=0.05,
        initials=0.1,
        conjunctions="_and_",
        titles="Dr._|Dr_|Prof._|Mr._|Ms._|Shri_|Smt._",
        lead_ins="Authors:_|Site investigators:_|Editorial Board¶|Guide:_|We thank_",
        sites="{} University|{} Medical College|Government Hospital, {}|Institute of Technology {}",
        and_others="_et al.",
    ),
}
