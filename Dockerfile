FROM python:3.12-slim AS build
WORKDIR /source
RUN python -m venv /opt/gamenight
COPY requirements.lock .
RUN /opt/gamenight/bin/pip install --no-cache-dir --only-binary :all: --require-hashes -r requirements.lock
COPY . .
RUN /opt/gamenight/bin/pip install --no-cache-dir --no-deps .

FROM python:3.12-slim
# The sandbox for hosted bots, which is enough for Python. docker-compose.hosting.yml adds the other languages.
ARG LANGUAGE_PACKAGES=""
RUN apt-get update \
    && apt-get install -y --no-install-recommends bubblewrap libseccomp2 util-linux $LANGUAGE_PACKAGES \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/gamenight /opt/gamenight
RUN useradd --system --uid 10001 gamenight && install -d -o gamenight /data
USER gamenight
ENV PATH=/opt/gamenight/bin:$PATH GAMENIGHT_HOST=0.0.0.0 GAMENIGHT_DATA_DIR=/data
EXPOSE 8000
CMD ["gamenight", "api"]
