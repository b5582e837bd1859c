"""The Print view: its PDFs and their recording, the exports, and the log of plays."""
