"""The annotation tool of the CogNN paper (A.1): a store of documents, and labelling, checking and comparing them."""
