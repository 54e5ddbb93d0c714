-- A store of a made-up story, as version 2 of the schema has it. Never change this file: later
-- releases must open it.

PRAGMA application_id = 1953657697;
PRAGMA user_version = 2;
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE briefings (
    id INTEGER PRIMARY KEY,
    story INTEGER NOT NULL REFERENCES stories ON DELETE CASCADE,
    time TEXT NOT NULL,
    is_empty INTEGER NOT NULL,
    digest TEXT NOT NULL
) STRICT;
INSERT INTO "briefings" VALUES(1,1,'2027-01-02T10:05:51+00:00',0,'{"text":"A storm closed the harbour of Lindvik on Monday.","words":9,"sentences":[{"text":"A storm closed the harbour of Lindvik on Monday.","document":"/srv/storm/news/radio.vtt","index":0,"start":0,"end":48,"speaker":"Harbour master","time":1.0,"kind":"turn","score":1.0,"edits":[],"relative_date":true}],"sources":[{"id":"/srv/storm/news/radio.vtt","index":0}]}');
CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    story INTEGER NOT NULL REFERENCES stories ON DELETE CASCADE,
    briefing INTEGER NOT NULL REFERENCES briefings ON DELETE CASCADE,
    hash BLOB NOT NULL,
    is_quoted INTEGER NOT NULL,
    name TEXT NOT NULL,
    title TEXT,
    date TEXT,
    url TEXT,
    spans BLOB NOT NULL,
    text TEXT NOT NULL,
    blocks BLOB,
    UNIQUE (story, hash)
) STRICT;
INSERT INTO "documents" VALUES(1,1,1,X'04C4CE1C53C7D1C570274EEA859907CF',1,'/srv/storm/news/radio.vtt',NULL,NULL,NULL,X'00000000300000003200000057000000','A storm closed the harbour of Lindvik on Monday.

Divers cleared the channel overnight.',X'75CC3B0A80301005C0ABC8AB9710C11F3981A5BD5844DC22F865B356E2DDC5C27476534D7F21AA1785B304DE26B8A221CCE115F4940D8478B09F59E0D07A19F753B2D547650141C3CA70B9B137A5A8FCA6A6FE9FBAB0EC9A82CAD87B7800');
CREATE TABLE sketches (
    id INTEGER PRIMARY KEY,
    story INTEGER NOT NULL REFERENCES stories ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;
INSERT INTO "sketches" VALUES(1,1,X'01000000000000001C000000052DD8860A7110E81C1653390DC35B0469AA715FDAB54C4E6673E68E');
CREATE TABLE stories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    call TEXT NOT NULL,
    started TEXT NOT NULL,
    checked TEXT,
    language TEXT,
    sketched_by TEXT,
    visits TEXT
) STRICT;
INSERT INTO "stories" VALUES(1,'storm','{"sources":["/srv/storm/news"],"options":[{"name":"words","values":["12"]}]}','2027-01-02T10:05:51+00:00','2027-01-02T10:05:51+00:00','en','0.1.0+32e476fc632baaed.a34d3f014e79e11a','{"options":{"text_column":null,"title_column":null,"date_column":null,"date_order":null,"since":null},"visits":{"by_url":{},"files":[]}}');
CREATE INDEX briefings_by_story ON briefings (story);
CREATE INDEX documents_by_story ON documents (story);
CREATE INDEX documents_quoted ON documents (story) WHERE is_quoted;
CREATE INDEX documents_by_address ON documents (story, coalesce(url, name));
CREATE INDEX documents_by_briefing ON documents (briefing);
CREATE INDEX sketches_by_story ON sketches (story);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('stories',1);
COMMIT;
