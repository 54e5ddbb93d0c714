-- Version 3. Times and dates are ISO 8601. The tables of progress.sql belong to it.

CREATE TABLE stories (
    -- Never used twice, so that a run cannot write into a namesake of a forgotten story.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    -- JSON: the sources and the options.
    call TEXT NOT NULL,
    started TEXT NOT NULL,
    checked TEXT,
    -- JSON: what need not be read again, what is yet to be, and the hosts to leave alone.
    visits TEXT,
    -- The remembered query that documents are set aside by.
    query TEXT
) STRICT;

-- One row for each run that read or showed something new.
CREATE TABLE briefings (
    id INTEGER PRIMARY KEY,
    story INTEGER NOT NULL REFERENCES stories ON DELETE CASCADE,
    time TEXT NOT NULL,
    is_empty INTEGER NOT NULL,
    -- JSON: what was written out. Its indices count the documents that this run was the first to
    -- read, in the order of id, and then those of `earlier`.
    digest TEXT NOT NULL,
    -- JSON: the ids of the documents from earlier runs that it cites, or NULL if there are none.
    earlier TEXT
) STRICT;
CREATE INDEX briefings_by_story ON briefings (story);

CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    story INTEGER NOT NULL REFERENCES stories ON DELETE CASCADE,
    briefing INTEGER NOT NULL REFERENCES briefings ON DELETE CASCADE,
    -- MurmurHash3 x64 128 of the text, with seed 0.
    hash BLOB NOT NULL,
    name TEXT NOT NULL,
    title TEXT,
    date TEXT,
    url TEXT,
    -- The start and end of each sentence, as little-endian 32-bit byte offsets.
    spans BLOB NOT NULL,
    text TEXT NOT NULL,
    -- The JSON of its blocks, deflated (RFC 1951), or NULL if it has none.
    blocks BLOB,
    -- Whether it came with its spans. Otherwise tersa made them, and may make them again.
    is_split INTEGER NOT NULL DEFAULT 0,
    UNIQUE (story, hash)
) STRICT;
CREATE INDEX documents_by_story ON documents (story);
CREATE INDEX documents_by_address ON documents (story, coalesce(url, name));
CREATE INDEX documents_by_briefing ON documents (briefing);
