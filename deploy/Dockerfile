# From the repository's root: docker build -f deploy/Dockerfile -t chasha .

FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --release --locked --bin chasha \
    && install -D target/release/chasha /image/chasha \
    && mkdir /image/data

# The C library and root certificates: no shell and no package manager.
FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /image/chasha /usr/local/bin/chasha
COPY --from=build --chown=65532:65532 /image/data /data
ENV CHASHA_DATA=/data
USER 65532:65532
VOLUME /data
ENTRYPOINT ["chasha"]
CMD ["run"]
