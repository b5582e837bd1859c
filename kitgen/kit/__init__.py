"""The steps of a build in order, and the public API over them."""
