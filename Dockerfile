FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/opt/fogline UV_COMPILE_BYTECODE=1
RUN uv sync --locked --no-dev --extra cluster --no-editable

FROM python:3.11-slim
COPY --from=build /opt/fogline /opt/fogline
RUN useradd --create-home fogline && install -d -o fogline /data
USER fogline
ENV PATH=/opt/fogline/bin:$PATH FOGLINE_DATA=/data FOGLINE_HOST=0.0.0.0 FOGLINE_NO_BROWSER=1
# Left unset, the server would offer the container's own address, which no other device can reach.
ENV FOGLINE_PUBLIC_URL=http://localhost:8420
VOLUME /data
EXPOSE 8420
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8420/healthz')"]
ENTRYPOINT ["fogline"]
CMD ["serve"]
