from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText

from recorded import outcomes


def test_each_frame_that_has_text_is_a_document():
    pages = ["<p>Our work</p><iframe></iframe>", "<script>advertise()</script>", "<p>Ida Røe"]
    saved = MIMEMultipart("related", _subparts=[MIMEText(page, "html", "iso-8859-1") for page in pages])
    documents, _ = outcomes(saved.as_bytes(), "a.mhtml")
    assert [(each.id, each.text) for each in documents] == [("a.mhtml", "Our work"), ("a.mhtml#frame2", "Ida Røe")]
