# Two nodes behind nginx, over PostgreSQL. See docs/running/hosting.md.
name: gridhall

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://gridhall@database/gridhall
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    GRIDHALL_TRUST_PROXY: '1'
    GRIDHALL_PUBLIC_URL: ${GRIDHALL_PUBLIC_URL:?give the address that players will open}
    GRIDHALL_PASSWORD: ${GRIDHALL_PASSWORD:-}
  depends_on:
    database:
      condition: service_healthy

services:
  node1: *node
  node2: *node

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: gridhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=gridhall']
      interval: 2s
      retries: 30

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - '${HTTP_PORT:-80}:80'
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      # nginx looks the nodes' addresses up once, so it restarts with them.
      node1: { condition: service_healthy, restart: true }
      node2: { condition: service_healthy, restart: true }

volumes:
  database:
