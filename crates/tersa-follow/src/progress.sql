-- How far the reader has come. Spans are written as in `documents`.

-- What briefings showed of each document, the latest last.
CREATE TABLE shown (
    id INTEGER PRIMARY KEY,
    story INTEGER NOT NULL REFERENCES stories ON DELETE CASCADE,
    document INTEGER NOT NULL UNIQUE REFERENCES documents ON DELETE CASCADE,
    spans BLOB NOT NULL,
    -- JSON: a document of only these sentences, so that an update need not load the whole ones.
    excerpt TEXT NOT NULL
) STRICT;
CREATE INDEX shown_by_story ON shown (story);

-- The documents that may have more to tell. The others are done.
CREATE TABLE pending (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    story INTEGER NOT NULL REFERENCES stories ON DELETE CASCADE,
    -- 0: new. 1: set aside by the story's query. 2: waiting, as a briefing had no room for it.
    turn INTEGER NOT NULL,
    -- 0: its story is untouched. 1: another document of its story was quoted. 2: it was quoted.
    reach INTEGER NOT NULL,
    -- The last version of the same article that had its turn.
    baseline INTEGER,
    -- Once a later version has come, the spans that it dropped. The rest is pending in that one.
    dropped BLOB
) STRICT;
CREATE INDEX pending_by_turn ON pending (story, turn);
