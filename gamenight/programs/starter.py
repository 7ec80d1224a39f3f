"""The working bots that `gamenight bot new` writes. Those in `starters/` play any game and need no package."""

from importlib import resources

from gamenight.programs.languages import CPP, JAVA, JAVASCRIPT, PYTHON, RUST, Language

STARTER_LANGUAGES = {language.id: language for language in (PYTHON, JAVASCRIPT, CPP, RUST, JAVA)}


def program_starter(language: Language, ruleset: str) -> str:
    """The source of a starter in any language but Python, whose starters belong to the games."""
    template = resources.files("gamenight.programs").joinpath("starters", f"bot{language.suffixes[0]}")
    return template.read_text("utf-8").replace("@RULESET@", ruleset)
