FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/pesthouse \
    && /opt/pesthouse/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
# A new volume takes the owner and the mode of the folder that it is mounted on.
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data pesthouse \
    && install -d -o pesthouse -g pesthouse -m 700 /data
COPY --from=build /opt/pesthouse /opt/pesthouse
ENV PATH=/opt/pesthouse/bin:$PATH \
    DATABASE_PATH=/data/pesthouse.sqlite3 \
    PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=30s --start-period=180s CMD ["pesthouse", "health"]
ENTRYPOINT ["pesthouse"]
# Discord resets a token after 1,000 logins in a day, and Docker's own delay is a minute at most.
CMD ["run", "--restart-delay", "120"]
