# From the repository's root:
#   docker build -f deploy/container/Dockerfile -t slu-stream .
#   docker build -f deploy/container/Dockerfile -t slu-stream:cuda --target cuda .

FROM python:3.12-slim-bookworm AS wheel
WORKDIR /source
COPY pyproject.toml constraints.txt ./
COPY deploy/serving deploy/serving
COPY slu_stream slu_stream
COPY plugins plugins
RUN pip wheel --no-cache-dir --no-deps --wheel-dir /wheel ./deploy/serving

FROM python:3.12-slim-bookworm AS base
RUN --mount=from=wheel,source=/wheel,target=/wheel \
    pip install --no-cache-dir --prefer-binary "$(echo /wheel/*.whl)[hermes,whisper,wyoming]" \
    && slu-stream compile --portable
RUN useradd --uid 10001 --create-home --home-dir /var/lib/slu-stream slu
ENV SLU_HTTP=0.0.0.0:9464 \
    HOME=/var/lib/slu-stream
VOLUME /var/lib/slu-stream
EXPOSE 9464
HEALTHCHECK --interval=15s --timeout=12s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:9464/healthz')"]
ENTRYPOINT ["slu-stream"]
CMD ["serve"]

# The default torch wheels bring the CUDA libraries. Triton needs a C compiler, and this Python has Python.h.
# The host supplies the driver: run with `--gpus all`.
FROM base AS cuda
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev && rm -rf /var/lib/apt/lists/*
RUN --mount=from=wheel,source=/source,target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt torch triton
ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility TRITON_CACHE_DIR=/var/lib/slu-stream/triton SLU_MAX_BATCH=256
USER 10001

# Without torch. The first training fetches it into the volume.
FROM base AS cpu
COPY deploy/serving/torch.txt /
ENV SLU_DEVICE=cpu SLU_TORCH_REQUIREMENTS=/torch.txt
USER 10001
