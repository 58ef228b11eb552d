"""How the bundled locator of investigator lists is trained."""
