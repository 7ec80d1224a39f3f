"""The planning of the house bot `expert`. It needs numpy, so it is imported only when that bot first moves."""
