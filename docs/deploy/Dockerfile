# From the root of the repository:
#
#   docker build -f docs/deploy/Dockerfile -t turnkeeper .

FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY cmd cmd
COPY bot bot
COPY games games
COPY internal internal
COPY store store
RUN CGO_ENABLED=0 go build -trimpath -o /turnkeeper ./cmd/turnkeeper && mkdir /data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /turnkeeper /turnkeeper
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/turnkeeper"]
CMD ["run"]
