"""The containers that office programs write, zip and OLE, and which format is inside."""

import io
import re
import zipfile
import zlib

from cognomen.errors import InputError
from cognomen.readers.limits import Limits

WORD_BODY = re.compile(r"word/document\d*\.xml")
_BY_MEMBER = {
    "xl/workbook.xml": "xlsx",
    "xl/workbook.bin": "xlsb",
    "ppt/presentation.xml": "pptx",
    "Index/Document.iwa": "iwork",
}
_BY_MEDIA_TYPE = {
    b"application/vnd.oasis.opendocument.text": "odt",
    b"application/vnd.oasis.opendocument.spreadsheet": "ods",
    b"application/vnd.oasis.opendocument.": "odf",
    b"application/epub+zip": "epub",
}


def office_format(content: bytes, limits: Limits) -> str:
    """The format inside a zip or an OLE file; "zip" if it is nothing more. Raises ``InputError`` for a damaged zip."""
    return _zip_format(_checked(content, limits)) if content.startswith(b"PK") else _ole_format(content)


def _checked(content: bytes, limits: Limits) -> zipfile.ZipFile:
    """Return the archive once every member is known to be whole, and no larger than it claims."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        limits.check_unpacked(sum(member.file_size for member in archive.infolist()))
        if any(member.flag_bits & 1 for member in archive.infolist()):
            raise InputError("an encrypted zip archive; unpack it with its password first")
        if archive.testzip() is None:
            return archive
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, UnicodeError):
        pass
    raise InputError("a damaged or truncated Word, Excel or zip file; fetch or save it again")


def _zip_format(archive: zipfile.ZipFile) -> str:
    members = set(archive.namelist())
    if any(map(WORD_BODY.fullmatch, members)):
        return "docx"
    if "mimetype" in members:
        media_type = archive.read("mimetype")
        return next((format for start, format in _BY_MEDIA_TYPE.items() if media_type.startswith(start)), "zip")
    return next((format for member, format in _BY_MEMBER.items() if member in members), "zip")


def _ole_format(content: bytes) -> str:
    """The format of an OLE file, which is what Office writes both for old formats and under a password."""

    def has(stream: str) -> bool:
        return stream.encode("utf-16-le") in content

    if has("EncryptedPackage"):
        return "encrypted-office"
    return "xls" if has("Workbook") and not has("WordDocument") else "doc"
