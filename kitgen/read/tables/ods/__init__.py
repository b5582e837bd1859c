"""LibreOffice's workbooks."""
