"""Word and LibreOffice documents to paragraphs, tables and pictures. What is hidden or deleted stays behind."""
