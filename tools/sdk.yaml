literal_enums: true
content_type_overrides:
  application/gzip: application/octet-stream
  text/csv: application/octet-stream
post_hooks:
  - ruff check --isolated --no-cache --quiet --fix-only --select F401,I,UP --target-version py311 .
  - ruff format --isolated --no-cache --quiet --line-length 120 .
