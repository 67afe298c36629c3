# In the checkout, with your model/ and service.py there: docker build --file slim/Dockerfile .
FROM python:3.14-slim
ARG EXTRA=fast
RUN --mount=target=/source pip install --no-cache-dir "/source/slim[$EXTRA]" fastapi uvicorn
RUN useradd --create-home app
USER app
WORKDIR /home/app
COPY --chown=app model model
COPY --chown=app service.py .
# Leaves a fast model's compiled kernel in this user's cache.
RUN qc-nb predict --from model "Does it load?"
ENV OMP_NUM_THREADS=1 TOKENIZERS_PARALLELISM=false
CMD ["uvicorn", "service:app", "--host", "0.0.0.0"]
