# Two replicas that take a webhook behind Caddy, which gets a certificate for CHASHA_DOMAIN by itself.
# It adds to compose.yaml and keeps the same Redis:
#
#   docker compose -f compose.yaml -f compose.replicas.yaml up -d --build

x-webhook: &webhook
  CHASHA_WEBHOOK_URL: https://${CHASHA_DOMAIN:?put this machine's domain name in .env}/telegram
  CHASHA_WEBHOOK_SECRET: ${CHASHA_WEBHOOK_SECRET:?put the output of `openssl rand -hex 32` in .env}
  CHASHA_LISTEN: 0.0.0.0:8080

services:
  bot:
    environment: *webhook

  # A service of its own, so that the two can be upgraded one at a time.
  bot2:
    extends:
      file: compose.yaml
      service: bot
    environment: *webhook

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    mem_limit: 256m
    read_only: true
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local
    environment:
      CHASHA_DOMAIN: ${CHASHA_DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
