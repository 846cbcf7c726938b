# One server on SQLite:             docker compose up
# Two nodes on ports 8421 and 8422: POSTGRES_PASSWORD=... docker compose up node
services:
  fogline:
    build: .
    ports: ["8420:8420"]
    volumes: ["data:/data"]
    environment:
      FOGLINE_PUBLIC_URL: ${FOGLINE_PUBLIC_URL:-http://localhost:8420}
    restart: unless-stopped

  node:
    profiles: [cluster]
    build: .
    deploy: { replicas: 2 }
    ports: ["8421-8422:8420"]
    environment:
      FOGLINE_PUBLIC_URL: ${FOGLINE_PUBLIC_URL:-http://localhost:8421}
      FOGLINE_DATABASE: postgresql://fogline@postgres/fogline
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      FOGLINE_REDIS: redis://redis
      FOGLINE_JSON_LOGS: "1"
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    restart: unless-stopped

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
