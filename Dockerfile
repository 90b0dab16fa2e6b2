FROM python:3.13.14-slim AS base

FROM base AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY . .
RUN pip install -c constraints.txt hatchling \
 && pip wheel --no-deps --no-build-isolation --wheel-dir dist . \
 && python -m venv /opt/facedown \
 && /opt/facedown/bin/pip install -c constraints.txt dist/*.whl

FROM base
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data facedown \
 && install -d -o facedown -g facedown -m 700 /data
COPY --from=build /opt/facedown /opt/facedown
ENV PATH=/opt/facedown/bin:$PATH FACEDOWN_DB=/data/facedown.db
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["facedown", "health"]
ENTRYPOINT ["facedown"]
CMD ["run"]
