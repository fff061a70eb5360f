# The Home Assistant add-on, which the Supervisor builds; see config.yaml.
# The image for every other use is deploy/container/Dockerfile.

FROM python:3.12-slim-bookworm AS wheel
WORKDIR /source
COPY pyproject.toml ./
COPY deploy/serving deploy/serving
COPY slu_stream slu_stream
COPY plugins plugins
RUN pip wheel --no-cache-dir --no-deps --wheel-dir /wheel ./deploy/serving

FROM python:3.12-slim-bookworm
# The Supervisor builds on the machine that will serve, so the kernels are for this very processor.
RUN --mount=from=wheel,source=/wheel,target=/wheel \
    pip install --no-cache-dir --prefer-binary "$(echo /wheel/*.whl)[whisper,wyoming]" \
    && slu-stream compile
COPY deploy/home-assistant/start.py deploy/serving/torch.txt /
ENV SLU_PLUGINS=wyoming \
    SLU_DEVICE=cpu \
    SLU_TORCH_REQUIREMENTS=/torch.txt \
    SLU_LOG_FORMAT=text \
    SLU_PLUGIN_WYOMING_HOST=0.0.0.0 \
    SLU_PLUGIN_WYOMING_PORT=10600 \
    SLU_PLUGIN_WYOMING_SENTENCES=/homeassistant/custom_sentences
HEALTHCHECK --interval=15s --timeout=12s --start-period=300s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:9464/healthz')"]
CMD ["python", "/start.py", "/data", "http://supervisor"]
