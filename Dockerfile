FROM rust:1.95.0-bookworm AS build
WORKDIR /src
COPY . .
# The caches spare an upgrade most of the first build's time.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    scripts/build-web /web \
    && FLIPSHIFT_EMBED_WEB=/web cargo build --locked --release --package flipshift-server \
    && cp target/release/flipshift-server /flipshift-server

FROM debian:bookworm-slim
# A new volume takes its owner from the folder that it covers.
RUN install --directory --owner=10001 --group=10001 /data
COPY --from=build /flipshift-server /usr/local/bin/
# For a database whose certificate is verified, and for checking a shared link.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
USER 10001:10001
ENV FLIPSHIFT_DATA=/data
VOLUME /data
EXPOSE 7420
HEALTHCHECK --interval=15s --timeout=5s --start-period=5s CMD ["flipshift-server", "health"]
ENTRYPOINT ["flipshift-server"]
