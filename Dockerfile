# The Home Assistant add-on, which the Supervisor builds; see config.yaml.
# The image for every other use is deploy/container/Dockerfile.

FROM python:3.12-slim-bookworm AS wheel
WORKDIR /source
COPY pyproject.toml README.md constraints.txt ./
COPY slu_stream slu_stream
COPY plugins plugins
RUN pip wheel --no-cache-dir --no-deps --wheel-dir /wheel .

FROM python:3.12-slim-bookworm
# torch comes first and alone: PyPI's would bring gigabytes of CUDA libraries.
RUN --mount=from=wheel,source=/source,target=/source --mount=from=wheel,source=/wheel,target=/wheel \
    pip install --no-cache-dir -c /source/constraints.txt --no-deps \
        --index-url https://download.pytorch.org/whl/cpu torch \
    && pip install --no-cache-dir -c /source/constraints.txt --prefer-binary \
        "$(echo /wheel/*.whl)[whisper,wyoming]"
COPY deploy/home-assistant/start.py /start.py
ENV SLU_PLUGINS=wyoming \
    SLU_DEVICE=cpu \
    SLU_LOG_FORMAT=text \
    SLU_PLUGIN_WYOMING_HOST=0.0.0.0 \
    SLU_PLUGIN_WYOMING_PORT=10600 \
    SLU_PLUGIN_WYOMING_SENTENCES=/homeassistant/custom_sentences
HEALTHCHECK --interval=15s --timeout=12s --start-period=300s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:9464/healthz')"]
CMD ["python", "/start.py", "/data", "http://supervisor"]
