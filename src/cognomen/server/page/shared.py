"""The server's one store."""

from functools import cache
from typing import Annotated

from fastapi import Depends, Request

from cognomen.annotation.store import Store

_store_at = cache(Store)


async def _store(request: Request) -> Store:
    return _store_at(request.app.state.store)


SharedStore = Annotated[Store, Depends(_store)]
