"""The routes behind the review page. They are not public: they change with the page."""

from fastapi import APIRouter

from cognomen.server.page import documents, downloads, uploads

router = APIRouter(prefix="/page", include_in_schema=False)
for module in (uploads, documents, downloads):
    router.include_router(module.router)
