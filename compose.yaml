# docker compose run --rm pesthouse setup    saves the token in the volume, and prints the invite
# docker compose up --detach --build         starts the bot, now and whenever Docker starts
name: pesthouse

services:
  pesthouse:
    build: .
    # The image's command waits two minutes between failed starts.
    restart: unless-stopped
    environment:
      # Optional: a token from the .env beside this file wins over the one in the volume.
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      HEALTH_URL: ${HEALTH_URL:-}
      HOST_CONTACT: ${HOST_CONTACT:-}
      PRIVACY_POLICY_URL: ${PRIVACY_POLICY_URL:-}
      # In .env this names a folder of the host's, which user 10001 must be able to write to.
      SECOND_BACKUP_FOLDER: ${SECOND_BACKUP_FOLDER:+/second}
    volumes:
      - data:/data
      - ${SECOND_BACKUP_FOLDER:-unused}:/second
    init: true
    stop_grace_period: 45s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local
      options:
        max-size: 5m
        max-file: "3"

volumes:
  data:
  # It stands in for the second folder when there is none, and stays empty.
  unused:
