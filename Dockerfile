# See docs/hosting.md.
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/pusoy \
    && /opt/pusoy/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/pusoy /opt/pusoy
RUN useradd --uid 1000 pusoy && install -d -o pusoy -g pusoy /data
USER pusoy
ENV PATH=/opt/pusoy/bin:$PATH XDG_CACHE_HOME=/data/cache
ENV PUSOY_HOST=0.0.0.0 PUSOY_PORT=8000 PUSOY_DATABASE=/data/pusoy.db PUSOY_BROWSER=0
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PUSOY_PORT'])); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["pusoy"]
CMD ["serve"]
