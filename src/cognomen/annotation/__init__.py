"""Paper 1's annotation tool (A.1): a store of documents, and labelling, checking and comparing them."""
