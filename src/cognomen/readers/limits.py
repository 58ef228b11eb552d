"""How much a reader takes on before it refuses."""

from dataclasses import dataclass

from cognomen.errors import InputError

MEGABYTE = 1_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """The largest file, the most it may unpack to, the most PDF pages and the deepest HTML nesting."""

    file_mb: float = 100
    unpacked_mb: float = 500
    pages: int = 2_000
    depth: int = 2_000

    def check_file(self, size: int) -> None:
        if size > self.file_mb * MEGABYTE:
            raise InputError(f"larger than the limit of {self.file_mb:g} MB; split it, or raise --max-file-mb")

    def check_unpacked(self, size: int) -> None:
        if size > self.unpacked_mb * MEGABYTE:
            raise InputError(
                f"unpacks to more than the limit of {self.unpacked_mb:g} MB; split it, or raise --max-unpacked-mb"
            )

    def check_pages(self, pages: int) -> None:
        if pages > self.pages:
            raise InputError(f"{pages:,} pages, over the limit of {self.pages:,}; split it, or raise --max-pages")

    def check_depth(self, depth: int) -> None:
        if depth > self.depth:
            raise InputError(f"nested deeper than the limit of {self.depth:,}; flatten it, or raise --max-depth")
