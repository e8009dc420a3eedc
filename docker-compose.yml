# docker compose up                                                      plain HTTP on port 7420
# FLIPSHIFT_DOMAIN=play.example.org docker compose --profile https up    HTTPS through Caddy
name: flipshift

services:
  server:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    tmpfs: [/tmp]
    volumes: ["data:/data"]
    ports: ["${FLIPSHIFT_PORT:-7420}:7420"]
    environment:
      FLIPSHIFT_PUBLIC_URL: ${FLIPSHIFT_PUBLIC_URL:-${FLIPSHIFT_DOMAIN:+https://${FLIPSHIFT_DOMAIN}}}
      FLIPSHIFT_LOBBY: ${FLIPSHIFT_LOBBY:-false}
      FLIPSHIFT_NO_CHAT: ${FLIPSHIFT_NO_CHAT:-false}
      FLIPSHIFT_CREATE_KEY: ${FLIPSHIFT_CREATE_KEY:-}
      FLIPSHIFT_TRUSTED_PROXY: 172.30.74.2
    healthcheck:
      test: [CMD, flipshift-server, health]
      interval: 15s
      timeout: 5s
      start_period: 5s

  caddy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    read_only: true
    depends_on: [server]
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      FLIPSHIFT_DOMAIN: ${FLIPSHIFT_DOMAIN:-localhost}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy-data:/data
      - caddy-config:/config
    networks:
      default:
        # Fixed, so that the server believes Caddy's forwarding header and nobody else's.
        ipv4_address: 172.30.74.2

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.74.0/24
          gateway: 172.30.74.1
          ip_range: 172.30.74.128/25

volumes:
  data:
  caddy-data:
  caddy-config:
