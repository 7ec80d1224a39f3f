"""The six games. Each is found through an entry point, exactly as a plug-in from another package is."""
