"""Parchís, the Spanish race game. The public Python API is `parchis.engine`."""
