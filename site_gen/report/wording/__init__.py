"""The English of findings and verdicts, for reports and the site. None of it is escaped."""
