literal_enums: true
class_overrides:
  ListGamesStatusType1: # the name that release 1 gave it
    class_name: ListGamesStatus
    module_name: list_games_status
content_type_overrides:
  application/gzip: application/octet-stream
  text/csv: application/octet-stream
post_hooks:
  - ruff check --isolated --no-cache --quiet --fix-only --select F401,I,UP --target-version py311 .
  - ruff format --isolated --no-cache --quiet --line-length 120 .
