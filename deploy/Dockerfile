# From the repository's root: docker build -f deploy/Dockerfile -t gridhall .

FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN node scripts/setup.js && npm pack --pack-destination /tmp

FROM node:24-bookworm-slim
COPY --from=build /tmp/gridhall-*.tgz /tmp/
RUN npm install --global /tmp/gridhall-*.tgz && npm cache clean --force && install -d -o node /data
USER node
ENV GRIDHALL_DATA=/data PORT=3000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["gridhall"]
