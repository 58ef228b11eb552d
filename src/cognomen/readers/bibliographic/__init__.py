"""Files of bibliographic records. A record becomes a document that holds its people and bodies, and no other text."""
