"""One SQLite file: documents, their journal, and all the SQL."""
