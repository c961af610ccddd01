"""How things look. A view takes data and a language, and touches neither Discord nor the database."""
