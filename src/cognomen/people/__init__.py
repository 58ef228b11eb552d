"""From mentions to people, within one document. Equal names in two documents are never claimed to be one person."""
