"""The Design view: shows a layout as elements on the real card, and turns gestures into edits of its file."""
