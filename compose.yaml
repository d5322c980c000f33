# Two servers on one PostgreSQL: POSTGRES_PASSWORD=... docker compose up
x-server: &server
  build: .
  restart: unless-stopped
  environment:
    HANGMAN_DATABASE: postgres://hangman@database/hangman?sslmode=disable
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
  depends_on:
    database:
      condition: service_healthy

services:
  first:
    <<: *server
    ports: ["127.0.0.1:8080:8080"]
  second:
    <<: *server
    ports: ["127.0.0.1:8081:8080"]
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: hangman
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=hangman"]
      interval: 2s
      retries: 30

volumes:
  database:
