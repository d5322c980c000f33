FROM golang:1.26 AS build
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o /out/hangman ./cmd/hangman \
 && scripts/notices > /out/NOTICES.txt \
 && mkdir /data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/ /
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV HANGMAN_LISTEN=:8080 HANGMAN_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/hangman"]
CMD ["serve"]
