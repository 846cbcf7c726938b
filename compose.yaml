# One server on SQLite:             docker compose up
# Two nodes on ports 8421 and 8422: POSTGRES_PASSWORD=... docker compose up node
#
# Set FOGLINE_PUBLIC_URL to the address that players use, such as http://192.168.1.20:8420. It goes
# into links and QR codes. The variables below come from your shell. Any other FOGLINE_* option,
# and the key of any other model provider, can go in a file named .env beside this one.
x-server: &server
  build: .
  env_file: [{ path: .env, required: false }]
  restart: unless-stopped

x-from-shell: &from-shell
  FOGLINE_TRUSTED_PROXIES:
  FOGLINE_OPERATOR_KEY:
  FOGLINE_ENDPOINT:
  ANTHROPIC_API_KEY:
  OPENAI_API_KEY:
  GEMINI_API_KEY:
  GOOGLE_API_KEY:
  OPENROUTER_API_KEY:
  MISTRAL_API_KEY:

services:
  fogline:
    <<: *server
    ports: ["8420:8420"]
    volumes: ["data:/data"]
    environment:
      <<: *from-shell
      FOGLINE_PUBLIC_URL: ${FOGLINE_PUBLIC_URL:-http://localhost:8420}

  node:
    <<: *server
    profiles: [cluster]
    deploy: { replicas: 2 }
    ports: ["8421-8422:8420"]
    environment:
      <<: *from-shell
      FOGLINE_PUBLIC_URL: ${FOGLINE_PUBLIC_URL:-http://localhost:8421}
      FOGLINE_DATABASE: postgresql://fogline@postgres/fogline
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      FOGLINE_REDIS: redis://redis
      FOGLINE_JSON_LOGS: "1"
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }

  postgres:
    profiles: [cluster]
    image: postgres:17
    environment:
      POSTGRES_USER: fogline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "fogline"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    profiles: [cluster]
    image: redis:7
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

volumes:
  data:
  postgres:
