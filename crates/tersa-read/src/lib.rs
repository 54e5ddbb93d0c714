//! Files, folders, URLs, feeds and TAC corpora to documents.
