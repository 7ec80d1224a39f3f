# The store, the archive, the API and the workers. To host bots, add docker-compose.hosting.yml.

name: gamenight

x-gamenight: &gamenight
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 15s
  environment:
    GAMENIGHT_REDIS_URL: redis://store:6379
    GAMENIGHT_ARCHIVE_URL: postgresql://gamenight@archive/gamenight
  env_file:
    - path: .env # any other GAMENIGHT_* settings
      required: false
  depends_on:
    store:
      condition: service_healthy
    archive:
      condition: service_healthy

services:
  store:
    image: redis:7.4-alpine
    user: redis
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, "", --maxmemory-policy, noeviction]
    volumes: ["store:/data"]
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 5s
      start_period: 2m

  archive:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: gamenight
      POSTGRES_HOST_AUTH_METHOD: trust # like the store, it publishes no port, so only these services can reach it
    volumes: ["archive:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, gamenight]
      interval: 5s
      start_period: 2m

  api:
    <<: *gamenight
    command: [gamenight, api]
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["api:/data"] # the operator's token
    healthcheck:
      test: [CMD, python, -m, gamenight.server.health, api]
      interval: 15s
      start_period: 30s

  worker:
    <<: *gamenight
    command: [gamenight, worker]
    healthcheck:
      test: [CMD, python, -m, gamenight.server.health, worker]
      interval: 15s
      start_period: 30s

volumes:
  store:
  archive:
  api:
