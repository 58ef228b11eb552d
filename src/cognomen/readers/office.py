"""The zip archives that DOCX and XLSX files are."""

import io
import zipfile
import zlib

from cognomen.readers.limits import Limits

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def open_archive(content: bytes, limits: Limits) -> zipfile.ZipFile:
    """Return the archive once every member is known to be whole, and no larger than it claims."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        limits.check_unpacked(sum(member.file_size for member in archive.infolist()))
        if any(member.flag_bits & 1 for member in archive.infolist()):
            raise ValueError("an encrypted zip archive; unpack it with its password first")
        if archive.testzip() is None:
            return archive
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, UnicodeError):
        pass
    raise ValueError("a damaged or truncated Word, Excel or zip file; fetch or save it again")


def old_office_problem(content: bytes) -> str:
    """Cause and remedy for an OLE file, which is what Office writes both for old formats and under a password."""
    if "EncryptedPackage".encode("utf-16-le") in content:
        return "an encrypted Word or Excel file; save a copy without the password"
    if "Workbook".encode("utf-16-le") in content and "WordDocument".encode("utf-16-le") not in content:
        return "an old binary Excel file (.xls); save it as .xlsx or CSV"
    return "an old binary Word or Office file (.doc), or an encrypted one; save it as .docx without a password"
