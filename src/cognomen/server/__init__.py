"""The HTTP API (docs/http.md) and the review page (docs/review.md)."""
