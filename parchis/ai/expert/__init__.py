"""Expert and the coach. Nothing imports these modules until they are asked for."""
