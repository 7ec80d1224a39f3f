name: gamenight

x-gamenight: &gamenight
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 15s
  environment:
    GAMENIGHT_REDIS_URL: redis://store:6379
  env_file:
    - path: .env # any other GAMENIGHT_* settings
      required: false
  depends_on:
    store:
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
  api:
