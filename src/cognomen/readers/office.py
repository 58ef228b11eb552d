"""The containers that office programs write, zip and OLE, and which format is inside."""

import io
import re
import zipfile
import zlib

from cognomen.errors import InputError
from cognomen.readers.limits import Limits

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"

_WORD_BODY = re.compile(r"word/document\d*\.xml")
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


def open_archive(content: bytes, limits: Limits) -> zipfile.ZipFile:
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


def word_body(archive: zipfile.ZipFile) -> str | None:
    """The member that holds the text, if this is a Word document."""
    return next(filter(_WORD_BODY.fullmatch, archive.namelist()), None)


def zip_format(archive: zipfile.ZipFile) -> str:
    """The format of an archive that is no Word document; "zip" if it is nothing more."""
    members = set(archive.namelist())
    if "mimetype" in members:
        media_type = archive.read("mimetype")
        return next((format for start, format in _BY_MEDIA_TYPE.items() if media_type.startswith(start)), "zip")
    return next((format for member, format in _BY_MEMBER.items() if member in members), "zip")


def old_office_format(content: bytes) -> str:
    """The format of an OLE file, which is what Office writes both for old formats and under a password."""

    def has(stream: str) -> bool:
        return stream.encode("utf-16-le") in content

    if has("EncryptedPackage"):
        return "encrypted-office"
    return "xls" if has("Workbook") and not has("WordDocument") else "doc"
