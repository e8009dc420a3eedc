# docker compose up                                                      plain HTTP on port 7420
# FLIPSHIFT_DOMAIN=play.example.org docker compose --profile https up    HTTPS through Caddy
# FLIPSHIFT_DB_PASSWORD=… docker compose --profile cluster up balancer    two nodes on PostgreSQL
name: flipshift

x-settings: &settings
  FLIPSHIFT_PUBLIC_URL: ${FLIPSHIFT_PUBLIC_URL:-${FLIPSHIFT_DOMAIN:+https://${FLIPSHIFT_DOMAIN}}}
  FLIPSHIFT_LOBBY: ${FLIPSHIFT_LOBBY:-false}
  FLIPSHIFT_NO_CHAT: ${FLIPSHIFT_NO_CHAT:-false}
  FLIPSHIFT_NO_DECKS: ${FLIPSHIFT_NO_DECKS:-false}
  FLIPSHIFT_CREATE_KEY: ${FLIPSHIFT_CREATE_KEY:-}

x-server: &server
  build: .
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  tmpfs: [/tmp]
  healthcheck:
    test: [CMD, flipshift-server, health]
    interval: 15s
    timeout: 5s
    start_period: 5s

x-node: &node
  <<: *server
  profiles: [cluster]
  depends_on:
    postgres: { condition: service_healthy }
  environment:
    <<: *settings
    FLIPSHIFT_DATABASE: postgres://flipshift:${FLIPSHIFT_DB_PASSWORD:-}@postgres/flipshift
    FLIPSHIFT_TRUSTED_PROXY: 172.30.74.3,fd74:20::3

services:
  server:
    <<: *server
    volumes: ["data:/data"]
    # With a domain, players come by HTTPS, and the plain port is for this machine alone.
    ports: ["${FLIPSHIFT_PORT:-${FLIPSHIFT_DOMAIN:+127.0.0.1:}7420}:7420"]
    environment:
      <<: *settings
      FLIPSHIFT_TRUSTED_PROXY: 172.30.74.2,fd74:20::2
      # With no value, each is passed on only if it is set.
      FLIPSHIFT_SHARE:
      FLIPSHIFT_RELAY:
      FLIPSHIFT_RELAY_KEY:
      FLIPSHIFT_RELAY_PORT:

  caddy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    read_only: true
    depends_on: [server]
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      FLIPSHIFT_DOMAIN: ${FLIPSHIFT_DOMAIN:-localhost}
      FLIPSHIFT_CDN_RANGES: ${FLIPSHIFT_CDN_RANGES:-}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy-data:/data
      - caddy-config:/config
    networks:
      default:
        # Fixed, so that the server believes Caddy's forwarding header and nobody else's.
        ipv4_address: 172.30.74.2
        ipv6_address: fd74:20::2

  postgres:
    profiles: [cluster]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: flipshift
      # With none, it refuses to start and says why.
      POSTGRES_PASSWORD: ${FLIPSHIFT_DB_PASSWORD:-}
    volumes: ["postgres-data:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=flipshift]
      interval: 2s
      retries: 30

  node1: *node
  node2: *node

  balancer:
    profiles: [cluster]
    image: caddy:2
    restart: unless-stopped
    read_only: true
    depends_on: [node1, node2]
    ports: ["${FLIPSHIFT_PORT:-7420}:7420"]
    volumes: ["./deploy/Caddyfile.cluster:/etc/caddy/Caddyfile:ro"]
    tmpfs: [/config, /data]
    networks:
      default:
        ipv4_address: 172.30.74.3
        ipv6_address: fd74:20::3

networks:
  default:
    # Without it, Docker passes IPv6 players on from its own address, and they share one address's limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.30.74.0/24
          gateway: 172.30.74.1
          ip_range: 172.30.74.128/25
        - subnet: fd74:20::/64
          gateway: fd74:20::1
          ip_range: fd74:20::100/120

volumes:
  data:
  caddy-data:
  caddy-config:
  postgres-data:
