-- From version 2 to version 3, once `shown` and `pending` are filled.

DROP TABLE sketches;
DROP INDEX documents_quoted;
ALTER TABLE documents DROP COLUMN is_quoted;
ALTER TABLE documents ADD COLUMN is_split INTEGER NOT NULL DEFAULT 0;
ALTER TABLE briefings ADD COLUMN earlier TEXT;
ALTER TABLE stories DROP COLUMN language;
ALTER TABLE stories DROP COLUMN sketched_by;
ALTER TABLE stories ADD COLUMN query TEXT;
