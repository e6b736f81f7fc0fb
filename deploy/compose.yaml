# One polling bot and a Redis that syncs every write. No port is opened.
#
#   cp .env.example .env    # and put the token in it
#   docker compose up -d --build

name: chasha

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  bot:
    <<: *confined
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # Twice what a thousand games and the largest picture take together.
    mem_limit: 384m
    memswap_limit: 384m
    env_file: .env
    environment:
      TELOXIDE_TOKEN: ${TELOXIDE_TOKEN:?put the token from @BotFather in .env}
      REDIS_URL: redis://redis:6379
    # `chasha restore -` keeps its input here while it checks it.
    tmpfs: [/tmp]
    networks: [default, store]
    depends_on:
      redis:
        condition: service_healthy

  redis:
    <<: *confined
    image: redis:7.4-alpine
    user: redis
    command: redis-server --appendonly yes --appendfsync always --save "" --maxmemory 512mb --maxmemory-policy noeviction
    # A full Redis refuses writes and loses nothing. Rewriting its file can take as much again, so raise both together.
    mem_limit: 1280m
    volumes: ["redis:/data"]
    networks: [store]
    healthcheck:
      # Redis answers LOADING until it has read its file.
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 2m

networks:
  # Redis has no password, because only the bot is on its network.
  store:
    internal: true

volumes:
  redis:
