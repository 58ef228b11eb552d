"""Small PDF and DOCX files, written byte by byte so that a test controls every detail."""

import io
import zipfile
import zlib

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
PICTURE = b"q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID \x80 EI Q"


def text_at(x, y, text, size=10, bold=False):
    """Drawing commands for a line of Courier, whose letters are 0.6 of the size wide; ``y`` runs down the page."""
    return b"BT /F%d %g Tf %g %g Td <%s> Tj ET\n" % (1 + bold, size, x, 842 - y, text.encode("cp1252").hex().encode())


def column(x, y, lines):
    return [text_at(x, y + 12 * number, line) for number, line in enumerate(lines)]


def pdf(*pages, trailer=b""):
    """Each page is a list of drawing commands."""
    font = b"<< /Type /Font /Subtype /Type1 /BaseFont /%s /Encoding /WinAnsiEncoding >>"
    kids = b" ".join(b"%d 0 R" % (5 + 2 * number) for number in range(len(pages)))
    objects = [b"<< /Type /Catalog /Pages 2 0 R >>", b"<< /Type /Pages /Kids [%s] /Count %d >>" % (kids, len(pages))]
    objects += [font % b"Courier", font % b"Courier-Bold"]
    for commands in pages:
        packer = zlib.compressobj()
        stream = b"".join(map(packer.compress, commands)) + packer.flush()
        objects.append(
            b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents %d 0 R "
            b"/Resources << /Font << /F1 3 0 R /F2 4 0 R >> >> >>" % (len(objects) + 2)
        )
        objects.append(b"<< /Length %d /Filter /FlateDecode >>\nstream\n%s\nendstream" % (len(stream), stream))
    content, table = bytearray(b"%PDF-1.4\n"), [b"0000000000 65535 f \n"]
    for number, body in enumerate(objects, 1):
        table.append(b"%010d 00000 n \n" % len(content))
        content += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    closing = b"trailer\n<< /Size %d /Root 1 0 R %s >>\nstartxref\n%d\n%%%%EOF\n" % (len(table), trailer, len(content))
    return bytes(content + b"xref\n0 %d\n" % len(table) + b"".join(table) + closing)


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*content):
    return f"<w:p>{''.join(piece if piece.startswith('<') else run(piece) for piece in content)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def docx(*body, footnotes="", styles=""):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f"<w:document {WORD}><w:body>{''.join(body)}</w:body></w:document>")
        archive.writestr("word/footnotes.xml", f"<w:footnotes {WORD}>{footnotes}</w:footnotes>")
        archive.writestr("word/styles.xml", f"<w:styles {WORD}>{styles}</w:styles>")
    return content.getvalue()
