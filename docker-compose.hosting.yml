# Lets the worker host bots. We have never run this file under Docker: read docs/sandbox.md first.
#
#   docker compose -f docker-compose.yml -f docker-compose.hosting.yml up --build --detach

services:
  worker:
    build:
      context: .
      args:
        LANGUAGE_PACKAGES: nodejs g++ rustc default-jdk-headless # Debian's names; Python needs none
    # The sandbox needs user namespaces and a new /proc, which Docker's default profiles refuse.
    security_opt: [seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]
